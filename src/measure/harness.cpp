// Sizes the ring of operand sets, and joins the Verifier and the Sampler over it.
#include "measure/harness.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/operand.h"
#include "measure/gpu_machine.h"
#include "measure/sampler.h"
#include "measure/verifier.h"

namespace shapetune::impl {

struct Rotation {
  int sets = 1;
  bool needs_flush = false;
  bool host_clock = false;
};

namespace {

constexpr std::int64_t max_sets = 256;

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
  for (int set = 0; set < sets.count(); ++set)
    ring.sets.push_back(sets.buffers(set, problem.operation().scalars_for_timing(problem)));
  return ring;
}

}  // namespace

struct Harness::State {
  State(const Problem& problem, CacheState cache, GpuMachine& machine)
      : machine(machine),
        rotation(rotation_for(problem, cache, machine.gpu())),
        sets(problem, rotation.sets, machine),
        verifier(make_verifier(problem, sets, machine)),
        sampler(ring_of(problem, sets, rotation), machine) {}

  /// What is timed: the launcher, after any operands are restored. `launcher` must outlive it.
  Launcher timed(const Launcher& launcher) const {
    verifier->prepare_for_timing();
    return [&launcher, restores = verifier->restores()](const Buffers& buffers, cudaStream_t stream) {
      for (const auto& [slot, contents, bytes] : restores)
        check(cudaMemcpyAsync(buffers[slot], contents, bytes, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
      launcher(buffers, stream);
    };
  }

  GpuMachine& machine;
  Rotation rotation;
  OperandSets sets;
  std::unique_ptr<Verifier> verifier;
  Sampler sampler;
};

Launcher launcher_of(std::shared_ptr<const Plan> plan, Resources& resources) {
  return [plan = std::move(plan), &resources](const Buffers& buffers, cudaStream_t stream) {
    launch(*plan, buffers, stream, resources);
  };
}

std::vector<KernelSource> harness_kernels(const Problem& problem, const GpuLimits& gpu) {
  std::vector<KernelSource> kernels = verifier_kernels(problem, gpu);
  kernels.push_back(clock_probe().kernel);
  return kernels;
}

Harness::Harness(const Problem& problem, CacheState cache, GpuMachine& machine)
    : state_(std::make_unique<State>(problem, cache, machine)) {}

Harness::~Harness() { cudaStreamSynchronize(state_->machine.stream()); }

bool Harness::uses_host_clock() const { return state_->rotation.host_clock; }

std::optional<std::string> Harness::verify(const Launcher& launcher) {
  return state_->verifier->check(
      [&](const Buffers& buffers) { launcher(buffers, state_->machine.stream()); });
}

double Harness::probe(const Launcher& launcher, double hopeless_us) {
  return state_->sampler.probe(state_->timed(launcher), hopeless_us);
}

double Harness::time_one_call(const Launcher& launcher) {
  return state_->sampler.time_one_call(state_->timed(launcher));
}

std::vector<Timing> Harness::race(std::span<const Launcher> launchers, const RaceOptions& options) {
  std::vector<Launcher> timed;
  for (const Launcher& launcher : launchers) timed.push_back(state_->timed(launcher));
  return state_->sampler.race(timed, options);
}

}  // namespace shapetune::impl
