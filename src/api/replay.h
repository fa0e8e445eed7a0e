// Runs a Problem as a plan of the public interface, as the program that it stands for would.
#pragma once

#include "api/engine.h"

namespace shapetune::impl {

/// Plans at its first run, and again whenever the scalars change.
class Replay {
 public:
  Replay(std::shared_ptr<Engine> engine, Problem problem)
      : engine_(std::move(engine)), problem_(std::move(problem)) {}

  void operator()(const Buffers& buffers, cudaStream_t stream);

  /// That of the last run.
  const Resolved& resolved() const { return call_->prepared->resolved; }

 private:
  std::shared_ptr<Engine> engine_;
  Problem problem_;
  std::shared_ptr<const HeldCall> call_;
};

}  // namespace shapetune::impl
