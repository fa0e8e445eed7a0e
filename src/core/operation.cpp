// Questions that are answered alike for every Operation.
#include "core/operation.h"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/names.h"
#include "core/problem.h"
#include "core/user_kernel.h"

namespace shapetune::impl {
namespace {

std::string no_such_family(const Choice& choice) { return "there is no family \"" + choice.family + "\""; }

Lowering lower_valid(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  Lowering lowering = lower(problem, choice, gpu);
  if (lowering.error) throw Error(ErrorCode::unsupported, *lowering.error);
  return lowering;
}

}  // namespace

Problem::Problem(const Operation& operation, const Fields& fields, const Fields& unstored,
                 std::shared_ptr<const void> detail) {
  Fields stored{{"op", std::string(operation.name())}};
  for (const Field& field : fields) stored.set(field.key, field.value);
  std::string key = to_text(stored);
  state_ = std::make_shared<const State>(
      State{&operation, std::move(stored), unstored, std::move(key), std::move(detail)});
}

Fields Problem::config_fields() const {
  Fields all = state_->fields;
  for (const Field& field : state_->unstored) all.set(field.key, field.value);
  return all;
}

const Family* Operation::family(std::string_view name) const {
  const auto found = std::ranges::find(families_, name, &Family::name);
  return found == families_.end() ? nullptr : *found;
}

void Registry::add(const Operation& operation) {
  const std::lock_guard lock(adding_);
  for (const Operation* known : all()) {
    if (known == &operation) return;
    if (known->name() != operation.name()) continue;
    throw Error(ErrorCode::invalid_argument, fmt::format("there is an op \"{}\" already", operation.name()));
  }
  operations_.at(count_) = &operation;
  ++count_;
}

std::vector<const Operation*> Registry::all() const {
  return {operations_.begin(), operations_.begin() + count_};
}

const Operation& Registry::find(std::string_view name) const {
  std::vector<std::string_view> known;
  for (const Operation* operation : all()) {
    if (operation->name() == name) return *operation;
    if (!name.empty() && operation->other_call() == name)
      throw FieldError("op",
                       fmt::format("unknown op \"{}\"; that call's op is \"{}\"", name, operation->name()));
    known.push_back(operation->name());
  }
  throw FieldError("op", fmt::format("unknown op \"{}\"{}; the known ones are {}", name,
                                     suggestion(name, known), fmt::join(known, ", ")));
}

Problem parse_problem(const Registry& operations, const Fields& fields) {
  const Operation& operation = operations.find(fields.string("op"));
  Fields rest = fields;
  rest.erase("op");
  // A key from a later version changes the Problem in a way that this one cannot know.
  for (const Field& field : rest) {
    if (!stored_key(operation, field.key)) throw FieldError(field.key, "unknown key \"" + field.key + "\"");
  }
  return operation.parse(rest);
}

Lowering lower(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  const Family* family = problem.operation().family(choice.family);
  return family == nullptr ? Lowering{no_such_family(choice)} : family->lower(problem, choice, gpu);
}

const Family& family_of(const Problem& problem, const Choice& choice) {
  const Family* family = problem.operation().family(choice.family);
  if (family == nullptr) throw Error(ErrorCode::unsupported, no_such_family(choice));
  return *family;
}

double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  return lower_valid(problem, choice, gpu).estimate_us;
}

Recipe recipe_of(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  return with_prelude(problem, lower_valid(problem, choice, gpu).recipe);
}

Recipe with_prelude(const Problem& problem, Recipe recipe) {
  for (Launch& launch : recipe.launches) launch.kernel.prelude += problem.operation().prelude(problem);
  return recipe;
}

std::vector<Choice> ranked_choices(const Problem& problem, const GpuLimits& gpu,
                                   const std::optional<Order>& order) {
  std::multimap<double, Choice> estimated;
  for (const Family* family : problem.operation().families()) {
    if (order && family->is_prebuilt()) continue;
    for (const Choice& choice : family->choices(problem, gpu, order))
      estimated.emplace(estimate_us(problem, choice, gpu), choice);
  }
  std::vector<Choice> choices;
  choices.reserve(estimated.size());
  for (auto& pair : estimated) choices.push_back(std::move(pair.second));
  return choices;
}

std::optional<Choice> refit(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  const Family* family = problem.operation().family(choice.family);
  return family == nullptr ? std::nullopt : refit(choice, family->choices(problem, gpu));
}

std::optional<Choice> refit(const Choice& choice, const std::vector<Choice>& ranked) {
  const auto distance = [&](const Choice& other) {
    return other.family == choice.family ? parameter_distance(choice, other) : HUGE_VAL;
  };
  const auto nearest = std::ranges::min_element(ranked, {}, distance);
  if (nearest == ranked.end() || nearest->family != choice.family) return std::nullopt;
  return *nearest;
}

}  // namespace shapetune::impl
