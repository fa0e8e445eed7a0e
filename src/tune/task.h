// One shape that a run must measure on one GPU model.
#pragma once

#include <memory>
#include <optional>

#include "store/config.h"
#include "store/database.h"
#include "tune/lineup.h"

namespace shapetune::impl {

/// On the clock of `now_seconds`.
struct Deadlines {
  double share = never;  // the shape's part of the run's budget is spent; later shapes pay for any overrun
  double cap = never;    // the shape's own budget is spent, or the whole run's
};

struct Task {
  Shape shape;
  std::size_t row = 0;  // among the model's results
  std::optional<Entry> previous;
  std::vector<Failure> known_failures;  // those of `previous`, unless it is stale
  bool leaders_only = false;            // a refresh: search only if none of the stored leaders holds up
  bool is_spare = false;                // another rank's, to take if no rank with this GPU model does
  double weight = 1;                    // its claim on the run's budget
  std::int64_t turn = 0;                // its place in the run, once taken
  std::unique_ptr<Lineup> lineup;
};

}  // namespace shapetune::impl
