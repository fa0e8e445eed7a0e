// The record of one shape's candidates, and the steps that add to it: probe, verify and race.
#pragma once

#include <deque>

#include "store/config.h"
#include "tune/search/candidate_queue.h"
#include "tune/worker/remote_gpu.h"

namespace shapetune::impl::tuning {

struct Trial : Candidate {
  double probe_us = never;
  bool probe_is_stored = false;  // `probe_us` is the stored entry's time
  bool verified = false;
  std::optional<Timing> final;
  double probe_seconds = 0;  // what these steps cost the run
  double verify_seconds = 0;

  bool is_vendor() const { return family->is_vendor(); }
};

/// A step that fails sets the `error` of its Trial. Members throw only what ends the whole shape.
class Trials {
 public:
  /// `gpu` must have the shape open.
  Trials(RunContext& run, const Shape& shape, RemoteGpu& gpu) : run_(run), shape_(shape), gpu_(gpu) {}

  /// The reference stays valid.
  Trial& add(Candidate candidate) { return trials_.emplace_back(Trial{std::move(candidate)}); }
  const std::deque<Trial>& all() const { return trials_; }
  /// Those with a time and no error, fastest first.
  std::vector<Trial*> ranked();
  /// The reason for each Choice whose last trial ended in a transient error.
  std::map<Choice, std::string> transient_errors() const;

  /// The best probe among the vendor's calls, or among our own; infinite if there is none.
  double best_us(bool vendor, bool verified_only = false) const;
  /// A candidate slower than this is pruned: it cannot become the vendor's best, or our best.
  double cutoff_us(bool vendor) const;
  /// The least that a verification costs; 0 until known, since the first includes the reference.
  double verify_seconds() const { return verifications_ < 2 ? 0 : quickest_verify_seconds_; }

  void probe(Trial& trial);
  void verify(Trial& trial);
  /// Gives each a final time, or else at least one of them an error.
  void race(const std::vector<Trial*>& finalists, RaceLength length);

  /// Writes its line in the timings file, and warns if it has failed.
  void log(const Trial& trial);

 private:
  double limit_seconds(const Trial& trial) const;
  std::optional<std::string> mismatch(const Trial& trial, double limit);
  bool operands_are_corrupt(double limit);
  std::optional<TrialError> try_race(const std::vector<Trial*>& finalists, RaceLength length);

  RunContext& run_;
  const Shape& shape_;
  RemoteGpu& gpu_;
  std::deque<Trial> trials_;
  int verifications_ = 0;
  double quickest_verify_seconds_ = never;
};

}  // namespace shapetune::impl::tuning
