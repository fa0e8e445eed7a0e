// Ranks a race's finalists, and finds the nearest shapes that were tuned before.
#include "tune/search/leaders.h"
#include <algorithm>
#include <cmath>
#include "core/user_kernel.h"

namespace shapetune::impl::tuning {
namespace {

constexpr double library_margin = 0.02;
constexpr double library_margin_us = 0.5;
/// A smaller lead over the copy engine turns into a loss on another host, and the engine leaves the SMs free.
constexpr double host_margin = 0.1;
/// The spread within one race understates how much times move from one run to the next.
constexpr double least_noise = 0.01;
constexpr std::size_t most_leaders = 4;

bool is_library(const Finalist& finalist) { return finalist.kind == Family::Kind::library; }
bool is_runtime(const Finalist& finalist) { return finalist.kind == Family::Kind::vendor; }
bool is_vendor(const Finalist& finalist) { return is_library(finalist) || is_runtime(finalist); }

bool is_worth_loading(const Timing& library, const Timing& other) {
  return other.us - library.us >= std::max(library_margin * other.us, library_margin_us);
}

/// The margin is about two standard errors of the difference, at a race's usual length.
bool is_tied(const Timing& runtime, const Timing& fastest) {
  return runtime.us <= fastest.us * (1 + (runtime.spread + fastest.spread) / 6);
}

bool is_within_noise(const Timing& incumbent, const Timing& challenger) {
  const double noise = std::max(least_noise, (incumbent.spread + challenger.spread) / 2);
  return incumbent.us <= challenger.us * (1 + noise);
}

/// How many leaders to take from the nearest entry, the second nearest, and so on.
constexpr std::size_t leaders_taken[] = {2, 1, 1};

}  // namespace

Ranking rank_finalists(std::vector<Finalist> finalists, const std::optional<Choice>& incumbent,
                       bool host_memory) {
  std::stable_sort(finalists.begin(), finalists.end(), [](const Finalist& x, const Finalist& y) {
    return x.ranked.timing.us < y.ranked.timing.us;
  });
  const auto begin = finalists.begin();
  const auto end = finalists.end();

  Ranking ranking;
  if (const auto vendor = std::find_if(begin, end, is_vendor); vendor != end) ranking.vendor = vendor->ranked;

  const auto best_without_library = std::find_if_not(begin, end, is_library);
  const auto runtime = std::find_if(begin, end, is_runtime);
  const auto may_win = [&](const Finalist& finalist) {
    if (host_memory && runtime != end && !is_vendor(finalist))
      return finalist.ranked.timing.us * (1 + host_margin) < runtime->ranked.timing.us;
    return !is_library(finalist) || best_without_library == end ||
           is_worth_loading(finalist.ranked.timing, best_without_library->ranked.timing);
  };
  auto winner = std::find_if(begin, end, may_win);
  if (runtime != end && is_tied(runtime->ranked.timing, winner->ranked.timing)) winner = runtime;
  const auto stored =
      std::find_if(begin, end, [&](const Finalist& finalist) { return finalist.ranked.choice == incumbent; });
  if (stored != end && may_win(*stored) && is_within_noise(stored->ranked.timing, winner->ranked.timing)) {
    winner = stored;
  }
  std::rotate(begin, winner, winner + 1);

  const auto kept_end = begin + std::ptrdiff_t(std::min(finalists.size(), most_leaders));
  const auto best_own = std::find_if_not(begin, end, is_vendor);
  if (best_own != end && best_own >= kept_end) std::iter_swap(kept_end - 1, best_own);
  for (auto leader = begin; leader != kept_end; ++leader) ranking.leaders.push_back(leader->ranked);
  return ranking;
}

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
      if (family ? !family->is_vendor() : is_custom(known.problem.operation()))
        known.leaders.push_back(leader.choice);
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
    if (known.problem.operation().name() != problem.operation().name()) continue;
    const double distance = problem.operation().distance(problem, known.problem);
    if (std::isfinite(distance)) near.emplace_back(distance, &known);
  }
  std::stable_sort(near.begin(), near.end(), [](const auto& x, const auto& y) { return x.first < y.first; });

  std::vector<Choice> suggestions;
  for (std::size_t rank = 0; rank < std::min(near.size(), std::size(leaders_taken)); ++rank) {
    const std::vector<Choice>& leaders = near[rank].second->leaders;
    for (std::size_t i = 0; i < std::min(leaders.size(), leaders_taken[rank]); ++i) {
      // A user's space may take a second to list, and does not change with the shape.
      std::optional<Choice> fitted =
          as_user_kernel(problem.operation()) ? leaders[i] : refit(problem, leaders[i], gpu_);
      if (fitted) suggestions.push_back(std::move(*fitted));
    }
  }
  return suggestions;
}

}  // namespace shapetune::impl::tuning
