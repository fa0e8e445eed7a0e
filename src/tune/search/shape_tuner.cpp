// Decides when a candidate is verified, when screening ends, and which candidates are raced.
#include "tune/search/shape_tuner.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "core/take_until.h"
#include "core/user_kernel.h"
#include "dispatch/staleness.h"
#include "tune/search/leaders.h"
#include "tune/search/user_kernel_checks.h"

namespace shapetune::impl::tuning {
namespace {

/// Up to this cost a verification is done at once. A costlier one is kept for the finalists.
constexpr double cheap_verify_seconds = 0.02;
constexpr double cheap_exhaustive_verify_seconds = 0.1;
/// A lead this large is verified at once whatever it costs, so that a wrong kernel cannot mislead the search.
constexpr double suspicious_lead = 1.5;

/// How far behind the best probe a candidate can be and still win the race.
constexpr double finalist_margin = 1.08;
constexpr double host_clock_finalist_margin = 1.5;
constexpr int most_finalists = 6;
constexpr int most_costly_finalists = 3;

/// In a refresh, a host copy that was this far behind and this slow is timed by a single call.
constexpr double straggler_ratio = 3;
constexpr double straggler_us = 5000;

constexpr int most_workers_lost_in_a_row = 4;
/// A user's kernel has only one family, and half of its settings may fault.
constexpr int most_workers_lost_to_a_user = 24;
constexpr std::size_t longest_stored_reason = 300;

/// Leaves a quarter of the time, and a second at most, for the race.
double screening_deadline(double deadline) {
  return deadline - std::clamp((deadline - now_seconds()) / 4, 0.0, 1.0);
}

/// A compiler's message can be pages long. Its indented lines quote the source, which a database must not
/// hold.
std::string abridged(std::string_view message) {
  std::string reason(take_until(message, '\n'));
  while (!message.empty()) {
    const std::string_view line = take_until(message, '\n');
    if (!line.empty() && line.front() != ' ' && line.front() != '\t') (reason += ' ') += line;
  }
  if (reason.size() <= longest_stored_reason) return reason;
  return reason.substr(0, reason.rfind(' ', longest_stored_reason)) + " ...";
}

bool any_failed(const std::vector<Trial*>& trials) {
  return std::ranges::any_of(trials, [](const Trial* trial) { return trial->error.has_value(); });
}

class ShapeTuner {
 public:
  ShapeTuner(RunContext& run, CompilePool& compilers, RemoteGpu& gpu, Task& task, Deadlines deadlines)
      : run_(run),
        compilers_(compilers),
        gpu_(gpu),
        task_(task),
        screening_deadlines_{screening_deadline(deadlines.soft), screening_deadline(deadlines.hard)} {
    if (task.previous) incumbent_ = task.previous->leaders.front().choice;
  }

  Entry run() {
    run_.reporter.progress(task_.shape.name, 0, 0);
    while (!all_done(queue_.harness_cubins())) await([&] { return all_done(queue_.harness_cubins()); });
    for (const CubinFuture& future : queue_.harness_cubins()) {
      if (!future->error) continue;
      throw Error(ErrorCode::compile,
                  (future->kernel.is_ours() ? "a checking kernel: " : "") + future->error->reason);
    }
    discovered_ = gpu_.open(task_.shape.problem, task_.shape.cache, queue_.harness_cubins());
    user_checks_.require_baseline();
    if (searched_) queue_.push_vendors(discovered_);
    if (run_.options.exhaustive && queue_.is_sampled()) {
      run_.reporter.warn(fmt::format("{}: too many settings are valid to time them all; it takes {} of them",
                                     task_.shape.name, queue_.space_size()));
    }

    while (true) {
      screen();
      const std::vector<Trial*> finalists = verified_finalists();
      require_incumbent();
      if (queue_fallbacks()) continue;
      if (finalists.empty()) {
        const auto& all = trials_.all();
        throw Error(ErrorCode::cuda, all.empty() ? "every candidate has failed before"
                                                 : fmt::format("none of {} candidates works; the first: {}",
                                                               all.size(), all.front().error->reason));
      }
      if (!pass_on_ragged_sizes(finalists)) continue;
      race(finalists);
      if (!any_failed(finalists)) return entry_from(finalists);
    }
  }

