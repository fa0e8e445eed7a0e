// What all parts of one tuning run share: its options, its deadline, its stop signal and its reporter.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdio>
#include <exception>
#include <limits>
#include <memory>
#include <mutex>

#include "core/operation.h"
#include "shapetune/tuner.h"

namespace shapetune::impl::tuning {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// A monotonic clock, on which every deadline of the tuner is given.
inline double now_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// When a budget that starts now ends. A budget of 0 seconds never ends.
inline double deadline_after(double seconds) {
  if (seconds <= 0) return never;
  return now_seconds() + seconds;
}

/// Thrown to cancel the current work. It is not an Error, so no handler records it as a candidate's failure.
struct Stopped {};

/// Raised by the caller's stop flag, or by the tuner itself after a fatal error.
class StopSignal {
 public:
  explicit StopSignal(const std::atomic<bool>* external = nullptr) : external_(external) {}

  void raise() { raised_ = true; }
  bool raised() const { return raised_ || (external_ && *external_); }
  void throw_if_raised() const {
    if (raised()) throw Stopped{};
  }

 private:
  const std::atomic<bool>* external_;
  std::atomic<bool> raised_ = false;
};

/// Calls the caller's callbacks one at a time, and writes the timings file. Thread-safe.
class Reporter {
 public:
  /// Throws Error (file) if the timings file cannot be opened.
  Reporter(const TuneOptions& options, StopSignal& stop);

  /// Adds to the number of shapes that need measuring.
  void add_shapes(int shapes);
  void progress(const std::string& name, int candidates, double best_us);
  void result(const TuneResult& result);
  void warn(const std::string& message);

  bool logs_timings() const { return !options_.timings.empty(); }
  void log_timing(const std::string& line);

  /// Stops the run. The first such exception is the one that `rethrow` throws.
  void fail(std::exception_ptr exception);
  void rethrow() const;

 private:
  template <class Callback, class Argument>
  void invoke(const Callback& callback, const Argument& argument);

  struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  const TuneOptions& options_;
  StopSignal& stop_;
  std::recursive_mutex mutex_;
  std::unique_ptr<std::FILE, CloseFile> timings_;
  std::exception_ptr exception_;
  int shapes_ = 0;
  int shapes_done_ = 0;
};

struct RunContext {
  const TuneOptions& options;
  const Registry& operations;
  double deadline = deadline_after(options.budget_seconds);
  StopSignal stop{options.stop};
  Reporter reporter{options, stop};
};

}  // namespace shapetune::impl::tuning
