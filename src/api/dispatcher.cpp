// The public Dispatcher and plans, which only name their arguments for the Engine.
#include "shapetune/dispatcher.h"

#include "api/calls.h"
#include "api/kernel_call.h"

namespace shapetune {

using impl::HeldCall;

namespace {

template <class... Views>
auto views_of(const Views&... views) {
  return std::array<ConstTensorView, sizeof...(Views)>{views...};
}

}  // namespace

Dispatcher::Dispatcher(const DispatcherOptions& options) : engine_(std::make_shared<impl::Engine>(options)) {}

void Dispatcher::matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                        Stream stream, const MatmulOptions& options) const {
  auto views = views_of(out, a, b);
  engine_->run(impl::matmul_request(views, options), stream.handle());
}

void Dispatcher::pairwise(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                          const Metric& metric, Stream stream) const {
  auto views = views_of(out, a, b);
  engine_->run(impl::pairwise_request(views, metric), stream.handle());
}

void Dispatcher::nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
                         const ConstTensorView& b, const Metric& metric, Stream stream) const {
  auto views = views_of(distances, a, b, indices);
  engine_->run(impl::pairwise_request(views, metric), stream.handle());
}

void Dispatcher::copy(const TensorView& dst, const ConstTensorView& src, Stream stream) const {
  impl::run_copy(*engine_, dst, src, stream.handle());
}

void Dispatcher::launch(const Kernel& kernel, std::initializer_list<KernelArgument> arguments,
                        Stream stream) const {
  engine_->run(impl::custom::KernelCall(kernel, arguments).request(), stream.handle());
}

void Dispatcher::launch(const Kernel& kernel, const std::vector<KernelArgument>& arguments,
                        Stream stream) const {
  engine_->run(impl::custom::KernelCall(kernel, arguments).request(), stream.handle());
}

Shapes Dispatcher::shapes_of(const std::function<void()>& work) const {
  auto [config, inputs] = engine_->collector().collect(work);
  Shapes shapes(std::move(config));
  shapes.inputs_ = std::move(inputs);
  return shapes;
}

void Dispatcher::reload(const std::string& database) const { engine_->reload(database); }

MatmulPlan Dispatcher::plan_matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                                   const MatmulOptions& options) const {
  auto views = views_of(out, a, b);
  return MatmulPlan(std::make_shared<HeldCall>(engine_, impl::matmul_request(views, options)));
}

PairwisePlan Dispatcher::plan_pairwise(const TensorView& out, const ConstTensorView& a,
                                       const ConstTensorView& b, const Metric& metric) const {
  auto views = views_of(out, a, b);
  return PairwisePlan(std::make_shared<HeldCall>(engine_, impl::pairwise_request(views, metric)));
}

NearestPlan Dispatcher::plan_nearest(const TensorView& distances, const TensorView& indices,
                                     const ConstTensorView& a, const ConstTensorView& b,
                                     const Metric& metric) const {
  auto views = views_of(distances, a, b, indices);
  return NearestPlan(std::make_shared<HeldCall>(engine_, impl::pairwise_request(views, metric)));
}

CopyPlan Dispatcher::plan_copy(const TensorView& dst, const ConstTensorView& src) const {
  auto views = views_of(dst, src);
  return CopyPlan(std::make_shared<HeldCall>(engine_, impl::copy_request(views)));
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
