// Runs a Problem through the public interface, as the program that it stands for would.
#pragma once

#include <functional>
#include <optional>

#include "core/operation.h"
#include "shapetune/dispatcher.h"

namespace shapetune::impl {

/// Plans at its first run, and again whenever alpha or beta changes.
class Replay {
 public:
  Replay(Dispatcher dispatcher, Problem problem)
      : dispatcher_(std::move(dispatcher)), problem_(std::move(problem)) {}

  void operator()(const Buffers& buffers, CUstream_st* stream);

  /// That of the last run.
  const shapetune::Plan& plan() const { return plan_.value(); }

 private:
  void make_plan(const Buffers& buffers);

  Dispatcher dispatcher_;
  Problem problem_;
  MatmulOptions options_;
  std::optional<shapetune::Plan> plan_;
  std::function<void(const Buffers&, CUstream_st*)> run_;
};

}  // namespace shapetune::impl
