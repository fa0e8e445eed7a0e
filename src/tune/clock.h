// The tuner's own time, for budgets and limits, and the way a run is called off.
#pragma once

#include <atomic>
#include <chrono>
#include <limits>

namespace shapetune::impl {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// Since some fixed moment.
inline double now_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// When a budget that starts now ends. One of 0 seconds is no budget.
inline double deadline_after(double seconds) {
  if (seconds <= 0) return never;
  return now_seconds() + seconds;
}

/// Unwinds the work in hand. Not an Error, so that nothing takes it for a candidate's failure.
struct Stopped {};

/// Raised by the caller's flag, or from within.
class StopSignal {
 public:
  explicit StopSignal(const std::atomic<bool>* callers = nullptr) : callers_(callers) {}

  void raise() { raised_ = true; }
  bool raised() const { return raised_ || (callers_ && *callers_); }
  void throw_if_raised() const {
    if (raised()) throw Stopped{};
  }

 private:
  const std::atomic<bool>* callers_;
  std::atomic<bool> raised_ = false;
};

}  // namespace shapetune::impl
