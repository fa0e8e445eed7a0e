// The record of one shape's candidates, and the steps that add to it: probe, verify and race.
#pragma once

#include <deque>

#include "store/config.h"
#include "tune/lineup.h"
#include "tune/remote_gpu.h"
#include "tune/reporter.h"

namespace shapetune::impl {

struct Trial : Entrant {
  double probe_us = never;
  bool probe_is_stored = false;  // an entry's time stands in for it
  bool verified = false;
  std::optional<Timing> final;
  double probe_seconds = 0;  // what these steps cost the run
  double verify_seconds = 0;

  bool is_vendor() const { return family->is_vendor(); }
};

/// A step that goes wrong leaves a setback in its Trial. Members throw only what ends the whole shape.
class Trials {
 public:
  /// `gpu` must have the shape open.
  Trials(const Shape& shape, RemoteGpu& gpu, Reporter& reporter, double time_limit_seconds);

  /// The reference stays valid.
  Trial& add(Entrant entrant);
  const std::deque<Trial>& all() const { return trials_; }
  /// Those with a time and no setback, fastest first.
  std::vector<Trial*> standing();

  /// The best probe among the vendor's calls, or among our own; infinite if there is none.
  double best_us(bool vendor, bool verified_only = false) const;
  /// Past this a candidate cannot become the best of its side.
  double hopeless_us(bool vendor) const;
  /// The least that a verification costs; 0 until known, since the first includes the reference.
  double verify_seconds() const { return verifications_ < 2 ? 0 : quickest_verify_seconds_; }

  void probe(Trial& trial);
  void verify(Trial& trial);
  /// Gives each a final time, or else at least one of them a setback.
  void race(const std::vector<Trial*>& finalists, RaceLength length);

  /// Writes its line in the timings file, and warns if it has failed.
  void publish(const Trial& trial);

 private:
  double limit_seconds(const Trial& trial) const;
  bool bench_is_spoiled(double limit);
  std::optional<Setback> try_race(const std::vector<Trial*>& finalists, RaceLength length);

  const Shape& shape_;
  RemoteGpu& gpu_;
  Reporter& reporter_;
  double time_limit_seconds_;
  std::deque<Trial> trials_;
  int verifications_ = 0;
  double quickest_verify_seconds_ = never;
};

}  // namespace shapetune::impl
