// Guesses the fastest Choice for a Problem that nobody tuned, from the cost model and the entries near it.
#pragma once

#include <string>
#include <vector>

#include "core/operation.h"

namespace shapetune::impl {

struct Neighbour {
  Problem problem;
  double distance;                // Operation::distance, and more for another GPU model's entry
  std::vector<Choice> leaders;    // never empty, and not yet judged
  std::vector<double> speed_ups;  // see Index::speed_ups
  std::string origin;
};

struct Prediction {
  Choice choice;
  std::string why;
  bool is_measured = false;  // on a shape that is all but the same
};

/// Valid Choices, the most promising first. `ranked` is from `ranked_choices`, and not empty. `neighbours`
/// has the nearest first.
std::vector<Prediction> predict(const Problem& problem, const GpuLimits& gpu,
                                const std::vector<Choice>& ranked, const std::vector<Neighbour>& neighbours);

/// The first that is a vendor's call; null if none is.
const Choice* first_vendor(const Problem& problem, const std::vector<Choice>& ranked);

}  // namespace shapetune::impl
