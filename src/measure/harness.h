// Verifies and times launchers for one Problem on a GPU.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/timing.h"
#include "jit/planner.h"
#include "measure/gpu_machine.h"

namespace shapetune::impl {

/// Enqueues the operation once on the given operands.
using Launcher = std::function<void(const Buffers& buffers, cudaStream_t stream)>;

Launcher launcher_of(std::shared_ptr<const Plan> plan, Resources& resources);

struct RaceOptions {
  int rounds = 9;           // each launcher gets one sample a round, in turn
  double sample_us = 2000;  // launches are repeated until a sample lasts about this long
  double budget_us = 1e6;   // a launcher this slow in all gets fewer rounds, but three at the least
  bool has_run = false;     // every launcher has, so none will pay for a start-up in its first call
  /// If any, the race is to pick a winner: times are compared round by round, and leaders that noise leaves
  /// level run on for up to this long.
  double overtime_us = 0;
};

/// The kernels that a Harness for this Problem and its machine will ask for, to compile them ahead.
std::vector<KernelSource> harness_kernels(const Problem& problem, const GpuLimits& gpu);

/// One at a time for each GpuMachine, which keeps memory from one Problem to the next. Members throw Error
/// if CUDA fails; `out_of_memory` says what was needed and what the card has.
class Harness {
 public:
  Harness(const Problem& problem, CacheState cache, GpuMachine& machine);
  ~Harness();

  /// Whether times come from the host clock, because host memory takes part, rather than from events.
  bool uses_host_clock() const;

  /// Why the launcher's output is wrong; nothing if every element is right and nothing else was touched.
  std::optional<std::string> verify(const Launcher& launcher);

  /// A quick time in microseconds, good to a few percent. It stops after a single launch once that takes
  /// longer than `hopeless_us`.
  double probe(const Launcher& launcher, double hopeless_us);

  /// For a launcher that has run before, and is too slow for its noise to matter.
  double time_one_call(const Launcher& launcher);

  /// Times the launchers interleaved and alike.
  std::vector<Timing> race(std::span<const Launcher> launchers, const RaceOptions& options = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shapetune::impl
