// Runs each step under a time limit that fits the shape.
#include "tune/search/trials.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace shapetune::impl::tuning {
namespace {

using Step = Request::Step;

constexpr double cutoff_ratio = 1.5;
/// A single launch, unlike a replayed graph, pays the launch latency in full.
constexpr double single_launch_slack_us = 15;
/// A step may take this many times the expected launch, on top of the caller's limit.
constexpr double launches_allowed = 100;
/// A library may first have to load its kernels from disk.
constexpr double vendor_allowance = 12;

/// To significant digits, so that files show no more than was measured.
double rounded(double value, int digits = 5) {
  const std::string text = fmt::format("{:.{}g}", value, digits);
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

std::vector<Trial*> Trials::ranked() {
  std::vector<Trial*> ranked;
  for (Trial& trial : trials_) {
    if (!trial.error) ranked.push_back(&trial);
  }
  std::ranges::stable_sort(ranked, {}, &Trial::probe_us);
  return ranked;
}

std::map<Choice, std::string> Trials::transient_errors() const {
  std::map<Choice, std::string> reasons;
  for (const Trial& trial : trials_) {
    reasons.erase(trial.choice);
    if (trial.error && trial.error->transient) reasons.emplace(trial.choice, trial.error->reason);
  }
  return reasons;
}

double Trials::best_us(bool vendor, bool verified_only) const {
  double best = never;
  for (const Trial& trial : trials_) {
    if (trial.error || trial.is_vendor() != vendor || (verified_only && !trial.verified)) continue;
    best = std::min(best, trial.probe_us);
  }
  return best;
}

double Trials::cutoff_us(bool vendor) const {
  return best_us(vendor) * cutoff_ratio + single_launch_slack_us;
}

double Trials::limit_seconds(const Trial& trial) const {
  double expected_us = trial.probe_us;
  if (std::isinf(expected_us)) expected_us = std::min(best_us(true), best_us(false));
  if (std::isinf(expected_us)) expected_us = trial.estimate_us;
  return run_.options.time_limit_seconds * (trial.is_vendor() ? vendor_allowance : 1) +
         launches_allowed * expected_us * 1e-6;
}

void Trials::probe(Trial& trial) {
  try {
    const Request request{
        .step = Step::probe, .choices = {trial.choice}, .cutoff_us = cutoff_us(trial.is_vendor())};
    trial.probe_us = gpu_.measure(request, trial.cubins, limit_seconds(trial)).timings.at(0).us;
    trial.probe_seconds = gpu_.last_step_seconds();
  } catch (const TrialError& error) {
    trial.error = error;
  }
}

void Trials::verify(Trial& trial) {
  const double limit = limit_seconds(trial) + (verifications_ > 0 ? 4 * quickest_verify_seconds_ : 0);
  try {
    std::optional<std::string> wrong = mismatch(trial, limit);
    trial.verify_seconds = gpu_.last_step_seconds();
    if (wrong && operands_are_corrupt(limit)) {
      gpu_.reopen();
      wrong = mismatch(trial, limit);
    }
    if (wrong) throw TrialError{"WRONG RESULT: " + *wrong};
    trial.verified = true;
    ++verifications_;
    quickest_verify_seconds_ = std::min(quickest_verify_seconds_, trial.verify_seconds);
  } catch (const TrialError& error) {
    trial.error = error;
  }
}

std::optional<std::string> Trials::mismatch(const Trial& trial, double limit) {
  return gpu_.measure({.step = Step::verify, .choices = {trial.choice}}, trial.cubins, limit).wrong;
}

/// An earlier candidate's stray writes may have hit the inputs or the reference, and then even one that is
/// known to be right fails.
bool Trials::operands_are_corrupt(double limit) {
  for (const Trial* control : ranked()) {
    if (control->verified) return mismatch(*control, limit + limit_seconds(*control)).has_value();
  }
  return false;
}

void Trials::race(const std::vector<Trial*>& finalists, RaceLength length) {
  const std::optional<TrialError> error = try_race(finalists, length);
  if (!error) return;

  // The error does not say which finalist caused it, so each runs alone.
  bool found_culprit = false;
  for (Trial* trial : finalists) {
    trial->error = finalists.size() == 1 ? error : try_race({trial}, length);
    if (trial->error) {
      found_culprit = true;
      log(*trial);
    }
  }
  if (found_culprit) return;
  if (const auto again = try_race(finalists, length)) {
    throw Error(ErrorCode::cuda, "the finalists fail together but not alone: " + again->reason);
  }
}

std::optional<TrialError> Trials::try_race(const std::vector<Trial*>& finalists, RaceLength length) {
  Request request{.step = Step::race, .length = length};
  CubinFutures cubins;
  double limit = 0;
  for (const Trial* trial : finalists) {
    request.choices.push_back(trial->choice);
    cubins.insert(cubins.end(), trial->cubins.begin(), trial->cubins.end());
    limit += limit_seconds(*trial);
  }
  try {
    const std::vector<Timing> timings = gpu_.measure(request, cubins, limit).timings;
    for (std::size_t i = 0; i < finalists.size(); ++i) {
      finalists[i]->final = {rounded(timings.at(i).us), rounded(timings[i].spread, 2)};
    }
    return std::nullopt;
  } catch (const TrialError& error) {
    return error;
  }
}

void Trials::log(const Trial& trial) {
  const std::string choice = to_text(trial.choice);
  if (trial.error) run_.reporter.warn(fmt::format("{}: {}: {}", shape_.name, choice, trial.error->reason));
  if (!run_.reporter.logs_timings()) return;

  Fields line{{"shape", shape_.name},           {"problem", shape_.problem.key()},
              {"gpu", gpu_.info().limits.name}, {"choice", choice},
              {"vendor", trial.is_vendor()},    {"estimate_us", rounded(trial.estimate_us)}};
  if (std::isfinite(trial.probe_us) && !trial.probe_is_stored) line.set("probe_us", rounded(trial.probe_us));
  if (trial.error) {
    line.set("failure", trial.error->reason);
  } else if (trial.final) {
    line.set("final_us", trial.final->us);
    line.set("spread", trial.final->spread);
  }
  line.set("verified", trial.verified);
  line.set("probe_seconds", rounded(trial.probe_seconds, 2));
  line.set("verify_seconds", rounded(trial.verify_seconds, 2));
  run_.reporter.log_timing(to_json_line(line));
}

}  // namespace shapetune::impl::tuning
