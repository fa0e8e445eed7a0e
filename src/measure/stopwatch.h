// Takes timing samples of contenders that run over a ring of operand sets.
#pragma once

#include <memory>
#include <vector>

#include "measure/standings.h"
#include "measure/workbench.h"

namespace shapetune::impl {

struct Ring {
  std::vector<Buffers> sets;
  /// The sets together are too small to push one another out of L2, so it is flushed before each sample,
  /// and a sample visits each set once.
  bool needs_flush = false;
  bool host_clock = false;
};

class Stopwatch {
 public:
  Stopwatch(Ring ring, GpuMachine& machine);

  /// As Workbench's members of the same names.
  double probe(const Contender& contender, double hopeless_us);
  double time_one_call(const Contender& contender);
  std::vector<Timing> race(std::span<const Contender> contenders, const RaceOptions& options);

 private:
  /// What one sample runs: `launches` calls, from a graph unless the host clock times them.
  struct Lap {
    const Contender* contender;
    int launches;
    OwnedGraphExec graph;
    int samples = 0;
  };

  /// A single call, with how long the host took to enqueue it.
  struct Single {
    double us;
    double enqueue_us;
  };

  Single time_once(const Contender& contender);
  Lap make_lap(const Contender& contender, double call_us, double sample_us);
  void run(const Lap& lap);
  /// The laps' samples are taken in turn.
  Samples sample(const std::vector<Lap>& laps);
  void run_overtime(std::vector<Lap>& laps, Samples& samples, double overtime_us);
  /// Frees the graphs, and the workspaces that they captured.
  void release(std::vector<Lap>& laps);

  Ring ring_;
  GpuMachine& machine_;
  std::shared_ptr<std::byte> flush_;
  std::size_t flush_bytes_ = 0;
  std::vector<OwnedEvent> events_;
};

}  // namespace shapetune::impl
