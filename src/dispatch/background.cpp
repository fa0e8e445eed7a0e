// The queue of the background thread, and how exit and fork get along with it.
#include "dispatch/background.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <thread>

namespace shapetune::impl {
namespace {

using Job = std::function<void()>;

constexpr std::size_t most_waiting = 256;
/// Not the lowest priority, at which a busy host would keep an exit waiting for the compile in hand.
constexpr int niceness = 10;

std::atomic<int> hurries = 0;

struct Queue {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<Job> jobs, awaited;
  bool has_thread = false;
  bool busy = false, is_awaited = false;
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
    setpriority(PRIO_PROCESS, gettid(), std::max(getpriority(PRIO_PROCESS, gettid()), niceness));
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return holds == 0 && !(jobs.empty() && awaited.empty()); });
      is_awaited = !awaited.empty();
      std::deque<Job>& source = is_awaited ? awaited : jobs;
      Job job = std::move(source.back());
      source.pop_back();
      busy = true;
      lock.unlock();
      job();
      job = nullptr;
      lock.lock();
      busy = is_awaited = false;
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
  (Hurry::is_on() ? queue->awaited : queue->jobs).push_back(std::move(job));
  if (queue->jobs.size() > most_waiting) queue->jobs.pop_front();
  if (!queue->has_thread) start_thread();
  queue->changed.notify_all();
}

Hurry::Hurry() { ++hurries; }

Hurry::~Hurry() {
  --hurries;
  std::unique_lock lock(queue->mutex);
  queue->changed.wait(lock,
                      [] { return !queue->has_thread || (queue->awaited.empty() && !queue->is_awaited); });
}

bool Hurry::is_on() { return hurries.load(std::memory_order_relaxed) > 0; }

}  // namespace shapetune::impl
