// Turns a Problem into a Plan in the current context, trying the Advisor's Choices in turn.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "cuda/device.h"
#include "dispatch/advisor.h"
#include "dispatch/cubin_supply.h"
#include "dispatch/prediction_cache.h"
#include "dispatch/promotion.h"
#include "jit/planner.h"

namespace shapetune::impl {

struct Resolved {
  std::shared_ptr<const Plan> plan;
  Resources* resources = nullptr;
  std::string kernel;
  std::string explanation;
  /// Set while the Plan stands in for a better one.
  std::shared_ptr<Promotion> promotion;
  /// The free device memory when a better Choice failed in CUDA, as it does on a full card.
  std::optional<std::size_t> free_bytes_at_failure;

  /// Whether resolving again may give a better Plan.
  bool is_outdated() const {
    return (promotion && promotion->outcome() != nullptr) ||
           (free_bytes_at_failure && free_device_bytes() > *free_bytes_at_failure);
  }
};

/// Whether the same call may succeed later. cuBLAS and the driver report a lack of memory under many names.
inline bool may_pass(const Error& error) {
  return error.code() == ErrorCode::out_of_memory || error.code() == ErrorCode::cuda;
}

/// How a Problem is asked for.
struct Occasion {
  /// A plan or a graph capture: what it gets lasts, so it waits for the compiled kernel.
  bool is_set_up = false;
  /// What is better left to the caller's own vendor call, or is forbidden, gives no Plan but an explanation.
  bool is_offer = false;
  /// That of the Problem's promotion, if one has ended.
  const Promotion::Outcome* outcome = nullptr;
};

/// Thread-safe, and holds no lock while it compiles.
class Resolver {
 public:
  Resolver(const Settings& settings, const Registry& operations);
  ~Resolver() { promotion_sources_->close(); }

  /// Throws Error if nothing can run the Problem, or if OnMiss::error forbids it.
  Resolved resolve(const Problem& problem, const Context& context, const Occasion& occasion = {});

 private:
  class Attempt;

  Resources& resources_for(const Context& context);

  const Settings& settings_;
  Catalog catalog_;
  PredictionCache predictions_;
  Advisor advisor_;
  CubinSupply supply_;
  std::shared_ptr<PromotionSources> promotion_sources_;
  std::mutex mutex_;
  std::map<const Context*, Resources> resources_;
};

}  // namespace shapetune::impl
