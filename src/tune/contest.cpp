// Decides what is verified when, who reaches the final, and when the heats are over.
#include "tune/contest.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "store/merge.h"
#include "tune/verdict.h"

namespace shapetune::impl {
namespace {

/// Up to this cost a verification is done at once. Dearer ones wait for the final, which few reach.
constexpr double cheap_verify_seconds = 0.02;
constexpr double cheap_exhaustive_verify_seconds = 0.1;
/// A lead this large is verified at once whatever it costs, lest a wrong kernel steer the search.
constexpr double suspicious_lead = 1.5;

/// How far behind the best probe a candidate can be and still win the final.
constexpr double finalist_margin = 1.08;
constexpr double host_clock_finalist_margin = 1.5;
constexpr int most_finalists = 6;
constexpr int most_dear_finalists = 3;

/// In a refresh, a host copy that was this far behind and this slow is timed by a single call.
constexpr double straggler_ratio = 3;
constexpr double straggler_us = 5000;

constexpr int most_workers_lost_in_a_row = 4;
constexpr std::size_t longest_stored_reason = 300;

/// Leaves the final its part of a budget.
double heats_deadline_for(double deadline) {
  return deadline - std::clamp((deadline - now_seconds()) / 4, 0.0, 1.0);
}

/// A compiler's message can run to pages.
std::string abridged(std::string reason) {
  std::replace(reason.begin(), reason.end(), '\n', ' ');
  if (reason.size() <= longest_stored_reason) return reason;
  return reason.substr(0, reason.rfind(' ', longest_stored_reason)) + " ...";
}

bool any_failed(const std::vector<Trial*>& trials) {
  return std::any_of(trials.begin(), trials.end(), [](const Trial* t) { return t->setback.has_value(); });
}

}  // namespace

Contest::Contest(Task& task, RemoteGpu& gpu, CompilePool& compilers, Reporter& reporter,
                 const TuneOptions& options, const StopSignal& stop, Deadlines deadlines)
    : task_(task),
      lineup_(*task.lineup),
      gpu_(gpu),
      compilers_(compilers),
      reporter_(reporter),
      options_(options),
      stop_(stop),
      heats_deadlines_{heats_deadline_for(deadlines.share), heats_deadline_for(deadlines.cap)},
      trials_(task.shape, gpu, reporter, options.time_limit_seconds),
      searched_(!task.leaders_only) {
  if (task.previous) incumbent_ = task.previous->leaders.front().choice;
}

Entry Contest::run() {
  reporter_.progress(task_.shape.name, 0, 0);
  while (!all_done(lineup_.support())) await([&] { return all_done(lineup_.support()); });
  for (const Ticket& ticket : lineup_.support()) {
    if (ticket->setback) throw Error(ErrorCode::compile, "a checking kernel: " + ticket->setback->reason);
  }
  discovered_ = gpu_.open(task_.shape.problem, task_.shape.cache, lineup_.support());
  if (searched_) lineup_.enter_vendors(discovered_);

  while (true) {
    run_heats();
    const std::vector<Trial*> finalists = verified_finalists();
    require_incumbent();
    if (call_reserves()) continue;
    if (finalists.empty()) {
      const auto& all = trials_.all();
      throw Error(ErrorCode::cuda, all.empty() ? "every candidate has failed before"
                                               : fmt::format("none of {} candidates works; the first: {}",
                                                             all.size(), all.front().setback->reason));
    }
    race(finalists);
    if (!any_failed(finalists)) return entry_from(finalists);
  }
}

void Contest::await(const std::function<bool()>& ready) {
  stop_.throw_if_raised();
  compilers_.wait_briefly(ready);
}

void Contest::run_heats() {
  while (true) {
    // Whatever is ready is measured first, so that each proposal is made knowing as much as possible.
    if (!lineup_.has_ready()) lineup_.top_up();
    if (lineup_.waiting() > 0) watch_the_clock();
    if (lineup_.waiting() == 0) return;
    if (lineup_.has_ready()) {
      try_entrant(lineup_.take_ready());
    } else {
      await([&] { return lineup_.has_ready(); });
    }
  }
}

void Contest::watch_the_clock() {
  // Past its share a shape still waits for the kernels being compiled, rather than waste that work.
  const bool at_cap = now_seconds() > heats_deadlines_.cap;
  if (!searched_ || (!at_cap && now_seconds() <= heats_deadlines_.share)) return;
  if (at_cap) heats_deadlines_.cap = never;
  heats_deadlines_.share = never;
  out_of_time_ = true;
  lineup_.end_search(at_cap ? Lineup::Keep::nothing : Lineup::Keep::compiling);
  // However short the time, the result is no worse than the vendor's or the one it replaces.
  if (std::isinf(trials_.best_us(true))) lineup_.enter_vendors({});
  if (incumbent_) lineup_.enter(*incumbent_);
}

void Contest::try_entrant(Entrant entrant) {
  Trial& trial = trials_.add(std::move(entrant));
  if (!searched_) recall_time(trial);
  if (!trial.setback && !trial.probe_is_stored) trials_.probe(trial);
  if (!trial.setback && should_verify_now(trial)) trials_.verify(trial);
  trials_.publish(trial);
  learn_from(trial);
  const double best_us = std::min(trials_.best_us(true), trials_.best_us(false));
  reporter_.progress(task_.shape.name, candidates(), std::isfinite(best_us) ? best_us : 0);
}

/// In a refresh every stored leader is verified and raced, so a probe would decide nothing.
void Contest::recall_time(Trial& trial) const {
  std::vector<Ranked> stored = task_.previous->leaders;
  if (task_.previous->vendor) stored.push_back(*task_.previous->vendor);
  for (const Ranked& ranked : stored) {
    if (ranked.choice != trial.choice) continue;
    trial.probe_us = ranked.timing.us;
    trial.probe_is_stored = true;
  }
}

bool Contest::should_verify_now(const Trial& trial) const {
  if (trial.probe_is_stored) return true;
  const double cost = trials_.verify_seconds() + 2e-6 * trial.probe_us;  // it launches once for each pattern
  if (options_.exhaustive && cost <= cheap_exhaustive_verify_seconds) return true;
  if (trial.probe_us > trials_.hopeless_us(trial.is_vendor())) return false;
  return cost <= cheap_verify_seconds ||
         trial.probe_us * suspicious_lead < trials_.best_us(trial.is_vendor(), true);
}

void Contest::learn_from(const Trial& trial) {
  const std::optional<Setback>& setback = trial.setback;
  if (!setback) lineup_.report(trial.choice, trial.probe_us);
  if (setback && !setback->passing) lineup_.report(trial.choice, never);
  if (setback && setback->passing && retried_.insert(trial.choice).second) lineup_.enter_again(trial.choice);

  int& lost = workers_lost_in_a_row_[trial.choice.family];
  if (!setback) lost = 0;
  if (setback && setback->lost_worker && ++lost == most_workers_lost_in_a_row) {
    reporter_.warn(fmt::format("{}: {} candidates in a row of family {} faulted or hung; skipping the rest",
                               task_.shape.name, lost, trial.choice.family));
    lineup_.abandon_family(trial.choice.family);
    abandoned_a_family_ = true;
  }
}

/// Why each Choice is unmeasured whose last trial met with trouble that may pass.
std::map<Choice, std::string> Contest::unsettled() const {
  std::map<Choice, std::string> reasons;
  for (const Trial& trial : trials_.all()) {
    reasons.erase(trial.choice);
    if (trial.setback && trial.setback->passing) reasons.emplace(trial.choice, trial.setback->reason);
  }
  return reasons;
}

/// A good entry must not give way to whatever could run just now.
void Contest::require_incumbent() const {
  const std::map<Choice, std::string> reasons = unsettled();
  if (!incumbent_ || !reasons.contains(*incumbent_) || lineup_.waiting() > 0) return;
  throw Error(ErrorCode::cuda, "its entry is left as it was, since the stored winner cannot run just now: " +
                                   reasons.at(*incumbent_));
}

/// Enters whatever the final would otherwise lack, and says whether there was any.
bool Contest::call_reserves() {
  if (std::isinf(trials_.best_us(false))) {
    if (!searched_) {
      searched_ = true;
      lineup_.start_search(options_.exhaustive, {});
      lineup_.enter_vendors(discovered_);
    } else {
      lineup_.enter(task_.shape.problem.operation().general_choice(task_.shape.problem));
    }
  }
  if (std::isinf(trials_.best_us(true))) lineup_.enter_vendors(discovered_);
  return lineup_.waiting() > 0;
}

/// The best of each side, the incumbent, and those close enough to the best that a probe cannot tell.
std::vector<Trial*> Contest::shortlist() {
  const std::vector<Trial*> standing = trials_.standing();
  const double margin = gpu_.uses_host_clock() ? host_clock_finalist_margin : finalist_margin;
  const int places =
      trials_.verify_seconds() > cheap_exhaustive_verify_seconds ? most_dear_finalists : most_finalists;
  std::vector<Trial*> finalists;
  int own = 0;
  int vendors = 0;
  for (Trial* trial : standing) {
    int& taken = trial->is_vendor() ? vendors : own;
    const bool is_close = trial->probe_us <= standing.front()->probe_us * margin;
    // A verified runner-up costs little, and stands in if the winner is ever refused.
    const bool is_spare =
        taken == 1 && trial->verified && !trial->is_vendor() && trial->probe_us <= trials_.hopeless_us(false);
    if (taken == 0 || trial->choice == incumbent_ || trial->probe_is_stored || is_spare ||
        (is_close && taken < (trial->is_vendor() ? places / 2 : places))) {
      finalists.push_back(trial);
      ++taken;
    }
  }
  return finalists;
}

std::vector<Trial*> Contest::verified_finalists() {
  while (true) {
    std::vector<Trial*> finalists = shortlist();
    const auto unproven =
        std::find_if(finalists.begin(), finalists.end(), [](const Trial* trial) { return !trial->verified; });
    if (unproven == finalists.end()) return finalists;
    Trial& trial = **unproven;
    trials_.verify(trial);
    if (trial.setback) {
      trials_.publish(trial);
      learn_from(trial);
    }
  }
}

/// `finalists` has the best probe first.
void Contest::race(const std::vector<Trial*>& finalists) {
  if (searched_) return trials_.race(finalists, RaceLength::full);
  const double far_us = std::max(straggler_ratio * finalists.front()->probe_us, straggler_us);
  std::vector<Trial*> pack, stragglers;
  for (Trial* trial : finalists) {
    (gpu_.uses_host_clock() && trial->probe_us > far_us ? stragglers : pack).push_back(trial);
  }
  trials_.race(pack, RaceLength::brief);
  if (stragglers.empty() || any_failed(pack)) return;
  trials_.race(stragglers, RaceLength::single);
  if (any_failed(stragglers)) return;
  // An upgrade may have made one a rival, and a single call must not decide that.
  const auto has_caught_up = [&](const Trial* trial) {
    return trial->final->us < 2 * pack.front()->final->us;
  };
  if (std::any_of(stragglers.begin(), stragglers.end(), has_caught_up)) {
    trials_.race(finalists, RaceLength::brief);
  }
}

Entry Contest::entry_from(const std::vector<Trial*>& finalists) {
  std::vector<Finisher> finishers;
  for (const Trial* trial : finalists) {
    trials_.publish(*trial);
    finishers.push_back({{trial->choice, *trial->final}, trial->family->kind()});
  }
  Verdict verdict = decide(std::move(finishers), incumbent_, gpu_.uses_host_clock());

  Entry entry{.problem = task_.shape.problem.fields(),
              .name = task_.shape.name,
              .leaders = std::move(verdict.leaders),
              .vendor = std::move(verdict.vendor),
              .failures = task_.known_failures,
              .cache = task_.shape.cache,
              .host_clock = gpu_.uses_host_clock(),
              .measured_at = std::time(nullptr),
              .surroundings = gpu_.surroundings(task_.shape.problem)};
  const auto is_incumbent = [&](const Trial* trial) { return trial->choice == incumbent_; };
  entry.search = depth(entry, std::any_of(finalists.begin(), finalists.end(), is_incumbent));
  // Without this the old entry would stay, if its search was the deeper (store/merge.h).
  if (const auto objection =
          incumbent_ ? judge(task_.shape.problem, *incumbent_, gpu_.info().limits) : std::nullopt) {
    entry.failures.push_back({*incumbent_, abridged(*objection)});
  }
  for (const Trial& trial : trials_.all()) {
    if (trial.setback && !trial.setback->passing) {
      entry.failures.push_back({trial.choice, abridged(trial.setback->reason)});
    }
  }
  return entry;
}

Search Contest::depth(const Entry& entry, bool incumbent_ran) const {
  const std::optional<Entry>& previous = task_.previous;
  if (!searched_) return previous->search;
  Search reached = options_.exhaustive && !abandoned_a_family_ ? Search::exhaustive : Search::guided;
  if (out_of_time_ || !unsettled().empty()) reached = Search::partial;
  // The winner is no worse than the incumbent, so the depth that found that one still stands.
  const bool inherits = incumbent_ran && have_like_conditions(*previous, entry);
  return inherits ? std::max(reached, previous->search) : reached;
}

}  // namespace shapetune::impl
