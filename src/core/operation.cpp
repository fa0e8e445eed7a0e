// Questions that are answered alike for every Operation.
#include "core/operation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/names.h"

namespace shapetune::impl {

const Family* Operation::family(std::string_view name) const {
  for (const Family* candidate : families()) {
    if (candidate->name() == name) return candidate;
  }
  return nullptr;
}

const Operation& find_operation(Operations operations, std::string_view name) {
  std::vector<std::string_view> known;
  std::string list;
  for (const Operation* operation : operations) {
    if (operation->name() == name) return *operation;
    list += (known.empty() ? "" : ", ") + std::string(operation->name());
    known.push_back(operation->name());
  }
  throw FieldError("op", "unknown op \"" + std::string(name) + "\"" + suggestion(name, known) +
                             "; the known ones are " + list);
}

Problem parse_problem(Operations operations, const Fields& fields) {
  const Operation& operation = find_operation(operations, fields.string("op"));
  Fields rest = fields;
  rest.erase("op");
  // A key from a later version changes the Problem in a way that this one cannot know.
  const std::span<const KeySpec> keys = operation.keys();
  for (const Field& field : rest) {
    if (std::none_of(keys.begin(), keys.end(), [&](const KeySpec& key) { return key.name == field.key; })) {
      throw FieldError(field.key, "unknown key \"" + field.key + "\"");
    }
  }
  return operation.parse(rest);
}

std::optional<std::string> judge(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  const Family* family = problem.operation().family(choice.family);
  if (family == nullptr) return "there is no family \"" + choice.family + "\"";
  try {
    return family->objection(problem, choice, gpu);
  } catch (const Error& error) {
    return error.what();
  }
}

const Family& family_of(const Problem& problem, const Choice& choice) {
  const Family* family = problem.operation().family(choice.family);
  if (family == nullptr) throw Error(ErrorCode::unsupported, "there is no family \"" + choice.family + "\"");
  return *family;
}

Recipe recipe_of(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  return family_of(problem, choice).recipe(problem, choice, gpu);
}

double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  return family_of(problem, choice).estimate_us(problem, choice, gpu);
}

std::vector<Choice> ranked_choices(const Problem& problem, const GpuLimits& gpu) {
  std::vector<std::pair<double, Choice>> estimated;
  for (const Family* family : problem.operation().families()) {
    for (Choice& choice : family->choices(problem, gpu)) {
      const double us = family->estimate_us(problem, choice, gpu);
      estimated.emplace_back(us, std::move(choice));
    }
  }
  std::stable_sort(estimated.begin(), estimated.end(),
                   [](const auto& x, const auto& y) { return x.first < y.first; });
  std::vector<Choice> choices;
  choices.reserve(estimated.size());
  for (auto& pair : estimated) choices.push_back(std::move(pair.second));
  return choices;
}

std::optional<Choice> refit(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  const Family* family = problem.operation().family(choice.family);
  if (family == nullptr) return std::nullopt;
  return refit(problem, choice, gpu, family->choices(problem, gpu));
}

std::optional<Choice> refit(const Problem& problem, const Choice& choice, const GpuLimits& gpu,
                            const std::vector<Choice>& listed) {
  const Choice* nearest = nullptr;
  double least = HUGE_VAL;
  for (const Choice& candidate : listed) {
    if (candidate.family != choice.family) continue;
    const double distance = parameter_distance(choice, candidate);
    if (distance < least ||
        (distance == least && estimate_us(problem, candidate, gpu) < estimate_us(problem, *nearest, gpu))) {
      least = distance;
      nearest = &candidate;
    }
  }
  return nearest == nullptr ? std::nullopt : std::optional(*nearest);
}

}  // namespace shapetune::impl
