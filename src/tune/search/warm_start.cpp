// Finds the nearest entries by the Operation's own distance.
#include "tune/search/warm_start.h"

#include <algorithm>
#include <cmath>

namespace shapetune::impl::tuning {
namespace {

/// How many leaders to take from the nearest entry, the second nearest, and so on.
constexpr std::size_t leaders_taken[] = {2, 1, 1};

}  // namespace

WarmStart::WarmStart(const Registry& operations, GpuLimits gpu, const std::vector<Database>& shipped)
    : operations_(operations), gpu_(std::move(gpu)) {
  const auto own =
      std::ranges::find_if(shipped, [&](const Database& each) { return each.gpu.name == gpu_.name; });
  for (const Database& database : shipped) {
    if (own != shipped.end() ? &database != &*own : database.gpu.arch != gpu_.arch) continue;
    for (const auto& [key, entry] : database.entries) add(entry);
  }
}

void WarmStart::add(const Entry& entry) {
  try {
    Known known{parse_problem(operations_, entry.problem)};
    for (const Ranked& leader : entry.leaders) {
      const Family* family = known.problem.operation().family(leader.choice.family);
      if (family && !family->is_vendor()) known.leaders.push_back(leader.choice);
    }
    const std::string key = known.problem.key();
    if (!known.leaders.empty()) known_.insert_or_assign(key, std::move(known));
  } catch (const Error&) {
    return;
  }
}

std::vector<Choice> WarmStart::suggestions(const Problem& problem) const {
  std::vector<std::pair<double, const Known*>> near;
  for (const auto& [key, known] : known_) {
    if (&known.problem.operation() != &problem.operation()) continue;
    const double distance = problem.operation().distance(problem, known.problem);
    if (std::isfinite(distance)) near.emplace_back(distance, &known);
  }
  std::stable_sort(near.begin(), near.end(), [](const auto& x, const auto& y) { return x.first < y.first; });

  std::vector<Choice> suggestions;
  for (std::size_t rank = 0; rank < std::min(near.size(), std::size(leaders_taken)); ++rank) {
    const std::vector<Choice>& leaders = near[rank].second->leaders;
    for (std::size_t i = 0; i < std::min(leaders.size(), leaders_taken[rank]); ++i) {
      if (auto fitted = refit(problem, leaders[i], gpu_)) suggestions.push_back(std::move(*fitted));
    }
  }
  return suggestions;
}

}  // namespace shapetune::impl::tuning
