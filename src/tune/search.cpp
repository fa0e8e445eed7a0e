// Tries the best estimate of every family, then wherever the surrogate sees most hope, until gains dry up.
#include "tune/search.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace shapetune::impl {
namespace {

constexpr std::size_t most_tried = 96;
constexpr std::size_t largest_batch = 14;
/// The search ends once this many Choices have been started since the last gain.
constexpr std::size_t patience = 32;
constexpr double least_gain = 1.01;

}  // namespace

ChoiceSearch::ChoiceSearch(std::vector<Estimated> space, bool exhaustive)
    : space_(std::move(space)),
      is_available_(space_.size(), true),
      limit_(space_.size()),
      best_us_(HUGE_VAL) {
  std::stable_sort(space_.begin(), space_.end(),
                   [](const Estimated& x, const Estimated& y) { return x.estimate_us < y.estimate_us; });
  for (std::size_t i = 0; i < space_.size(); ++i)
    is_available_[i] = index_.emplace(space_[i].choice, i).second;
  if (exhaustive || space_.size() <= small_space) return;
  limit_ = std::clamp(space_.size() / 4, small_space, most_tried);
  surrogate_.emplace(space_);
}

std::size_t ChoiceSearch::batch_size() const {
  return tries_all() ? SIZE_MAX : std::min(limit_ / 2, largest_batch);
}

std::optional<Choice> ChoiceSearch::propose() {
  if (started_ >= limit_) return std::nullopt;
  const std::optional<std::size_t> index = most_promising();
  if (!index) return std::nullopt;
  start(*index);
  return space_[*index].choice;
}

std::optional<std::size_t> ChoiceSearch::most_promising() const {
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < space_.size(); ++i) {
    if (!is_available_[i]) continue;
    if (!started_in_family_.contains(space_[i].choice.family)) return i;
    if (!best) best = i;
  }
  if (!best || tries_all()) return best;
  if (std::isfinite(best_us_) && started_ >= started_at_last_gain_ + patience) return std::nullopt;

  const std::vector<double> hopes = surrogate_->hopes();
  for (std::size_t i = *best; i < space_.size(); ++i) {
    if (is_available_[i] && hopes[i] < hopes[*best]) best = i;
  }
  return best;
}

void ChoiceSearch::start(std::size_t index) {
  is_available_[index] = false;
  ++started_in_family_[space_[index].choice.family];
  ++started_;
  if (surrogate_) surrogate_->start(index);
}

void ChoiceSearch::adopt(const Choice& choice) {
  const auto found = index_.find(choice);
  if (found != index_.end() && is_available_[found->second]) start(found->second);
}

void ChoiceSearch::exclude(const Choice& choice) {
  if (const auto found = index_.find(choice); found != index_.end()) is_available_[found->second] = false;
}

void ChoiceSearch::exclude_family(std::string_view family) {
  for (std::size_t i = 0; i < space_.size(); ++i) {
    if (space_[i].choice.family == family) is_available_[i] = false;
  }
}

void ChoiceSearch::report(const Choice& choice, double us) {
  const auto found = index_.find(choice);
  if (found == index_.end() || tries_all()) return;
  surrogate_->observe(found->second, us);
  if (us * least_gain < best_us_) {
    best_us_ = us;
    started_at_last_gain_ = started_;
  }
}

}  // namespace shapetune::impl
