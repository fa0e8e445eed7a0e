// Sizes the ring of operand sets, and joins the Verifier and the Stopwatch over it.
#include "measure/workbench.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/memory_kind.h"
#include "measure/rate_kernels.h"
#include "measure/stopwatch.h"
#include "measure/verifier.h"

namespace shapetune::impl {
namespace {

constexpr std::int64_t max_sets = 256;

struct Rotation {
  int sets = 1;
  bool needs_flush = false;
  bool host_clock = false;
};

Rotation rotation_for(const Problem& problem, CacheState cache, const GpuLimits& gpu) {
  Rotation rotation;
  double allocated = 0, touched = 0;
  for (const Region& region : lay_out(problem)) {
    const Operand& operand = region.operand;
    rotation.host_clock |= operand.memory != Memory::device;
    if (on_host(operand.memory)) continue;
    allocated += static_cast<double>(region.bytes);
    touched +=
        std::min(static_cast<double>(span_of(operand.extents, region.strides, operand.dtype.bytes).size()),
                 static_cast<double>(element_count(operand.extents)) * operand.dtype.bytes);
  }
  const auto capacity = static_cast<double>(gpu.memory_bytes);
  if (allocated > capacity) {
    throw Error(ErrorCode::out_of_memory,
                fmt::format("too big for the card: its operands take {:.4g} GB, and {} has {:.4g} GB",
                            allocated / 1e9, gpu.name, capacity / 1e9));
  }
  if (rotation.host_clock || cache == CacheState::warm) return rotation;

  const double wanted = std::ceil(4 * static_cast<double>(gpu.l2_bytes) / std::max(touched, 1.0));
  const double affordable = std::clamp<double>(capacity / 8 / allocated, 1, max_sets);
  rotation.sets = static_cast<int>(std::min(wanted, affordable));
  rotation.needs_flush = rotation.sets < wanted;
  return rotation;
}

Ring ring_of(const Problem& problem, const OperandSets& sets, const Rotation& rotation) {
  Ring ring{.needs_flush = rotation.needs_flush, .host_clock = rotation.host_clock};
  const bool reads_output = problem.operation().reference(problem, Pattern::random).reads_output;
  for (int set = 0; set < sets.count(); ++set) {
    // Below 1, so that the output stays finite however often it is added to.
    ring.sets.emplace_back(sets.buffers(set)).beta = reads_output ? 0.5 : 0;
  }
  return ring;
}

}  // namespace

struct Workbench::State {
  State(const Problem& problem, CacheState cache, GpuMachine& machine)
      : machine(machine),
        rotation(rotation_for(problem, cache, machine.planner().resources().gpu())),
        sets(problem, rotation.sets, machine),
        verifier(make_verifier(problem, sets, machine)),
        stopwatch(ring_of(problem, sets, rotation), machine) {}

  GpuMachine& machine;
  Rotation rotation;
  OperandSets sets;
  std::unique_ptr<Verifier> verifier;
  Stopwatch stopwatch;
};

Contender contender_of(std::shared_ptr<const Plan> plan, Resources& resources) {
  return [plan = std::move(plan), &resources](const Buffers& buffers, cudaStream_t stream) {
    launch(*plan, buffers, stream, resources);
  };
}

std::vector<KernelSource> workbench_kernels(const Problem& problem) {
  std::vector<KernelSource> kernels = verifier_kernels(problem);
  kernels.push_back(pace_lap().kernel);
  return kernels;
}

Workbench::Workbench(const Problem& problem, CacheState cache, GpuMachine& machine)
    : state_(std::make_unique<State>(problem, cache, machine)) {}

Workbench::~Workbench() { cudaStreamSynchronize(state_->machine.stream()); }

bool Workbench::uses_host_clock() const { return state_->rotation.host_clock; }

std::optional<std::string> Workbench::verify(const Contender& contender) {
  return state_->verifier->check(
      [&](const Buffers& buffers) { contender(buffers, state_->machine.stream()); });
}

double Workbench::probe(const Contender& contender, double hopeless_us) {
  state_->verifier->prepare_for_timing();
  return state_->stopwatch.probe(contender, hopeless_us);
}

double Workbench::time_one_call(const Contender& contender) {
  state_->verifier->prepare_for_timing();
  return state_->stopwatch.time_one_call(contender);
}

std::vector<Timing> Workbench::race(std::span<const Contender> contenders, const RaceOptions& options) {
  state_->verifier->prepare_for_timing();
  return state_->stopwatch.race(contenders, options);
}

}  // namespace shapetune::impl
