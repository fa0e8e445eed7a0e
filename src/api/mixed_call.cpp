// The public MixedBatch, its copies on the GPUs, and the check of a call's arrays against it.
#include "api/mixed_call.h"

#include <fmt/core.h>

#include <map>

#include "core/hash.h"
#include "cuda/handles.h"
#include "ops/mixed/problem.h"

namespace shapetune {

struct MixedBatch::State {
  State(std::span<const Product> table, bool transposes_a, bool transposes_b)
      : schedule(table),
        trans_a(transposes_a),
        trans_b(transposes_b),
        id(impl::hash64(to_text(attributes(false)))) {}

  impl::Fields attributes(bool reads_out) const {
    return impl::mixed::attributes_of(schedule.summary, trans_a, trans_b, reads_out);
  }

  const impl::mixed::Schedule schedule;
  const bool trans_a;
  const bool trans_b;
  const std::uint64_t id;
  std::mutex mutex;
  std::map<const impl::Context*, impl::DeviceMemory> copies;
};

MixedBatch::MixedBatch(const Product* table, std::size_t count, bool trans_a, bool trans_b) {
  if (table == nullptr && count > 0) throw Error(ErrorCode::invalid_argument, "table is a null pointer");
  state_ = std::make_shared<State>(std::span(table, count), trans_a, trans_b);
}

namespace impl {

MixedCall::MixedCall(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                     const MixedBatch& batch, double alpha, double beta)
    : views_{out, a, b, out}, batch_(batch), scalars_{alpha, beta} {
  for (const int slot : {mixed::slot_out, mixed::slot_a, mixed::slot_b}) {
    const auto [elements, row] = batch.state_->schedule.reaches.at(slot);
    const std::int64_t held = element_count(views_.at(slot).extents());
    if (elements <= held) continue;
    throw Error(ErrorCode::invalid_argument,
                fmt::format("row {} of the table needs {} elements of {}, which has {}", row, elements,
                            mixed::operand_specs()[slot].name, held));
  }
  views_[mixed::slot_schedule] = schedule_of(batch);
}

Request MixedCall::request() {
  const bool reads_out = scalars_[kernels::mixed::scalar_beta] != 0;
  const MixedBatch::State* state = batch_.state_.get();
  return {&mixed::operation(), views_, [state, reads_out] { return state->attributes(reads_out); },
          state->id + (reads_out ? 1 : 0), scalars_};
}

ConstTensorView MixedCall::schedule_of(const MixedBatch& batch) {
  MixedBatch::State& state = *batch.state_;
  const std::string& bytes = state.schedule.bytes;
  const std::lock_guard lock(state.mutex);
  DeviceMemory& copy = state.copies[&Context::current()];
  if (!copy && !bytes.empty()) {
    // On a stream of its own, so that it is there for every stream, and joins no capture.
    const RelaxedCapture relaxed;
    DeviceMemory memory = allocate_device(bytes.size());
    const OwnedStream stream = make_stream();
    check(cudaMemcpyAsync(memory.get(), bytes.data(), bytes.size(), cudaMemcpyDefault, stream.get()),
          "cudaMemcpyAsync");
    check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
    copy = std::move(memory);
  }
  return ConstTensorView(copy.get(), i64, {std::ssize(bytes) / i64.bytes}).in(Memory::device);
}

}  // namespace impl
}  // namespace shapetune
