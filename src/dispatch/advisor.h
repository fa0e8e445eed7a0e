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
    quick,      // one of the Operation's quick Choices
    fallback,   // the general kernel, when nothing else runs
  };
  Choice choice;
  Basis basis;
  std::string why;
  /// A quick Choice's, which there is no time to work out twice.
  std::optional<Lowering> lowering;
  /// Whether it is a quick Choice that a compiled one of its Order may replace.
  bool is_promotable = false;
};

class PredictionCache;

/// Thread-safe. The indexes and the cache must outlive it.
class Advisor {
 public:
  /// `cache` is for these same indexes. It changes no advice, only how soon it comes.
  Advisor(std::span<const Index> indexes, const Registry& operations, const PredictionCache* cache = nullptr);

  enum class Effort {
    full,     // before each quick Choice come the predictions of its Order, which take milliseconds
    at_once,  // without those
  };

  /// Offers valid Choices, best first, until `take` returns true; the last is the general one. Later ones
  /// are not worked out until they are needed. `passed_over` gets a line for each invalid stored Choice.
  void advise(const Problem& problem, const GpuLimits& gpu, const std::function<bool(const Advice&)>& take,
              std::vector<std::string>& passed_over, Effort effort = Effort::full) const;

  /// The first that `advise` offers.
  Advice best(const Problem& problem, const GpuLimits& gpu, std::vector<std::string>& passed_over,
              Effort effort = Effort::full) const;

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
  /// Among all Choices, or those that keep the bits of a quick one and are expected to beat it.
  std::vector<Advice> predictions(const Problem& problem, const GpuLimits& gpu, const Advice* quick) const;

  std::span<const Index> indexes_;
  const Registry& operations_;
  const PredictionCache* cache_;
  mutable std::mutex mutex_;
  mutable std::map<const Operation*, Entries> entries_;
};

/// What an entry's being from another GPU model adds to its distance, in the units of Operation::distance.
double model_distance(const Index& index, const GpuLimits& gpu);

/// Nothing if the advised Choice is ours and expected to beat the vendor.
std::optional<std::string> why_leave_to_vendor(const Problem& problem, const Advice& advice,
                                               const GpuLimits& gpu);

}  // namespace shapetune::impl
