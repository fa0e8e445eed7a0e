// The ways to copy, and what they have in common.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/family.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {

// Kernels, for memory that the GPU can reach.
const Family& pitched_family();
const Family& realigned_family();
const Family& compact_family();
const Family& tiled_family();
const Family& general_family();

// Transfers by the copy engines, with kernels and host threads around them.
const Family& flat_family();
const Family& bounced_family();
const Family& staged_family();
const Family& host_family();
const Family& memcpy_2d_family();

/// Stages with the built-in kernel, so that it needs no compiler.
Choice general_staged_choice(const Copy& copy);

/// A family whose parameters each take one of a few values, whatever the Problem.
class CopyFamily : public Family {
 public:
  struct Parameter {
    std::string name;
    std::vector<int> values;
  };

  CopyFamily(std::string_view name, Kind kind, std::vector<Parameter> parameters = {})
      : name_(name), kind_(kind), parameters_(std::move(parameters)) {}

  std::string_view name() const final { return name_; }
  Kind kind() const final { return kind_; }
  std::vector<Choice> choices(const Problem& problem, const GpuLimits& gpu) const final;
  std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu) const final;

  /// No kernels.
  Recipe recipe(const Problem&, const Choice&, const GpuLimits&) const override { return {}; }
  /// The Recipe's launches in order.
  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                   const Kernels& kernels, Resources& resources) const override;

 protected:
  /// Why the family cannot do this copy; null if it can.
  virtual const char* unfit(const Copy& copy) const = 0;
  /// Whether a valid Choice stands a chance of winning.
  virtual bool worth_timing(const Copy&, const Choice&) const { return true; }

  static constexpr const char* out_of_reach = "a kernel cannot reach pageable memory";

 private:
  std::string_view name_;
  Kind kind_;
  std::vector<Parameter> parameters_;
};

}  // namespace shapetune::impl::copy
