// Finds or compiles cubins, on the calling thread or on one background thread for the whole process.
#include "dispatch/cubin_supply.h"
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

std::string CubinSupply::get(const KernelSource& kernel, int arch, Request& request) {
  const std::string key = CubinCache::key(kernel, arch);
  std::optional<std::string> cubin = catalog_.find_cubin(key);
  if (!cubin && on_miss_ == OnMiss::never)
    throw Error(ErrorCode::unsupported, "it is not compiled, and on_miss is never");
  if (request.is_predicted) count_predicted(key);
  if (cubin) return std::move(*cubin);
  if (on_miss_ == OnMiss::background && !request.is_last_resort)
    return get_from_background(key, kernel, arch, request);
  return compile_now(key, kernel, arch);
}

std::string CubinSupply::compile_now(const std::string& key, const KernelSource& kernel, int arch) {
  std::packaged_task<std::string()> task([&] { return catalog_.cache()->get(kernel, arch); });
  std::unique_lock lock(mutex_);
  const auto [place, is_first] = compiling_.try_emplace(key, task.get_future());
  const std::shared_future<std::string> cubin = place->second;
  lock.unlock();
  if (is_first) {
    task();
    const std::lock_guard again(mutex_);
    compiling_.erase(place);
  }
  return cubin.get();
}

void CubinSupply::count_predicted(const std::string& key) {
  if (catalog_.is_packed(key)) return;
  const std::lock_guard lock(mutex_);
  if (predicted_.size() >= max_predicted_kernels && !predicted_.contains(key)) {
    throw Error(ErrorCode::unsupported,
                "the limit on kernels for untuned shapes is reached; record and tune them");
  }
  predicted_.insert(key);
}

std::string CubinSupply::get_from_background(const std::string& key, const KernelSource& kernel, int arch,
                                             Request& request) {
  const std::lock_guard lock(mutex_);
  const auto found = jobs_.find(key);
  if (found != jobs_.end() && found->second->done) {
    if (found->second->cubin.empty()) throw Error(ErrorCode::compile, found->second->failure);
    return found->second->cubin;
  }
  if (request.pending) throw Error(ErrorCode::unsupported, "it is not compiled");

  std::shared_ptr<Job>& job = jobs_[key];
  if (!job) {
    job = std::make_shared<Job>();
    run_in_background([job, kernel, arch, cache = catalog_.cache()] {
      try {
        job->cubin = cache->get(kernel, arch);
      } catch (const std::exception& error) {
        job->failure = error.what();
      }
      job->done = true;
    });
  }
  request.pending = job;
  throw Error(ErrorCode::unsupported, "it is being compiled");
}

}  // namespace shapetune::impl
