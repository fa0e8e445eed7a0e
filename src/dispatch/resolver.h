// Turns a Problem into a Plan on the current device, trying the Advisor's Choices in turn.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "dispatch/advisor.h"
#include "dispatch/cubin_supply.h"
#include "dispatch/prediction_cache.h"
#include "jit/planner.h"

namespace shapetune::impl {

struct Resolved {
  std::shared_ptr<const Plan> plan;
  Resources* resources = nullptr;
  std::string kernel;
  std::string explanation;
  CubinSupply::Pending pending;  // once it is done, resolving again gives a better Plan
};

/// Thread-safe, and holds no lock while it compiles.
class Resolver {
 public:
  Resolver(const Settings& settings, const Registry& operations);

  /// Throws Error if nothing can run the Problem, or if OnMiss::error forbids it. With `is_offer`, what is
  /// better left to the caller's own vendor call, or is forbidden, gives no Plan but an explanation.
  Resolved resolve(const Problem& problem, int device, bool is_offer = false);

 private:
  Resources& resources_for(int device);

  const Settings& settings_;
  Catalog catalog_;
  PredictionCache predictions_;
  Advisor advisor_;
  CubinSupply supply_;
  std::mutex mutex_;
  std::map<int, Resources> resources_;
};

}  // namespace shapetune::impl
