// Which Choice to run a Problem with, and why. Needs no GPU.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>
#include "core/operation.h"
#include "dispatch/prediction.h"
#include "store/index.h"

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

class PredictionCache;

/// Thread-safe. The indexes and the cache must outlive it.
class Advisor {
 public:
  /// `cache` is for these same indexes. It changes no advice, only how soon it comes.
  Advisor(std::span<const Index> indexes, const Registry& operations, const PredictionCache* cache = nullptr);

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
  struct Entries {
    std::once_flag parsed;  // at the Operation's first miss
    std::vector<Known> known;
  };
  const std::vector<Known>& known(const Operation& operation) const;
  std::vector<Neighbour> neighbours(const Problem& problem, const GpuLimits& gpu) const;
  /// The predictions, then the vendor's call if it beats the general kernel. `ranked` is not empty.
  std::vector<Advice> guesses(const Problem& problem, const GpuLimits& gpu,
                              const std::vector<Choice>& ranked) const;

  std::span<const Index> indexes_;
  const Registry& operations_;
  const PredictionCache* cache_;
  mutable std::mutex mutex_;
  mutable std::map<const Operation*, Entries> entries_;
};

/// Nothing if the advised Choice is ours and expected to beat the vendor.
std::optional<std::string> why_leave_to_vendor(const Problem& problem, const Advice& advice,
                                               const GpuLimits& gpu);

}  // namespace shapetune::impl
