// The candidates of one shape that have been proposed and are waiting to be compiled or measured.
#pragma once

#include <deque>
#include <set>

#include "core/operation.h"
#include "tune/search/bayesian_search.h"
#include "tune/worker/compile_pool.h"

namespace shapetune::impl::tuning {

struct Candidate {
  Choice choice;
  const Family* family = nullptr;
  double estimate_us = 0;
  CubinFutures cubins;
  std::optional<TrialError> error;  // it cannot run, or did not compile
};

/// It is made early, so that its first kernels compile while the GPU measures the shapes before it.
class CandidateQueue {
 public:
  /// `priority` is for the CompilePool. A Choice in `excluded` is never queued.
  CandidateQueue(Problem problem, GpuLimits gpu, CompilePool& compilers, std::int64_t priority,
                 const std::vector<Failure>& excluded);

  const CubinFutures& harness_cubins() const { return harness_cubins_; }

  /// Does nothing for a Choice that was pushed before, or that cannot run this Problem.
  void push(const Choice& choice);
  void push_again(const Choice& choice);
  /// Pushes every vendor call: those that the families list, and those `discovered` on the GPU.
  void push_vendors(const std::vector<Choice>& discovered);

  /// Pushes the lowest estimate of each family of ours that has had no Choice pushed, unless the cost model
  /// puts it far behind those. This is how a refresh lets a new family in.
  void push_best_of_other_families();

  /// Pushes `suggestions` and the search's first batch. Until then the only candidates are those pushed.
  void start_search(bool exhaustive, const std::vector<Choice>& suggestions);
  /// Pushes proposals until there are enough to keep the compilers busy.
  void refill();
  /// Infinity for one that failed.
  void report(const Choice& choice, double us);

  /// Drops the queued candidates of one family, and searches it no further.
  void abandon_family(std::string_view family);
  /// Proposes no more, and drops the queued candidates, or all but those that are being compiled.
  void end_search(bool keep_compiling);

  /// These are known once the search has started.
  std::size_t space_size() const { return space_size_; }
  /// Whether the search sees only a sample of a user's space. It then ends by climbing from its best Choice.
  bool is_sampled() const;

  std::size_t waiting() const { return waiting_.size(); }
  bool has_ready() const;
  /// The first candidate that has finished compiling. There must be one.
  Candidate take_ready();

 private:
  void propose_up_to(std::size_t count);

  Problem problem_;
  GpuLimits gpu_;
  CompilePool& compilers_;
  std::int64_t priority_;
  CubinFutures harness_cubins_;
  std::set<Choice> excluded_;
  std::set<Choice> pushed_;
  std::deque<Candidate> waiting_;
  std::optional<BayesianSearch> search_;
  std::size_t space_size_ = 0;
  std::map<Choice, double> reported_us_;
};

}  // namespace shapetune::impl::tuning
