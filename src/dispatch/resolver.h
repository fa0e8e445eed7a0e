// Turns a Problem into a Plan in the current context, trying the Advisor's Choices in turn.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "cuda/device.h"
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
  CubinSupply::Pending pending;
  /// The free device memory when a better Choice failed in CUDA, as it does on a full card.
  std::optional<std::size_t> free_bytes_at_failure;

  /// Whether resolving again may give a better Plan.
  bool is_outdated() const {
    return (pending && pending->done) ||
           (free_bytes_at_failure && free_device_bytes() > *free_bytes_at_failure);
  }
};

/// Whether the same call may succeed later. cuBLAS and the driver report a lack of memory under many names.
inline bool may_pass(const Error& error) {
  return error.code() == ErrorCode::out_of_memory || error.code() == ErrorCode::cuda;
}

/// Thread-safe, and holds no lock while it compiles.
class Resolver {
 public:
  Resolver(const Settings& settings, const Registry& operations);

  /// Throws Error if nothing can run the Problem, or if OnMiss::error forbids it. With `is_offer`, what is
  /// better left to the caller's own vendor call, or is forbidden, gives no Plan but an explanation.
  Resolved resolve(const Problem& problem, const Context& context, bool is_offer = false);

 private:
  Resources& resources_for(const Context& context);

  const Settings& settings_;
  Catalog catalog_;
  PredictionCache predictions_;
  Advisor advisor_;
  CubinSupply supply_;
  std::mutex mutex_;
  std::map<const Context*, Resources> resources_;
};

}  // namespace shapetune::impl
