// A pool whose threads join jobs that are already under way.
#include "ops/copy/host/thread_pool.h"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "core/cpu.h"

namespace shapetune::impl::copy {
namespace {

/// Threads that start while it lives take none of the signals that the application expects on its own.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t blocked;
    sigfillset(&blocked);
    // A fault in the caller's memory must still reach the caller's handler.
    for (const int fault : {SIGSEGV, SIGBUS}) sigdelset(&blocked, fault);
    pthread_sigmask(SIG_SETMASK, &blocked, &previous_);
  }
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;

 private:
  sigset_t previous_{};
};

/// Sleeping on a mutex that is held for nanoseconds would have the threads wake each other one by one.
std::unique_lock<std::mutex> lock_awake(std::mutex& mutex) {
  for (Backoff backoff; !mutex.try_lock();) backoff.wait();
  return {mutex, std::adopt_lock};
}

}  // namespace

struct ThreadPool::State {
  struct Job {
    const std::function<void()>& help;
    int vacancies;
    std::atomic<int> working = 0;
  };

  std::mutex mutex;
  std::condition_variable posted;
  std::vector<Job*> jobs;            // those with vacancies
  std::atomic<bool> wanted = false;  // whether there are any, or the pool is closing
  std::atomic<int> watching = 0;     // threads that are awake and looking for a job
  bool closing = false;
  std::vector<std::thread> threads;

  void post(Job& job) {
    auto lock = lock_awake(mutex);
    start_threads(job.vacancies);
    jobs.push_back(&job);
    wanted = true;
    wake(std::move(lock), 1);
  }

  /// Wakes up to `most` threads, for vacancies that those awake cannot fill. Each then wakes two more, which
  /// spares the caller the system calls.
  void wake(std::unique_lock<std::mutex> lock, int most) {
    int missing = -watching;
    for (const Job* job : jobs) missing += job->vacancies;
    lock.unlock();
    for (int woken = 0; woken < std::min(most, missing); ++woken) posted.notify_one();
  }

  void withdraw(Job& job) {
    {
      const auto lock = lock_awake(mutex);
      unlist(job);
    }
    for (Backoff backoff; job.working > 0;) backoff.wait();
  }

  void unlist(Job& job) {
    std::erase(jobs, &job);
    wanted = closing || !jobs.empty();
  }

  void start_threads(std::size_t count) {
    if (threads.size() >= count) return;
    const BlockedSignals blocked;
    try {
      while (threads.size() < count) {
        pthread_setname_np(threads.emplace_back([this] { serve(); }).native_handle(), "shapetune-copy");
      }
    } catch (const std::system_error&) {
      return;  // the process is at its limit, and fewer threads are only slower
    }
  }

  /// Null when the pool closes.
  Job* next_job() {
    // Copies often come in runs, and waking from sleep takes as long as copying a megabyte.
    const auto bedtime = std::chrono::steady_clock::now() + Backoff::patience;
    const auto stays_up = [&] { return !wanted && std::chrono::steady_clock::now() < bedtime; };
    std::unique_lock<std::mutex> lock;
    do {
      if (lock) lock.unlock();  // others took the vacancies first
      while (stays_up()) std::this_thread::yield();
      lock = lock_awake(mutex);
    } while (stays_up());
    --watching;
    posted.wait(lock, [this] { return wanted.load(); });
    if (closing) return nullptr;
    Job* job = jobs.front();
    ++job->working;
    if (--job->vacancies == 0) unlist(*job);
    wake(std::move(lock), 2);
    return job;
  }

  void serve() {
    ++watching;
    while (Job* job = next_job()) {
      job->help();
      ++watching;
      --job->working;
    }
  }
};

ThreadPool::ThreadPool(int size) : size_(size), process_(getpid()), state_(std::make_unique<State>()) {}

ThreadPool::~ThreadPool() {
  if (getpid() != process_) {
    // A forked child has none of the threads, and perhaps a mutex that one of them held.
    [[maybe_unused]] const State* abandoned = state_.release();
    return;
  }
  {
    const std::lock_guard lock(state_->mutex);
    state_->wanted = state_->closing = true;
  }
  state_->posted.notify_all();
  for (std::thread& thread : state_->threads) thread.join();
}

std::shared_ptr<ThreadPool> ThreadPool::shared() {
  struct Slot {
    std::mutex mutex;
    std::weak_ptr<ThreadPool> pool;
  };
  static Slot& slot = *new Slot;  // never destroyed, since a static Dispatcher may copy at exit
  const std::lock_guard lock(slot.mutex);
  std::shared_ptr<ThreadPool> pool = slot.pool.lock();
  if (!pool) slot.pool = pool = std::make_shared<ThreadPool>(usable_cores() - 1);
  return pool;
}

void ThreadPool::run(int helpers, const std::function<void()>& lead, const std::function<void()>& help) {
  helpers = std::min(helpers, size_);
  if (helpers <= 0 || getpid() != process_) return lead();
  State::Job job{help, helpers};
  state_->post(job);
  try {
    lead();
  } catch (...) {
    state_->withdraw(job);
    throw;
  }
  state_->withdraw(job);
}

}  // namespace shapetune::impl::copy
