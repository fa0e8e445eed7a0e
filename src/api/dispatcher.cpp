// The public Dispatcher and plans, which only name their arguments for the Engine.
#include "shapetune/dispatcher.h"

#include "api/engine.h"

namespace shapetune {

using impl::HeldCall;
using impl::Request;
using impl::Verb;

Dispatcher::Dispatcher(const DispatcherOptions& options) : engine_(std::make_shared<impl::Engine>(options)) {}

void Dispatcher::matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                        Stream stream, const MatmulOptions& options) const {
  const ConstTensorView output = out;
  engine_->run({Verb::matmul, {&output, &a, &b}, options}, stream.handle());
}

void Dispatcher::pairwise(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                          const Metric& metric, Stream stream) const {
  const ConstTensorView output = out;
  engine_->run({Verb::pairwise, {&output, &a, &b}, {}, &metric}, stream.handle());
}

void Dispatcher::nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
                         const ConstTensorView& b, const Metric& metric, Stream stream) const {
  const ConstTensorView values = distances, places = indices;
  engine_->run({Verb::nearest, {&values, &a, &b, &places}, {}, &metric}, stream.handle());
}

void Dispatcher::copy(const TensorView& dst, const ConstTensorView& src, Stream stream) const {
  const ConstTensorView output = dst;
  engine_->run({Verb::copy, {&output, &src}}, stream.handle());
}

MatmulPlan Dispatcher::plan_matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                                   const MatmulOptions& options) const {
  const ConstTensorView output = out;
  return MatmulPlan(std::make_shared<HeldCall>(engine_, Request{Verb::matmul, {&output, &a, &b}, options}));
}

PairwisePlan Dispatcher::plan_pairwise(const TensorView& out, const ConstTensorView& a,
                                       const ConstTensorView& b, const Metric& metric) const {
  const ConstTensorView output = out;
  return PairwisePlan(
      std::make_shared<HeldCall>(engine_, Request{Verb::pairwise, {&output, &a, &b}, {}, &metric}));
}

NearestPlan Dispatcher::plan_nearest(const TensorView& distances, const TensorView& indices,
                                     const ConstTensorView& a, const ConstTensorView& b,
                                     const Metric& metric) const {
  const ConstTensorView values = distances, places = indices;
  return NearestPlan(
      std::make_shared<HeldCall>(engine_, Request{Verb::nearest, {&values, &a, &b, &places}, {}, &metric}));
}

CopyPlan Dispatcher::plan_copy(const TensorView& dst, const ConstTensorView& src) const {
  const ConstTensorView output = dst;
  return CopyPlan(std::make_shared<HeldCall>(engine_, Request{Verb::copy, {&output, &src}}));
}

std::size_t Plan::workspace_bytes() const {
  const impl::Resolved& resolved = call_->prepared->resolved;
  return resolved.plan ? resolved.plan->workspace_bytes() : 0;
}

std::string Plan::kernel() const { return call_->prepared->resolved.kernel; }

std::string Plan::explain() const { return call_->prepared->resolved.explanation; }

void Plan::launch(void* out, const void* a, const void* b, void* indices, Stream stream,
                  void* workspace) const {
  call_->run({out, const_cast<void*>(a), const_cast<void*>(b), indices}, stream.handle(), workspace);
}

}  // namespace shapetune
