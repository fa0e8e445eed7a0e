// Lists and judges Choices from a family's table of parameters.
#include "ops/copy/families.h"

#include <fmt/core.h>

#include <algorithm>

#include "cuda/kernel.h"

namespace shapetune::impl::copy {

std::vector<Choice> CopyFamily::choices(const Problem& problem, const GpuLimits&) const {
  const Copy& copy = problem.as<Copy>();
  if (unfit(copy) != nullptr) return {};
  std::vector<Choice> all{{std::string(name_)}};
  for (const Parameter& parameter : parameters_) {
    std::vector<Choice> longer;
    for (const Choice& choice : all) {
      for (const int value : parameter.values) longer.emplace_back(choice).params[parameter.name] = value;
    }
    all = std::move(longer);
  }
  std::erase_if(all, [&](const Choice& choice) { return !worth_timing(copy, choice); });
  return all;
}

std::optional<std::string> CopyFamily::objection(const Problem& problem, const Choice& choice,
                                                 const GpuLimits&) const {
  if (const char* reason = unfit(problem.as<Copy>())) return reason;
  for (const Parameter& parameter : parameters_) {
    const int value = choice[parameter.name];
    if (std::find(parameter.values.begin(), parameter.values.end(), value) == parameter.values.end()) {
      return fmt::format("{} cannot be {}", parameter.name, value);
    }
  }
  if (choice.params.size() != parameters_.size()) return "it has a parameter that the family does not know";
  return std::nullopt;
}

std::shared_ptr<const Plan> CopyFamily::bind(const Problem&, const Choice&, const Recipe& recipe,
                                             const Kernels& kernels, Resources&) const {
  return kernel_plan(recipe, kernels);
}

}  // namespace shapetune::impl::copy