 private:
  void await(const std::function<bool()>& ready) {
    run_.stop.throw_if_raised();
    compilers_.wait_briefly(ready);
  }

  void screen() {
    while (true) {
      // Whatever is ready is measured first, so that each proposal can use its result.
      if (!queue_.has_ready()) queue_.refill();
      if (queue_.waiting() > 0) check_deadlines();
      if (queue_.waiting() == 0) return;
      if (queue_.has_ready()) {
        run_trial(queue_.take_ready());
      } else {
        await([&] { return queue_.has_ready(); });
      }
    }
  }

  void check_deadlines() {
    // Past the soft deadline a shape still waits for the kernels being compiled, rather than waste that work.
    const bool past_hard = now_seconds() > screening_deadlines_.hard;
    if (!searched_ || (!past_hard && now_seconds() <= screening_deadlines_.soft)) return;
    if (past_hard) screening_deadlines_.hard = never;
    screening_deadlines_.soft = never;
    out_of_time_ = true;
    queue_.end_search(/*keep_compiling=*/!past_hard);
    // However short the time, the result is no worse than the vendor's, the quick choice or the one it
    // replaces.
    if (std::isinf(trials_.best_us(true))) queue_.push_vendors({});
    const Problem& problem = task_.shape.problem;
    for (const Choice& choice : problem.operation().quick_choices(problem, gpu_.info().limits))
      queue_.push(choice);
    if (incumbent_) queue_.push(*incumbent_);
  }

  void run_trial(Candidate candidate) {
    Trial& trial = trials_.add(std::move(candidate));
    ++task_.trials;
    if (!searched_) use_stored_time(trial);
    if (!trial.error && !trial.probe_is_stored) trials_.probe(trial);
    if (!trial.error && should_verify_now(trial)) trials_.verify(trial);
    trials_.log(trial);
    learn_from(trial);
    const double best_us = std::min(trials_.best_us(true), trials_.best_us(false));
    run_.reporter.progress(task_.shape.name, task_.trials, std::isfinite(best_us) ? best_us : 0);
  }

  /// In a refresh every stored leader is verified and raced, so a probe would change nothing.
  void use_stored_time(Trial& trial) const {
    std::vector<Ranked> stored = task_.previous->leaders;
    if (task_.previous->vendor) stored.push_back(*task_.previous->vendor);
    for (const Ranked& ranked : stored) {
      if (ranked.choice != trial.choice) continue;
      trial.probe_us = ranked.timing.us;
      trial.probe_is_stored = true;
    }
  }

  bool should_verify_now(const Trial& trial) const {
    if (trial.probe_is_stored) return true;
    const double cost =
        trials_.verify_seconds() + 2e-6 * trial.probe_us;  // a verification launches twice at least
    if (run_.options.exhaustive && cost <= cheap_exhaustive_verify_seconds) return true;
    if (trial.probe_us > trials_.cutoff_us(trial.is_vendor())) return false;
    return cost <= cheap_verify_seconds ||
           trial.probe_us * suspicious_lead < trials_.best_us(trial.is_vendor(), true);
  }

