// The rules that pick a winner.
#include "tune/verdict.h"

#include <algorithm>

namespace shapetune::impl {
namespace {

constexpr double library_margin = 0.02;
constexpr double library_margin_us = 0.5;
/// A smaller lead over the copy engine turns into a loss on another host, and the engine leaves the SMs free.
constexpr double host_margin = 0.1;
/// The spread within one race understates how much times move from one run to the next.
constexpr double least_noise = 0.01;
constexpr std::size_t most_leaders = 4;

bool is_library(const Finisher& finisher) { return finisher.kind == Family::Kind::library; }
bool is_runtime(const Finisher& finisher) { return finisher.kind == Family::Kind::vendor; }
bool is_vendor(const Finisher& finisher) { return is_library(finisher) || is_runtime(finisher); }

bool is_worth_loading(const Timing& library, const Timing& other) {
  return other.us - library.us >= std::max(library_margin * other.us, library_margin_us);
}

/// About two standard errors of the gap, at a race's usual length.
bool is_level(const Timing& runtime, const Timing& fastest) {
  return runtime.us <= fastest.us * (1 + (runtime.spread + fastest.spread) / 6);
}

bool is_within_noise(const Timing& incumbent, const Timing& challenger) {
  const double noise = std::max(least_noise, (incumbent.spread + challenger.spread) / 2);
  return incumbent.us <= challenger.us * (1 + noise);
}

}  // namespace

Verdict decide(std::vector<Finisher> finishers, const std::optional<Choice>& incumbent, bool host_memory) {
  std::stable_sort(finishers.begin(), finishers.end(), [](const Finisher& x, const Finisher& y) {
    return x.ranked.timing.us < y.ranked.timing.us;
  });
  const auto begin = finishers.begin();
  const auto end = finishers.end();

  Verdict verdict;
  if (const auto vendor = std::find_if(begin, end, is_vendor); vendor != end) verdict.vendor = vendor->ranked;

  const auto best_unloaded = std::find_if_not(begin, end, is_library);
  const auto runtime = std::find_if(begin, end, is_runtime);
  const auto may_win = [&](const Finisher& finisher) {
    if (host_memory && runtime != end && !is_vendor(finisher))
      return finisher.ranked.timing.us * (1 + host_margin) < runtime->ranked.timing.us;
    return !is_library(finisher) || best_unloaded == end ||
           is_worth_loading(finisher.ranked.timing, best_unloaded->ranked.timing);
  };
  auto winner = std::find_if(begin, end, may_win);
  if (runtime != end && is_level(runtime->ranked.timing, winner->ranked.timing)) winner = runtime;
  const auto holder =
      std::find_if(begin, end, [&](const Finisher& finisher) { return finisher.ranked.choice == incumbent; });
  if (holder != end && may_win(*holder) && is_within_noise(holder->ranked.timing, winner->ranked.timing)) {
    winner = holder;
  }
  std::rotate(begin, winner, winner + 1);

  const auto kept_end = begin + std::ptrdiff_t(std::min(finishers.size(), most_leaders));
  const auto best_own = std::find_if_not(begin, end, is_vendor);
  if (best_own != end && best_own >= kept_end) std::iter_swap(kept_end - 1, best_own);
  for (auto leader = begin; leader != kept_end; ++leader) verdict.leaders.push_back(leader->ranked);
  return verdict;
}

}  // namespace shapetune::impl
