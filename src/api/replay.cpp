// From a Problem's operands back to views, and from its fields back to options.
#include "api/replay.h"

#include "ops/pairwise/problem.h"

namespace shapetune::impl {
namespace {

TensorView view_of(const Operand& operand, const void* address) {
  void* data = const_cast<void*>(address);
  if (!operand.pointer_batch)
    return TensorView(data, operand.dtype, operand.extents, operand.strides).in(operand.memory);
  return TensorView::pointer_batch(static_cast<void**>(data), operand.dtype, operand.extents,
                                   {operand.strides[1], operand.strides[2]})
      .in(operand.memory);
}

}  // namespace

void Replay::operator()(const Buffers& buffers, CUstream_st* stream) {
  if (!plan_ || buffers.alpha != options_.alpha || buffers.beta != options_.beta) make_plan(buffers);
  run_(buffers, stream);
}

void Replay::make_plan(const Buffers& buffers) {
  const std::array<const void*, slot_count> addresses{buffers.out, buffers.a, buffers.b, buffers.indices};
  std::array<std::optional<TensorView>, slot_count> views;
  for (const Operand& operand : problem_.operation().operands(problem_)) {
    views[operand.slot] = view_of(operand, addresses[operand.slot]);
  }
  const auto& [out, a, b, indices] = views;
  const bool tf32 = problem_.fields().string("precision", "") == "tf32";
  options_ = {buffers.alpha, buffers.beta, tf32 ? Precision::tf32 : Precision::full};

  const auto keep_binary = [&](const auto& plan) {
    plan_ = plan;
    run_ = [plan](const Buffers& at, CUstream_st* stream) { plan.run(at.out, at.a, at.b, stream); };
  };
  if (problem_.operation().name() == "gemm") {
    keep_binary(dispatcher_.plan_matmul(*out, *a, *b, options_));
  } else if (problem_.operation().name() == "copy") {
    const CopyPlan plan = dispatcher_.plan_copy(*out, *a);
    plan_ = plan;
    run_ = [plan](const Buffers& at, CUstream_st* stream) { plan.run(at.out, at.a, stream); };
  } else if (indices) {
    const NearestPlan plan = dispatcher_.plan_nearest(*out, *indices, *a, *b, pairwise::metric_of(problem_));
    plan_ = plan;
    run_ = [plan](const Buffers& at, CUstream_st* stream) {
      plan.run(at.out, at.indices, at.a, at.b, stream);
    };
  } else {
    keep_binary(dispatcher_.plan_pairwise(*out, *a, *b, pairwise::metric_of(problem_)));
  }
}

}  // namespace shapetune::impl