  void learn_from(const Trial& trial) {
    const std::optional<TrialError>& error = trial.error;
    if (!error) queue_.report(trial.choice, trial.probe_us);
    if (error && !error->transient) queue_.report(trial.choice, never);
    if (error && error->transient && retried_.insert(trial.choice).second) queue_.push_again(trial.choice);

    int& lost = workers_lost_in_a_row_[trial.choice.family];
    if (!error) lost = 0;
    const bool is_users = as_user_kernel(task_.shape.problem.operation()) != nullptr;
    if (error && error->lost_worker &&
        ++lost == (is_users ? most_workers_lost_to_a_user : most_workers_lost_in_a_row)) {
      run_.reporter.warn(
          fmt::format("{}: {} candidates in a row of family {} faulted or hung; skipping the rest",
                      task_.shape.name, lost, trial.choice.family));
      queue_.abandon_family(trial.choice.family);
      abandoned_a_family_ = true;
    }
  }

  /// Keeps a good entry from being replaced because its winner met a transient error.
  void require_incumbent() const {
    const std::map<Choice, std::string> reasons = trials_.transient_errors();
    if (!incumbent_ || !reasons.contains(*incumbent_) || queue_.waiting() > 0) return;
    throw Error(ErrorCode::cuda,
                "its entry is left as it was, since the stored winner cannot run just now: " +
                    reasons.at(*incumbent_));
  }

  /// Queues more candidates if no kernel of ours, or no vendor call, has worked. True if any is waiting.
  bool queue_fallbacks() {
    if (std::isinf(trials_.best_us(false))) {
      if (!searched_) {
        searched_ = true;
        queue_.start_search(run_.options.exhaustive, {});
        queue_.push_vendors(discovered_);
      } else {
        queue_.push(task_.shape.problem.operation().general_choice(task_.shape.problem));
      }
    }
    if (std::isinf(trials_.best_us(true))) queue_.push_vendors(discovered_);
    return queue_.waiting() > 0;
  }

  /// Our best, the vendor's best, the incumbent, and those within a probe's error of the best.
  std::vector<Trial*> shortlist() {
    const std::vector<Trial*> ranked = trials_.ranked();
    const double margin = gpu_.uses_host_clock() ? host_clock_finalist_margin : finalist_margin;
    const int places =
        trials_.verify_seconds() > cheap_exhaustive_verify_seconds ? most_costly_finalists : most_finalists;
    std::vector<Trial*> finalists;
    int own = 0;
    int vendors = 0;
    for (Trial* trial : ranked) {
      int& taken = trial->is_vendor() ? vendors : own;
      const bool is_close = trial->probe_us <= ranked.front()->probe_us * margin;
      // A verified runner-up costs little, and is used if the winner ever becomes invalid.
      const bool is_runner_up =
          taken == 1 && trial->verified && !trial->is_vendor() && trial->probe_us <= trials_.cutoff_us(false);
      if (taken == 0 || trial->choice == incumbent_ || trial->probe_is_stored || is_runner_up ||
          (is_close && taken < (trial->is_vendor() ? places / 2 : places))) {
        finalists.push_back(trial);
        ++taken;
      }
    }
    return finalists;
  }

  std::vector<Trial*> verified_finalists() {
    while (true) {
      std::vector<Trial*> finalists = shortlist();
      const auto unverified = std::ranges::find(finalists, false, &Trial::verified);
      if (unverified == finalists.end()) return finalists;
      Trial& trial = **unverified;
      trials_.verify(trial);
      if (trial.error) {
        trials_.log(trial);
        learn_from(trial);
      }
    }
  }

  bool pass_on_ragged_sizes(const std::vector<Trial*>& finalists) {
    user_checks_.check_ragged(finalists);
    for (const Trial* trial : finalists) {
      if (!trial->error) continue;
      trials_.log(*trial);
      learn_from(*trial);
    }
    return !any_failed(finalists);
  }

