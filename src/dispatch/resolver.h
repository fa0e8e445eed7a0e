// Turns a Problem into a Plan in the current context, trying the Advisor's Choices in turn.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/user_kernel.h"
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
  Resolver(Settings settings, const Registry& operations);

  /// Throws Error if nothing can run the Problem, or if OnMiss::error forbids it.
  Resolved resolve(const Problem& problem, const Context& context, const Occasion& occasion = {});

  /// A kernel whose source is missing, as the first pack that has it knows it; itself if none does.
  const UserKernel& completed(const UserKernel& kernel);

  /// Reads the databases again, with `first` ahead of them from now on unless it is empty. Plans that were
  /// made stay valid.
  void reload(const std::filesystem::path& first);

  Resources& resources_for(const Context& context);
  /// For launches of prebuilt kernels that have no Problem. Throws Error if a kernel cannot be had.
  std::shared_ptr<const Plan> plan(const Recipe& recipe, Resources& resources);

 private:
  class Attempt;

  /// All that follows from one reading of the databases.
  struct Knowledge {
    Knowledge(const Settings& settings, const Registry& operations);
    ~Knowledge() { promotion_sources->close(); }

    Catalog catalog;
    PredictionCache predictions{catalog};
    Advisor advisor;
    CubinSupply supply{catalog};
    std::shared_ptr<PromotionSources> promotion_sources;
  };

  std::shared_ptr<Knowledge> knowledge();

  Settings settings_;
  const Registry& operations_;
  std::mutex reload_mutex_;  // for `settings_.databases`
  std::mutex mutex_;         // for those below
  std::shared_ptr<Knowledge> knowledge_;
  std::map<const Context*, Resources> resources_;
};

}  // namespace shapetune::impl
