// Tunes one shape: screens the candidates with a short probe each, then races the best verified ones.
#pragma once

#include <memory>
#include <optional>

#include "tune/search/trials.h"

namespace shapetune::impl::tuning {

struct Deadlines {
  double soft = never;  // the shape's part of the run's budget is spent; later shapes pay for any overrun
  double hard = never;  // the shape's own budget is spent, or the whole run's
};

/// One shape that a run must measure on one GPU model.
struct Task {
  Shape shape;
  std::size_t row = 0;  // among the model's results
  std::optional<Entry> previous;
  std::vector<Failure> known_failures;  // those of `previous`, unless it is stale
  bool leaders_only = false;            // a refresh: search only if none of our stored leaders still works
  bool is_stolen = false;               // in another rank's shard; stolen if no rank with this GPU claims it
  double weight = 1;                    // its part of the run's budget is in proportion to this
  std::int64_t position = 0;            // its place in the run, once taken
  int trials = 0;                       // run so far
  std::unique_ptr<CandidateQueue> queue;
};

/// The task must have its queue. Throws Stopped, and Error if the shape or its stored winner cannot be
/// measured or no candidate is right.
Entry tune_shape(RunContext& run, CompilePool& compilers, RemoteGpu& gpu, Task& task, Deadlines deadlines);

}  // namespace shapetune::impl::tuning
