// One way to do an Operation: a kernel template or a vendor call.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/choice.h"
#include "core/gpu_limits.h"
#include "core/plan.h"
#include "core/problem.h"
#include "core/recipe.h"

namespace shapetune::impl {

class Kernel;
using Kernels = std::vector<std::shared_ptr<const Kernel>>;

/// Stateless. Only `discover` and `bind` may touch a GPU.
class Family {
 public:
  enum class Kind {
    kernel,   // its Recipe's launches are the whole Plan, so the host runner can run it
    hosted,   // ours, but its Plan does more than launch kernels
    vendor,   // a CUDA runtime call: the baseline
    library,  // a baseline too, and one that is slow to load, so it must win clearly to be chosen
  };

  virtual ~Family() = default;
  virtual std::string_view name() const = 0;
  virtual Kind kind() const = 0;
  bool is_vendor() const { return kind() == Kind::vendor || kind() == Kind::library; }

  /// Every Choice worth timing, none of which draws an objection; empty if the family does not apply.
  virtual std::vector<Choice> choices(const Problem& problem, const GpuLimits& gpu) const = 0;

  /// Further Choices that only a live GPU can list, such as cuBLASLt's.
  virtual std::vector<Choice> discover(const Problem&, Resources&) const { return {}; }

  /// Why this Choice cannot run this Problem, if it cannot. It comes from a file, so its values may be
  /// anything; a missing parameter may throw Error. Call it through `judge` (core/operation.h).
  virtual std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                               const GpuLimits& gpu) const = 0;

  /// A rough time in microseconds, comparable among the Operation's families. The search starts with the
  /// lowest, and a shape that nobody tuned runs the lowest.
  virtual double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const = 0;

  virtual Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const = 0;

  /// `kernels` has one entry for each of the Recipe's launches. Throws Error to refuse.
  virtual std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                           const Kernels& kernels, Resources& resources) const = 0;
};

}  // namespace shapetune::impl
