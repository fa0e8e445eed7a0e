// One way to do an Operation: a kernel template or a vendor call. Every operation's families derive from
// this.
#pragma once

#include <array>
#include <climits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/choice.h"
#include "core/gpu_limits.h"
#include "core/problem.h"
#include "core/recipe.h"

namespace shapetune::impl {

class Kernel;
using Kernels = std::vector<std::shared_ptr<const Kernel>>;

/// One tunable integer, and the values that it may take.
struct Parameter {
  enum class Scale { linear, powers_of_two };

  std::string_view name;
  int least;
  int most;
  Scale scale = Scale::linear;

  bool admits(int value) const {
    return value >= least && value <= most &&
           (scale == Scale::linear || std::has_single_bit<unsigned>(value));
  }
};

inline constexpr auto powers_of_two = Parameter::Scale::powers_of_two;

/// All that decides how a Choice rounds, in numbers of its Operation's own. Choices of one Order give the
/// same bits on one GPU model.
using Order = std::array<std::int64_t, 3>;

/// What a family makes of one Choice for one Problem and GPU.
struct Lowering {
  /// Why the Choice cannot run; if it is set, the rest means nothing.
  std::optional<std::string> error;
  /// Comparable among the Operation's families. The search starts with the lowest.
  double estimate_us = 0;
  Recipe recipe;
  /// None for a Choice that promises the bits of no other, such as a vendor's call.
  std::optional<Order> order;

  /// Returns `condition`, and makes the Choice invalid unless it holds.
  bool require(bool condition, std::string_view otherwise) {
    if (!condition && !error) error = otherwise;
    return condition;
  }

  /// Appends a launch that is expected to take `us`.
  void add(Launch launch, double us) {
    recipe.launches.push_back(std::move(launch));
    estimate_us += us;
  }
};

/// Stateless. Only `discover` and `bind` may touch a GPU.
class Family {
 public:
  enum class Kind {
    kernel,   // its Recipe's launches are the whole Plan, so the host runner can run it
    hosted,   // ours, but its Plan does more than launch kernels
    vendor,   // a CUDA runtime call: the baseline
    library,  // a baseline too, and one that is slow to load, so it must win clearly to be chosen
  };

  /// One for each parameter, in their order.
  using Values = std::vector<int>;

  virtual ~Family() = default;

  std::string_view name() const { return name_; }
  Kind kind() const { return kind_; }
  bool is_vendor() const { return kind_ == Kind::vendor || kind_ == Kind::library; }

  Choice choice(const Values& values) const;

  /// The valid candidates, lowest estimate first; empty if the family does not apply. With an `order`, only
  /// those that have it.
  std::vector<Choice> choices(const Problem& problem, const GpuLimits& gpu,
                              const std::optional<Order>& order = std::nullopt) const;

  /// Every kernel that the family launches on this architecture, if they are so few that the build compiles
  /// them all. Otherwise empty.
  virtual std::vector<KernelSource> prebuilt_kernels(int /*arch*/) const { return {}; }
  virtual bool is_prebuilt() const { return false; }

  /// The Choice may come from a file, so its parameters may be anything.
  Lowering lower(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const;

  /// Further Choices that only a live GPU can list, such as cuBLASLt's.
  virtual std::vector<Choice> discover(const Problem&, Resources&) const { return {}; }

  /// For a Plan that does more than run the Recipe's launches in order; null if it does not. `kernels` has
  /// one for each launch. Throws Error to refuse.
  virtual std::shared_ptr<const Plan> bind(const Problem&, const Choice&, const Recipe&, const Kernels&,
                                           Resources&) const {
    return nullptr;
  }

 protected:
  /// `choices` lists no more than `max_choices`.
  Family(std::string_view name, std::vector<Parameter> parameters, Kind kind = Kind::kernel,
         int max_choices = INT_MAX)
      : name_(name), parameters_(std::move(parameters)), kind_(kind), max_choices_(max_choices) {}

  /// Why no Choice of this family can run the Problem; null if one may.
  virtual const char* why_unsupported(const Problem&, const GpuLimits&) const { return nullptr; }

  /// The settings to consider; invalid ones do no harm. By default every one.
  virtual std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const;

  /// A family that keeps a shortlist must draw it from the settings of the Order, or it may hold none.
  virtual std::vector<Values> candidates_of_order(const Problem& problem, const GpuLimits& gpu,
                                                  const std::optional<Order>&) const {
    return candidates(problem, gpu);
  }

  /// Prunes the candidates.
  virtual bool is_worth_timing(const Problem&, const Choice&) const { return true; }

  /// Fills in the launches and the estimate, or the error. The Problem is supported, and each parameter is
  /// in its range. The launches are checked against the GPU's limits afterwards.
  virtual void build(Lowering& lowering, const Problem& problem, const Choice& choice,
                     const GpuLimits& gpu) const = 0;

 private:
  std::string_view name_;
  std::vector<Parameter> parameters_;
  Kind kind_;
  int max_choices_;
};

/// The one object of a family's class.
template <class SomeFamily>
const Family& family_instance() {
  static const SomeFamily family;
  return family;
}

}  // namespace shapetune::impl