  /// `finalists` has the best probe first.
  void race(const std::vector<Trial*>& finalists) {
    if (searched_) return trials_.race(finalists, RaceLength::full);
    const double straggler_from_us = std::max(straggler_ratio * finalists.front()->probe_us, straggler_us);
    std::vector<Trial*> launchers, stragglers;
    for (Trial* trial : finalists) {
      (gpu_.uses_host_clock() && trial->probe_us > straggler_from_us ? stragglers : launchers)
          .push_back(trial);
    }
    trials_.race(launchers, RaceLength::brief);
    if (stragglers.empty() || any_failed(launchers)) return;
    trials_.race(stragglers, RaceLength::single);
    if (any_failed(stragglers)) return;
    // An upgrade may have made one competitive, and a single call is too noisy to rank it.
    const auto has_caught_up = [&](const Trial* trial) {
      return trial->final->us < 2 * launchers.front()->final->us;
    };
    if (std::ranges::any_of(stragglers, has_caught_up)) trials_.race(finalists, RaceLength::brief);
  }

  Entry entry_from(const std::vector<Trial*>& finalists) {
    std::vector<Finalist> results;
    for (const Trial* trial : finalists) {
      trials_.log(*trial);
      results.push_back({{trial->choice, *trial->final}, trial->family->kind()});
    }
    Ranking ranking = rank_finalists(std::move(results), incumbent_, gpu_.uses_host_clock());

    Entry entry{.problem = task_.shape.problem.fields(),
                .name = task_.shape.name,
                .leaders = std::move(ranking.leaders),
                .vendor = std::move(ranking.vendor),
                .failures = task_.known_failures,
                .cache = task_.shape.cache,
                .host_clock = gpu_.uses_host_clock(),
                .measured_at = std::time(nullptr),
                .provenance = gpu_.provenance(task_.shape.problem)};
    entry.provenance.kernels = recipe_hashes(task_.shape.problem, entry.leaders, gpu_.info().limits);
    const auto is_incumbent = [&](const Trial* trial) { return trial->choice == incumbent_; };
    entry.search = depth(entry, std::ranges::any_of(finalists, is_incumbent));
    // Recording an invalid incumbent as failed lets this entry replace a deeper search's (store/database.h).
    if (const auto objection =
            incumbent_ ? why_invalid(task_.shape.problem, *incumbent_, gpu_.info().limits) : std::nullopt) {
      entry.failures.push_back({*incumbent_, abridged(*objection)});
    }
    for (const Trial& trial : trials_.all()) {
      if (trial.error && !trial.error->transient) {
        entry.failures.push_back({trial.choice, abridged(trial.error->reason)});
      }
    }
    return entry;
  }

  Search depth(const Entry& entry, bool incumbent_ran) const {
    const std::optional<Entry>& previous = task_.previous;
    if (!searched_) return previous->search;
    const bool saw_all = !abandoned_a_family_ && !queue_.is_sampled();
    Search reached = run_.options.exhaustive && saw_all ? Search::exhaustive : Search::guided;
    if (out_of_time_ || !trials_.transient_errors().empty()) reached = Search::partial;
    // The winner is no worse than the incumbent, so the depth that found that one still stands.
    const bool inherits = incumbent_ran && have_like_conditions(*previous, entry);
    return inherits ? std::max(reached, previous->search) : reached;
  }

  RunContext& run_;
  CompilePool& compilers_;
  RemoteGpu& gpu_;
  Task& task_;
  Deadlines screening_deadlines_;
  CandidateQueue& queue_ = *task_.queue;
  Trials trials_{run_, task_.shape, gpu_};
  UserKernelChecks user_checks_{run_, compilers_, gpu_, task_.shape};
  std::optional<Choice> incumbent_;  // the stored winner
  std::vector<Choice> discovered_;
  std::set<Choice> retried_;
  std::map<std::string, int> workers_lost_in_a_row_;  // by family
  bool searched_ = !task_.leaders_only;
  bool out_of_time_ = false;
  bool abandoned_a_family_ = false;
};

}  // namespace

Entry tune_shape(RunContext& run, CompilePool& compilers, RemoteGpu& gpu, Task& task, Deadlines deadlines) {
  return ShapeTuner(run, compilers, gpu, task, deadlines).run();
}

}  // namespace shapetune::impl::tuning
