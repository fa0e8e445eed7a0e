// What is behind a Dispatcher: prepares each distinct call once, and launches it.
#pragma once

#include <memory>
#include <optional>
#include "api/request.h"
#include "api/shape_collector.h"
#include "dispatch/call_counts.h"
#include "dispatch/plan_cache.h"
#include "dispatch/resolver.h"

namespace shapetune::impl {

struct Prepared {
  PointerCheck check;
  Binding binding;
  Resolved resolved;  // without a Plan when the output is empty
  CallCounts::Counter* calls = nullptr;
  std::optional<Problem> problem;  // set along with the collector, for a call that can be tuned
  ShapeCollector* collector = nullptr;

  /// `layouts` is any Request with the Signature that this was prepared for.
  void launch(const Request& layouts, const Pointers& pointers, cudaStream_t stream, void* workspace) const;
};

/// Thread-safe.
class Engine {
 public:
  explicit Engine(const DispatcherOptions& options = {});

  const Settings& settings() const { return settings_; }

  /// Each view's memory kind is known. See Occasion for `is_set_up`.
  std::shared_ptr<const Prepared> prepare(const Request& request, const Context& context,
                                          bool is_set_up = false);
  void run(const Request& request, cudaStream_t stream);
  /// Runs a call only if a kernel of ours is expected to beat the vendor, and then returns null. Otherwise
  /// the result explains why not. An Error is such a reason too, and is remembered for calls of the same
  /// layout unless it may pass.
  std::shared_ptr<const Prepared> offer(Request request, cudaStream_t stream);

  /// See Dispatcher::reload.
  void reload(const std::string& database);
  Resolver& resolver();
  ShapeCollector& collector() { return collector_; }

 private:
  void describe(Signature& signature, const Request& request, const Context& context) const;
  /// For a call that is about to be launched on this stream.
  std::shared_ptr<const Prepared> prepare_launch(const Request& request, const Context& context,
                                                 cudaStream_t stream);

  Settings settings_;
  std::optional<CallCounts> counts_;
  ShapeCollector collector_;
  std::atomic<std::uint64_t> reloads_ =
      0;  // part of each Signature, so that what was prepared before is not found
  std::once_flag resolver_made_;
  std::optional<Resolver> resolver_;
  PlanCache<Prepared> prepared_;  // last, so that Plans go before the Resources they were bound with
};

/// A public plan: a prepared call with its own copy of the arguments.
struct HeldCall {
  HeldCall(std::shared_ptr<Engine> engine, const Request& request);
  HeldCall(const HeldCall&) = delete;
  HeldCall& operator=(const HeldCall&) = delete;

  void run(const Pointers& pointers, cudaStream_t stream, void* workspace) const;

  std::shared_ptr<Engine> engine;
  const Context& context;
  std::vector<ConstTensorView> views;
  Request request;  // points at the views
  std::shared_ptr<const Prepared> prepared;
};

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
