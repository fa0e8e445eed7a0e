// The candidates of one shape on their way to the GPU: proposed, then compiled.
#pragma once

#include <deque>
#include <set>

#include "core/operation.h"
#include "tune/compile_pool.h"
#include "tune/search.h"

namespace shapetune::impl {

struct Entrant {
  Choice choice;
  const Family* family = nullptr;
  double estimate_us = 0;
  Tickets cubins;
  std::optional<Setback> setback;  // it cannot run, or did not compile
};

/// Made some shapes ahead of its turn, so that its first kernels compile while the GPU measures others.
class Lineup {
 public:
  /// `turn` is the shape's place in the run. Nothing `barred` is ever entered.
  Lineup(Problem problem, GpuLimits gpu, CompilePool& compilers, std::int64_t turn,
         const std::vector<Failure>& barred);

  /// The Workbench's own kernels.
  const Tickets& support() const { return support_; }

  /// Does nothing for a Choice that was entered before, or that cannot run this Problem.
  void enter(const Choice& choice);
  void enter_again(const Choice& choice);
  /// Enters every vendor call: those that the families list, and those that the GPU did.
  void enter_vendors(const std::vector<Choice>& discovered);

  /// Enters `suggestions` and the search's opening. Until then the only candidates are those entered.
  void start_search(bool exhaustive, const std::vector<Choice>& suggestions);
  /// Enters proposals until there are enough in hand to keep the compilers busy.
  void top_up();
  /// Infinity for one that failed.
  void report(const Choice& choice, double us);

  /// Forgets the waiting entrants of one family, and searches it no further.
  void abandon_family(std::string_view family);
  /// Proposes no more, and forgets the waiting entrants.
  enum class Keep { nothing, compiling };
  void end_search(Keep keep);

  std::size_t waiting() const { return waiting_.size(); }
  bool has_ready() const;
  /// The first entrant whose compiling is over. There must be one.
  Entrant take_ready();

 private:
  void propose_up_to(std::size_t count);

  Problem problem_;
  GpuLimits gpu_;
  CompilePool& compilers_;
  std::int64_t turn_;
  Tickets support_;
  std::set<Choice> barred_;
  std::set<Choice> entered_;
  std::deque<Entrant> waiting_;
  std::optional<ChoiceSearch> search_;
};

}  // namespace shapetune::impl
