// Tunes one shape: heats in which each candidate is probed, then a final among the verified best.
#pragma once

#include <map>
#include <set>

#include "tune/task.h"
#include "tune/trials.h"

namespace shapetune::impl {

class Contest {
 public:
  /// The task must have its Lineup.
  Contest(Task& task, RemoteGpu& gpu, CompilePool& compilers, Reporter& reporter, const TuneOptions& options,
          const StopSignal& stop, Deadlines deadlines);

  /// Throws Error if the shape or its stored winner cannot be measured or no candidate is right, and Stopped.
  Entry run();

  int candidates() const { return static_cast<int>(trials_.all().size()); }

 private:
  void await(const std::function<bool()>& ready);
  void run_heats();
  void watch_the_clock();
  void try_entrant(Entrant entrant);
  void recall_time(Trial& trial) const;
  bool should_verify_now(const Trial& trial) const;
  void learn_from(const Trial& trial);
  std::map<Choice, std::string> unsettled() const;
  void require_incumbent() const;
  bool call_reserves();
  std::vector<Trial*> shortlist();
  std::vector<Trial*> verified_finalists();
  void race(const std::vector<Trial*>& finalists);
  Entry entry_from(const std::vector<Trial*>& finalists);
  Search depth(const Entry& entry, bool incumbent_ran) const;

  Task& task_;
  Lineup& lineup_;
  RemoteGpu& gpu_;
  CompilePool& compilers_;
  Reporter& reporter_;
  const TuneOptions& options_;
  const StopSignal& stop_;
  Deadlines heats_deadlines_;
  Trials trials_;
  std::optional<Choice> incumbent_;
  std::vector<Choice> discovered_;
  std::set<Choice> retried_;
  std::map<std::string, int> workers_lost_in_a_row_;  // by family
  bool searched_ = false;
  bool out_of_time_ = false;
  bool abandoned_a_family_ = false;
};

}  // namespace shapetune::impl
