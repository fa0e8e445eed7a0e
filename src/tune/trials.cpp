// Runs each step under a time limit that fits the shape.
#include "tune/trials.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace shapetune::impl {
namespace {

constexpr double hopeless_ratio = 1.5;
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

Trials::Trials(const Shape& shape, RemoteGpu& gpu, Reporter& reporter, double time_limit_seconds)
    : shape_(shape), gpu_(gpu), reporter_(reporter), time_limit_seconds_(time_limit_seconds) {}

Trial& Trials::add(Entrant entrant) { return trials_.emplace_back(Trial{std::move(entrant)}); }

std::vector<Trial*> Trials::standing() {
  std::vector<Trial*> standing;
  for (Trial& trial : trials_) {
    if (!trial.setback) standing.push_back(&trial);
  }
  std::stable_sort(standing.begin(), standing.end(),
                   [](const Trial* x, const Trial* y) { return x->probe_us < y->probe_us; });
  return standing;
}

double Trials::best_us(bool vendor, bool verified_only) const {
  double best = never;
  for (const Trial& trial : trials_) {
    if (trial.setback || trial.is_vendor() != vendor || (verified_only && !trial.verified)) continue;
    best = std::min(best, trial.probe_us);
  }
  return best;
}

double Trials::hopeless_us(bool vendor) const {
  return best_us(vendor) * hopeless_ratio + single_launch_slack_us;
}

double Trials::limit_seconds(const Trial& trial) const {
  double expected_us = trial.probe_us;
  if (std::isinf(expected_us)) expected_us = std::min(best_us(true), best_us(false));
  if (std::isinf(expected_us)) expected_us = trial.estimate_us;
  return time_limit_seconds_ * (trial.is_vendor() ? vendor_allowance : 1) +
         launches_allowed * expected_us * 1e-6;
}

void Trials::probe(Trial& trial) {
  try {
    trial.probe_us =
        gpu_.probe(trial.choice, trial.cubins, hopeless_us(trial.is_vendor()), limit_seconds(trial));
    trial.probe_seconds = gpu_.last_step_seconds();
  } catch (const CandidateFailed& failed) {
    trial.setback = failed.setback;
  }
}

void Trials::verify(Trial& trial) {
  const double limit = limit_seconds(trial) + (verifications_ > 0 ? 4 * quickest_verify_seconds_ : 0);
  try {
    std::optional<std::string> wrong = gpu_.verify(trial.choice, trial.cubins, limit);
    trial.verify_seconds = gpu_.last_step_seconds();
    if (wrong && bench_is_spoiled(limit)) {
      gpu_.reopen();
      wrong = gpu_.verify(trial.choice, trial.cubins, limit);
    }
    if (wrong) throw CandidateFailed{{"WRONG RESULT: " + *wrong}};
    trial.verified = true;
    ++verifications_;
    quickest_verify_seconds_ = std::min(quickest_verify_seconds_, trial.verify_seconds);
  } catch (const CandidateFailed& failed) {
    trial.setback = failed.setback;
  }
}

/// An earlier candidate's stray writes may have hit the inputs or the reference, and then even one that is
/// known to be right fails.
bool Trials::bench_is_spoiled(double limit) {
  for (const Trial* witness : standing()) {
    if (witness->verified) {
      return gpu_.verify(witness->choice, witness->cubins, limit + limit_seconds(*witness)).has_value();
    }
  }
  return false;
}

void Trials::race(const std::vector<Trial*>& finalists, RaceLength length) {
  const std::optional<Setback> setback = try_race(finalists, length);
  if (!setback) return;

  // Nothing says which of them did it, so each runs alone.
  bool found_culprit = false;
  for (Trial* trial : finalists) {
    trial->setback = finalists.size() == 1 ? setback : try_race({trial}, length);
    if (trial->setback) {
      found_culprit = true;
      publish(*trial);
    }
  }
  if (found_culprit) return;
  if (const auto again = try_race(finalists, length)) {
    throw Error(ErrorCode::cuda, "the finalists fail together but not alone: " + again->reason);
  }
}

std::optional<Setback> Trials::try_race(const std::vector<Trial*>& finalists, RaceLength length) {
  std::vector<Choice> choices;
  Tickets cubins;
  double limit = 0;
  for (const Trial* trial : finalists) {
    choices.push_back(trial->choice);
    cubins.insert(cubins.end(), trial->cubins.begin(), trial->cubins.end());
    limit += limit_seconds(*trial);
  }
  try {
    const std::vector<Timing> timings = gpu_.race(choices, cubins, length, limit);
    for (std::size_t i = 0; i < finalists.size(); ++i) {
      finalists[i]->final = {rounded(timings.at(i).us), rounded(timings[i].spread, 2)};
    }
    return std::nullopt;
  } catch (const CandidateFailed& failed) {
    return failed.setback;
  }
}

void Trials::publish(const Trial& trial) {
  const std::string choice = to_text(trial.choice);
  if (trial.setback) reporter_.warn(fmt::format("{}: {}: {}", shape_.name, choice, trial.setback->reason));
  if (!reporter_.logs_timings()) return;

  Fields line{{"shape", shape_.name},           {"problem", shape_.problem.key()},
              {"gpu", gpu_.info().limits.name}, {"choice", choice},
              {"vendor", trial.is_vendor()},    {"estimate_us", rounded(trial.estimate_us)}};
  if (std::isfinite(trial.probe_us) && !trial.probe_is_stored) line.set("probe_us", rounded(trial.probe_us));
  if (trial.setback) {
    line.set("failure", trial.setback->reason);
  } else if (trial.final) {
    line.set("final_us", trial.final->us);
    line.set("spread", trial.final->spread);
  }
  line.set("verified", trial.verified);
  line.set("probe_seconds", rounded(trial.probe_seconds, 2));
  line.set("verify_seconds", rounded(trial.verify_seconds, 2));
  reporter_.log_timing(line);
}

}  // namespace shapetune::impl
