// The host threads that help with copies.
#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>

namespace shapetune::impl::copy {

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
