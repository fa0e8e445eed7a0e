// The public Dispatcher and plans, which only name their arguments for the Engine.
#include "shapetune/dispatcher.h"

#include "api/calls.h"
#include "api/kernel_call.h"
#include "api/mixed_call.h"
#include "api/sum_call.h"
#include "ops/gemm/problem.h"

namespace shapetune {

using impl::HeldCall;
using impl::MixedCall;
using impl::SumCall;

namespace {

template <class... Views>
auto views_of(const Views&... views) {
  return std::array<ConstTensorView, sizeof...(Views)>{views...};
}

}  // namespace

Dispatcher::Dispatcher(const DispatcherOptions& options) : engine_(std::make_shared<impl::Engine>(options)) {}

void Dispatcher::matmul(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                        Stream stream, const MatmulOptions& options) const {
  matmul(out, a, b, stream, impl::gemm::widened(options));
}

void Dispatcher::matmul_complex(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                                Stream stream, const ComplexMatmulOptions& options, std::size_t) const {
  auto views = views_of(out, a, b);
  engine_->run(impl::matmul_request(views, options), stream.handle());
}

void Dispatcher::matmul_mixed(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                              const MixedBatch& batch, Stream stream, const MatmulOptions& options) const {
  engine_->run(MixedCall(out, a, b, batch, options.alpha, options.beta).request(), stream.handle());
}

void Dispatcher::pairwise(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                          const Metric& metric, Stream stream) const {
  auto views = views_of(out, a, b);
  engine_->run(impl::pairwise_request(views, metric), stream.handle());
}

void Dispatcher::nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
                         const ConstTensorView& b, const Metric& metric, Stream stream) const {
  nearest(distances, indices, a, b, metric, stream, {});
}

void Dispatcher::nearest(const TensorView& distances, const TensorView& indices, const ConstTensorView& a,
                         const ConstTensorView& b, const Metric& metric, Stream stream,
                         const NearestOptions& options) const {
  auto views = views_of(distances, a, b, indices);
  engine_->run(impl::pairwise_request(views, metric, options.largest), stream.handle());
}

void Dispatcher::pairwise_sum(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                              const OptionalView& weights, const Metric& metric, std::string_view f,
                              const Scale& scale, Stream stream) const {
  engine_->run(SumCall::sum(out, a, b, weights, metric, f, scale).request(), stream.handle());
}

void Dispatcher::pairwise_logsumexp(const TensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                                    const OptionalView& bias, const Metric& metric, const Scale& scale,
                                    Stream stream) const {
  engine_->run(SumCall::logsumexp(out, a, b, bias, metric, scale).request(), stream.handle());
}

void Dispatcher::pairwise_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                                   const OptionalView& out, const ConstTensorView& a,
                                   const ConstTensorView& b, const Metric& metric, Stream stream) const {
  engine_->run(SumCall::pairwise(out, a, b, metric).backward(gradients, grad_out), stream.handle());
}

void Dispatcher::nearest_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                                  const ConstTensorView& indices, const ConstTensorView& a,
                                  const ConstTensorView& b, const Metric& metric, Stream stream) const {
  engine_->run(SumCall::nearest(indices, a, b, metric).backward(gradients, grad_out), stream.handle());
}

void Dispatcher::pairwise_sum_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                                       const ConstTensorView& a, const ConstTensorView& b,
                                       const OptionalView& weights, const Metric& metric, std::string_view f,
                                       const Scale& scale, Stream stream) const {
  engine_->run(SumCall::sum({}, a, b, weights, metric, f, scale).backward(gradients, grad_out),
               stream.handle());
}

void Dispatcher::pairwise_logsumexp_backward(const Gradients& gradients, const ConstTensorView& grad_out,
                                             const ConstTensorView& out, const ConstTensorView& a,
                                             const ConstTensorView& b, const OptionalView& bias,
                                             const Metric& metric, const Scale& scale, Stream stream) const {
  engine_->run(SumCall::logsumexp(out, a, b, bias, metric, scale).backward(gradients, grad_out),
               stream.handle());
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
  return plan_matmul(out, a, b, impl::gemm::widened(options));
}

MatmulPlan Dispatcher::plan_matmul_complex(const TensorView& out, const ConstTensorView& a,
                                           const ConstTensorView& b, const ComplexMatmulOptions& options,
                                           std::size_t) const {
  auto views = views_of(out, a, b);
  return MatmulPlan(std::make_shared<HeldCall>(engine_, impl::matmul_request(views, options)));
}

MixedPlan Dispatcher::plan_matmul_mixed(const TensorView& out, const ConstTensorView& a,
                                        const ConstTensorView& b, const MixedBatch& batch,
                                        const MatmulOptions& options) const {
  return {
      std::make_shared<HeldCall>(engine_, MixedCall(out, a, b, batch, options.alpha, options.beta).request()),
      batch};
}

PairwisePlan Dispatcher::plan_pairwise(const TensorView& out, const ConstTensorView& a,
                                       const ConstTensorView& b, const Metric& metric) const {
  auto views = views_of(out, a, b);
  return PairwisePlan(std::make_shared<HeldCall>(engine_, impl::pairwise_request(views, metric)));
}

NearestPlan Dispatcher::plan_nearest(const TensorView& distances, const TensorView& indices,
                                     const ConstTensorView& a, const ConstTensorView& b,
                                     const Metric& metric) const {
  return plan_nearest(distances, indices, a, b, metric, {});
}

NearestPlan Dispatcher::plan_nearest(const TensorView& distances, const TensorView& indices,
                                     const ConstTensorView& a, const ConstTensorView& b, const Metric& metric,
                                     const NearestOptions& options) const {
  auto views = views_of(distances, a, b, indices);
  return NearestPlan(
      std::make_shared<HeldCall>(engine_, impl::pairwise_request(views, metric, options.largest)));
}

SumPlan Dispatcher::plan_pairwise_sum(const TensorView& out, const ConstTensorView& a,
                                      const ConstTensorView& b, const OptionalView& weights,
                                      const Metric& metric, std::string_view f, const Scale& scale) const {
  return SumPlan(
      std::make_shared<HeldCall>(engine_, SumCall::sum(out, a, b, weights, metric, f, scale).request()));
}

SumPlan Dispatcher::plan_pairwise_logsumexp(const TensorView& out, const ConstTensorView& a,
                                            const ConstTensorView& b, const OptionalView& bias,
                                            const Metric& metric, const Scale& scale) const {
  return SumPlan(
      std::make_shared<HeldCall>(engine_, SumCall::logsumexp(out, a, b, bias, metric, scale).request()));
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

void Plan::launch_mixed(void* out, const void* a, const void* b, const MixedBatch& batch,
                        Stream stream) const {
  launch(out, a, b, const_cast<void*>(MixedCall::schedule_of(batch).data()), stream, nullptr);
}

void Plan::launch_sum(void* out, const void* a, const void* b, const void* weights, const void* scale,
                      Stream stream, void* workspace) const {
  call_->run(SumCall::pointers_for(call_->request, out, a, b, weights, scale), stream.handle(), workspace);
}

}  // namespace shapetune
