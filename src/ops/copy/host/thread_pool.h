// The host threads that help with copies.
#pragma once

#include <sys/types.h>
#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace shapetune::impl::copy {

/// Yields at first, since a sleep costs a tenth of a millisecond, and then sleeps for a small share of the
/// time waited so far.
class Backoff {
 public:
  static constexpr std::chrono::microseconds patience{500};

  void wait() {
    const auto now = Clock::now();
    if (since_ == Clock::time_point{}) since_ = now;
    if (now - since_ < patience) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(
          std::min<Clock::duration>((now - since_) / 32, std::chrono::milliseconds(1)));
    }
  }

  void reset() { since_ = {}; }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point since_;
};

/// Threads start when first asked for, and sleep when idle. Any number of threads may use one pool at once.
class ThreadPool {
 public:
  explicit ThreadPool(int size);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// The one pool of all devices, with a thread for each usable core but the caller's.
  static std::shared_ptr<ThreadPool> shared();

  int size() const { return size_; }

  /// Calls `lead` on this thread, and meanwhile `help` on up to `helpers` others, and waits for them all.
  /// Helpers may come late or never (they are busy, or this is a forked child), so `lead` must be able to
  /// finish alone. `help` may not throw, and must return soon after `lead` does, even if `lead` throws.
  void run(int helpers, const std::function<void()>& lead, const std::function<void()>& help);

 private:
  struct State;

  int size_;
  pid_t process_;
  std::unique_ptr<State> state_;
};

/// The help that one copy may ask for.
struct ThreadTeam {
  ThreadPool* pool;
  int helpers;
};

}  // namespace shapetune::impl::copy
