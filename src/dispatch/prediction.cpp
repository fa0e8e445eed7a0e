// An entry that is all but the same shape gives its winner. Further off, a winner alone is a worse guess than
// the cost model's, so the neighbours only correct the model. The constants were fitted by leaving out each
// of 400 tuned shapes in turn.
#include "dispatch/prediction.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace shapetune::impl {
namespace {

constexpr double alike_distance = 0.75;
/// The winners of so many neighbours are offered too, since they may be compiled already.
constexpr std::size_t most_refitted = 3;
/// The cost model is rough, but a Choice that it finds this much worse than its own does not fit the shape.
constexpr double max_estimate_ratio = 1.6;
/// What each doubling between a Choice's parameters and the neighbours' leaders' adds to its estimate.
constexpr double unlikeness_cost = 0.03, most_unlike = 6;
/// Near a tie the vendor is the safer guess, since our Choice is itself a guess.
constexpr double least_lead = 1.1;

/// The mean of values that neighbours give, by their nearness, and drawn towards zero if all are far.
class Vote {
 public:
  void add(const Neighbour& neighbour, double value) {
    const double weight = std::exp(-neighbour.distance / reach);
    sum_ += weight * value;
    weights_ += weight;
  }
  double mean() const { return sum_ / weights_; }

 private:
  static constexpr double reach = 3, weight_of_zero = 0.1;
  double sum_ = 0, weights_ = weight_of_zero;
};

double unlikeness(const Choice& choice, const Neighbour& neighbour) {
  double sum = 0;
  for (const Choice& leader : neighbour.leaders) {
    sum += leader.family == choice.family ? std::min(parameter_distance(choice, leader), most_unlike)
                                          : most_unlike;
  }
  return sum / static_cast<double>(neighbour.leaders.size());
}

class Predictor {
 public:
  Predictor(const Problem& problem, const GpuLimits& gpu, const std::vector<Choice>& ranked,
            const std::vector<Neighbour>& neighbours)
      : problem_(problem),
        gpu_(gpu),
        ranked_(ranked),
        neighbours_(neighbours),
        vendor_(first_vendor(problem, ranked)) {}

  /// The neighbour's winner, as near as this Problem allows.
  std::optional<Choice> refitted(const Neighbour& neighbour) const {
    const Choice& winner = neighbour.leaders.front();
    if (neighbour.problem == problem_ && !why_invalid(problem_, winner, gpu_)) return winner;
    const Family* family = problem_.operation().family(winner.family);
    // A vendor's algorithm belongs to one shape, but that the vendor won says something of its neighbours.
    if (family != nullptr && family->is_vendor()) return vendor_ ? std::optional(*vendor_) : std::nullopt;
    std::optional<Choice> choice = refit(winner, ranked_);
    return choice && us(*choice) <= max_estimate_ratio * us(ranked_.front()) ? choice : std::nullopt;
  }

  /// Our best and the vendor's call, the faster first.
  std::vector<Choice> corrected() const {
    const Choice* own = best_own();
    if (own == nullptr) return {ranked_.front()};
    if (vendor_ == nullptr) return {*own};
    const double speed_up = us(*vendor_) / us(*own) * std::exp(speed_up_error());
    return speed_up < least_lead ? std::vector{*vendor_, *own} : std::vector{*own};
  }

 private:
  double us(const Choice& choice) const { return estimate_us(problem_, choice, gpu_); }

  const Choice* best_own() const {
    const Choice* best = nullptr;
    double least = HUGE_VAL;
    for (const Choice& choice : ranked_) {
      if (family_of(problem_, choice).is_vendor()) continue;
      const double estimate = std::log(us(choice));
      if (estimate > least) break;
      Vote unlike;
      for (const Neighbour& neighbour : neighbours_) unlike.add(neighbour, unlikeness(choice, neighbour));
      const double score = estimate + unlikeness_cost * unlike.mean();
      if (score < least) least = score, best = &choice;
    }
    return best;
  }

  /// The logarithm of the neighbours' measured speed-up over the one that the cost model gives them.
  double speed_up_error() const {
    Vote error;
    for (const Neighbour& neighbour : neighbours_) {
      const Problem& theirs = neighbour.problem;
      const auto own =
          std::find_if(neighbour.leaders.begin(), neighbour.leaders.end(), [&](const Choice& leader) {
            return !why_invalid(theirs, leader, gpu_) && !family_of(theirs, leader).is_vendor();
          });
      const auto place = static_cast<std::size_t>(own - neighbour.leaders.begin());
      const double measured = place < neighbour.speed_ups.size() ? neighbour.speed_ups[place] : 0;
      if (own == neighbour.leaders.end() || !(measured > 0) || why_invalid(theirs, *vendor_, gpu_)) continue;
      error.add(neighbour,
                std::log(measured * estimate_us(theirs, *own, gpu_) / estimate_us(theirs, *vendor_, gpu_)));
    }
    return error.mean();
  }

  const Problem& problem_;
  const GpuLimits& gpu_;
  const std::vector<Choice>& ranked_;
  const std::vector<Neighbour>& neighbours_;
  const Choice* vendor_;
};

}  // namespace

const Choice* first_vendor(const Problem& problem, const std::vector<Choice>& ranked) {
  const auto found = std::find_if(ranked.begin(), ranked.end(), [&](const Choice& choice) {
    return family_of(problem, choice).is_vendor();
  });
  return found == ranked.end() ? nullptr : &*found;
}

std::vector<Prediction> predict(const Problem& problem, const GpuLimits& gpu,
                                const std::vector<Choice>& ranked, const std::vector<Neighbour>& neighbours) {
  const Predictor predictor(problem, gpu, ranked, neighbours);
  const auto describe = [&](const Neighbour& neighbour) {
    return fmt::format("{} on {}, at a distance of {:.2f}",
                       neighbour.problem == problem ? "the same shape" : neighbour.problem.key(),
                       neighbour.origin, neighbour.distance);
  };
  std::vector<Prediction> predictions, further;
  for (const Neighbour& neighbour : std::span(neighbours).first(std::min(neighbours.size(), most_refitted))) {
    if (std::optional<Choice> choice = predictor.refitted(neighbour)) {
      const bool is_alike = neighbour.distance <= alike_distance || neighbour.problem == problem;
      (is_alike ? predictions : further)
          .push_back({std::move(*choice), "predicted from " + describe(neighbour), is_alike});
    }
  }
  std::string why = "predicted by the cost model";
  if (!neighbours.empty()) why += " and nearby entries, the nearest being " + describe(neighbours.front());
  for (Choice& choice : predictor.corrected()) predictions.push_back({std::move(choice), why});
  predictions.insert(predictions.end(), further.begin(), further.end());
  return predictions;
}

}  // namespace shapetune::impl
