// A setting was verified for one source at one size. So it is offered only while its Recipe has the stored
// hash, and at another size only if the kernel file allows that.
#include "dispatch/user_kernel_advice.h"

#include <fmt/core.h>

#include <cmath>

#include "core/user_kernel.h"
#include "dispatch/staleness.h"

namespace shapetune::impl {
namespace {

/// The leaders of an entry that still have the Recipes that were timed. `problem` is the entry's own.
std::vector<Choice> fresh_leaders(const Index& index, const Problem& problem, GpuLimits gpu,
                                  std::vector<std::string>& passed_over) {
  std::vector<Choice> leaders = index.leaders(problem.key());
  if (as_user_kernel(problem.operation()) == nullptr) return leaders;
  gpu.arch = index.arch();
  const std::vector<std::string_view> hashes = index.recipe_hashes(problem.key());
  std::vector<Choice> fresh;
  for (std::size_t i = 0; i < leaders.size(); ++i) {
    if (const auto reason = why_invalid(problem, leaders[i], gpu)) {
      passed_over.push_back(
          fmt::format("{} in {} is invalid: {}", to_text(leaders[i]), index.file(), *reason));
    } else if (i >= hashes.size() || hashes[i] != recipe_hashes(problem, {{leaders[i]}}, gpu)) {
      passed_over.push_back(fmt::format("{} in {} is stale: the kernel has changed since it was tuned",
                                        to_text(leaders[i]), index.file()));
    } else {
      fresh.push_back(leaders[i]);
    }
  }
  return fresh;
}

/// This kernel's entries, the nearest first.
std::multimap<double, std::pair<Problem, const Index*>> entries_near(std::span<const Index> indexes,
                                                                     const UserKernel& kernel,
                                                                     const Problem& problem,
                                                                     const GpuLimits& gpu) {
  std::string prefix = to_text(Fields{{"op", std::string(kernel.name())}, {"kernel", kernel.kernel_name()}});
  prefix.pop_back();
  std::multimap<double, std::pair<Problem, const Index*>> near;
  for (const Index& index : indexes) {
    for (const std::string_view key : index.keys()) {
      if (!key.starts_with(prefix)) continue;
      try {
        const Problem stored = kernel.parse(fields_from_text(key).value_or(Fields{}));
        const double distance = kernel.distance(problem, stored) + model_distance(index, gpu);
        if (stored.key() == key && std::isfinite(distance)) near.emplace(distance, std::pair(stored, &index));
      } catch (const Error&) {
        continue;  // the kernel file has other sizes by now
      }
    }
  }
  return near;
}

}  // namespace

void advise_user_kernel(std::span<const Index> indexes, const Problem& problem, const GpuLimits& gpu,
                        const std::function<bool(const Advice&)>& take,
                        std::vector<std::string>& passed_over) {
  for (const Index& index : indexes) {
    if (index.is_predicted() || index.gpu_name() != gpu.name) continue;
    for (const Choice& choice : fresh_leaders(index, problem, gpu, passed_over)) {
      const char* rank = choice == index.leaders(problem.key()).front() ? "winner" : "runner-up";
      if (take({choice, Advice::Basis::tuned, fmt::format("the tuned {} in {}", rank, index.file())})) return;
    }
  }
  const UserKernel* kernel = as_user_kernel(problem.operation());
  const bool borrows = kernel != nullptr && kernel->suits_any_size();
  if (borrows) {
    std::vector<std::string> ignored;
    for (const auto& [distance, entry] : entries_near(indexes, *kernel, problem, gpu)) {
      const auto& [stored, index] = entry;
      for (const Choice& choice : fresh_leaders(*index, stored, gpu, ignored)) {
        if (why_invalid(problem, choice, gpu)) continue;
        const std::string why = fmt::format("borrowed from {} on {} in {}, at a distance of {:.2f}",
                                            stored.key(), index->gpu_name(), index->file(), distance);
        if (take({choice, Advice::Basis::predicted, why})) return;
      }
    }
  }
  take({problem.operation().general_choice(problem), Advice::Basis::fallback,
        borrows ? "the kernel file's default: no entry has a setting to borrow"
                : "the kernel file's default: this size is not tuned"});
}

}  // namespace shapetune::impl
