// Takes timing samples of launchers that run over a ring of operand sets.
#pragma once

#include <memory>
#include <vector>

#include "measure/harness.h"
#include "measure/paired_samples.h"

namespace shapetune::impl {

struct Ring {
  std::vector<Buffers> sets;
  /// The sets together are too small to push one another out of L2, so it is flushed before each sample,
  /// and a sample visits each set once.
  bool needs_flush = false;
  bool host_clock = false;
};

class Sampler {
 public:
  Sampler(Ring ring, GpuMachine& machine);

  /// As Harness's members of the same names.
  double probe(const Launcher& launcher, double hopeless_us);
  double time_one_call(const Launcher& launcher);
  std::vector<Timing> race(std::span<const Launcher> launchers, const RaceOptions& options);

 private:
  /// What one sample runs: `launches` calls, from a graph unless the host clock times them.
  struct Batch {
    const Launcher* launcher;
    int launches;
    OwnedGraphExec graph;
    int samples = 0;
  };

  /// A single call, with how long the host took to enqueue it.
  struct Single {
    double us;
    double enqueue_us;
  };

  Single time_once(const Launcher& launcher);
  Batch make_batch(const Launcher& launcher, double call_us, double sample_us);
  void run(const Batch& batch);
  /// The batches' samples are taken in turn.
  Samples sample(const std::vector<Batch>& batches);
  void run_overtime(std::vector<Batch>& batches, Samples& samples, double overtime_us);

  Ring ring_;
  GpuMachine& machine_;
  std::shared_ptr<std::byte> flush_;
  std::size_t flush_bytes_ = 0;
  std::vector<OwnedEvent> events_;
};

}  // namespace shapetune::impl
