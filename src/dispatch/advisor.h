// Which Choice to run a Problem with, and why. Needs no GPU.
#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/operation.h"
#include "dispatch/index.h"
#include "dispatch/prediction.h"

namespace shapetune::impl {

struct Advice {
  enum class Basis {
    tuned,      // an entry for this Problem and GPU model
    predicted,  // an entry for another, or the cost model
    fallback,   // what needs no compiler
  };
  Choice choice;
  Basis basis;
  std::string why;
};

/// Thread-safe. The indexes must outlive it.
class Advisor {
 public:
  Advisor(std::span<const Index> indexes, Operations operations)
      : indexes_(indexes), operations_(operations) {}

  /// Offers valid Choices, best first, until `take` returns true; the last is the general one. Later ones
  /// are not worked out until they are needed. `passed_over` gets a line for each invalid stored Choice.
  void advise(const Problem& problem, const GpuLimits& gpu, const std::function<bool(const Advice&)>& take,
              std::vector<std::string>& passed_over) const;

  /// The first that `advise` offers.
  Advice best(const Problem& problem, const GpuLimits& gpu, std::vector<std::string>& passed_over) const;

 private:
  struct Known {
    Problem problem;
    const Index* index;
  };
  const std::vector<Known>& known() const;
  std::vector<Neighbour> neighbours(const Problem& problem, const GpuLimits& gpu) const;

  std::span<const Index> indexes_;
  Operations operations_;
  mutable std::once_flag parsed_;
  mutable std::vector<Known> known_;  // parsed at the first miss
};

}  // namespace shapetune::impl
