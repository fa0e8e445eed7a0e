// NVRTC crashes if its globals are destroyed under it, and a child that is forked while it holds a lock
// never gets that lock, so both wait until it is idle.
#include "dispatch/background.h"

#include <pthread.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <thread>

namespace shapetune::impl {
namespace {

struct Queue {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::function<void()>> jobs;
  bool has_thread = false;
  bool busy = false;
  int holds = 0;  // no job starts while there are any

  /// Returns with the mutex locked.
  void hold() {
    std::unique_lock lock(mutex);
    ++holds;
    changed.wait(lock, [&] { return !busy; });
    lock.release();
  }

  /// The thread never ends: that would run NVRTC's per-thread destructors, which `hold` does not wait for.
  [[noreturn]] void work() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return holds == 0 && !jobs.empty(); });
      std::function<void()> job = std::move(jobs.front());
      jobs.pop_front();
      busy = true;
      lock.unlock();
      job();
      job = nullptr;
      lock.lock();
      busy = false;
      changed.notify_all();
    }
  }
};

// Never destroyed, since its thread may outlast `main`.
Queue* queue = new Queue;

void stop_for_good() {
  queue->hold();
  queue->mutex.unlock();
}

/// `exit` destroys its own thread's locals before it runs any handler, so this gets in even ahead of those
/// that NVRTC registers in the middle of a compile.
struct MainThreadGuard {
  ~MainThreadGuard() {
    if (gettid() == getpid()) stop_for_good();
  }
};

void guard_this_thread() { thread_local const MainThreadGuard guard; }

[[maybe_unused]] const bool loader_is_guarded = (guard_this_thread(), true);

void register_handlers() {
  std::atexit(stop_for_good);
  const auto resume = [] {
    --queue->holds;
    queue->mutex.unlock();
    queue->changed.notify_all();
  };
  pthread_atfork([] { queue->hold(); }, resume, [] { queue = new Queue; });
}

/// With every signal blocked, so that the host's handlers run on its own threads.
void start_thread() {
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  try {
    std::thread(&Queue::work, queue).detach();
    queue->has_thread = true;
  } catch (const std::system_error&) {
    queue->has_thread = false;  // the next job tries again
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace

void run_in_background(std::function<void()> job) {
  static std::once_flag once;
  std::call_once(once, register_handlers);
  guard_this_thread();
  const std::lock_guard lock(queue->mutex);
  queue->jobs.push_back(std::move(job));
  if (!queue->has_thread) start_thread();
  queue->changed.notify_all();
}

}  // namespace shapetune::impl
