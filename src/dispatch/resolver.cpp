// Whatever keeps one Choice from running costs only speed, as long as a later one runs.
#include "dispatch/resolver.h"

#include <fmt/core.h>

#include "dispatch/advisor.h"

namespace shapetune::impl {
namespace {

constexpr std::string_view passed_over_label = "warning: passed over ";

std::string indented(const std::vector<std::string>& lines, std::string_view label = "") {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("\n  {}{}", label, line);
  return text;
}

/// A failure with this much memory free has another cause, and must not cost each later call a query.
std::optional<std::size_t> free_bytes_if_short() {
  constexpr std::size_t plenty = std::size_t{1} << 30;
  const std::size_t bytes = free_device_bytes();
  return bytes < plenty ? std::optional(bytes) : std::nullopt;
}

}  // namespace

Resolver::Resolver(const Settings& settings, const Registry& operations)
    : settings_(settings),
      catalog_(settings, operations),
      predictions_(catalog_),
      advisor_(catalog_.indexes(), operations, &predictions_),
      supply_(catalog_, settings.on_miss) {}

Resources& Resolver::resources_for(const Context& context) {
  const std::lock_guard lock(mutex_);
  if (!resources_.contains(&context))
    std::erase_if(resources_, [](const auto& pair) { return !pair.first->is_alive(); });
  return resources_.try_emplace(&context, context.device(), settings_.resources).first->second;
}

Resolved Resolver::resolve(const Problem& problem, const Context& context, bool is_offer) {
  Resolved resolved{.resources = &resources_for(context)};
  const GpuLimits& gpu = resolved.resources->gpu();
  const Choice general = problem.operation().general_choice(problem);
  CubinSupply::Request request{};
  Planner planner(*resolved.resources,
                  [&](const KernelSource& kernel, int arch) { return supply_.get(kernel, arch, request); });

  std::vector<std::string> passed_over;
  std::exception_ptr last_failure;
  std::optional<std::string> declined;
  bool was_tuned = false;
  const auto take = [&](const Advice& advice) {
    was_tuned |= advice.basis == Advice::Basis::tuned;
    const bool is_forbidden = settings_.on_miss == OnMiss::error && !was_tuned;
    if (is_offer) {
      declined =
          is_forbidden ? "it is not tuned, and on_miss is error" : why_leave_to_vendor(problem, advice, gpu);
      if (declined) return true;
    }
    if (is_forbidden) {
      throw Error(ErrorCode::unsupported,
                  fmt::format("no database has {} for {}, and on_miss is error{}{}", problem.key(), gpu.name,
                              indented(passed_over, passed_over_label), indented(catalog_.warnings())));
    }
    request.is_predicted = advice.basis == Advice::Basis::predicted;
    request.is_last_resort = advice.choice == general;
    try {
      resolved.plan = planner.plan(problem, advice.choice);
    } catch (const Error& error) {
      last_failure = std::current_exception();
      if (may_pass(error)) resolved.free_bytes_at_failure = free_bytes_if_short();
      passed_over.push_back(to_text(advice.choice) + ": " + error.what());
      return false;
    }
    resolved.kernel = to_text(advice.choice);
    resolved.explanation = fmt::format("{} runs {}, {}", problem.key(), resolved.kernel, advice.why);
    return true;
  };
  advisor_.advise(problem, gpu, take, passed_over);
  if (declined) {
    resolved.explanation = problem.key() + ": " + *declined;
  } else if (!resolved.plan) {
    std::rethrow_exception(last_failure);
  }

  resolved.explanation += indented(passed_over, passed_over_label);
  if (!declined) settings_.log(resolved.explanation);
  resolved.explanation += indented(catalog_.warnings());
  resolved.pending = request.pending;
  return resolved;
}

}  // namespace shapetune::impl
