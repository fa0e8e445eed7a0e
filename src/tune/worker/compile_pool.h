// Compiles kernels ahead of their use. NVRTC runs in processes of low priority: it scales better there than
// in threads, and a crash of the compiler does not end the tuner.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <unordered_map>
#include <vector>

#include "tune/worker/process.h"

namespace shapetune::impl::tuning {

/// Why a candidate gave no result.
struct TrialError {
  std::string reason;
  bool transient = false;    // not the candidate's fault, so it is tried again
  bool lost_worker = false;  // the worker had to be restarted, which takes about a second
};

struct Compilation {
  KernelSource kernel;
  int arch = 0;
  std::string identity;
  std::atomic<bool> started = false;
  std::atomic<bool> done = false;  // the members below may be read once it is set
  std::string cubin;
  std::optional<TrialError> error;
};

/// A queued kernel is dropped once nobody holds a future for it.
using CubinFuture = std::shared_ptr<const Compilation>;
using CubinFutures = std::vector<CubinFuture>;

bool all_done(const CubinFutures& futures);

/// Thread-safe. Each distinct kernel is compiled once, whether or not there is a cache on disk.
class CompilePool {
 public:
  /// Processes start as they are needed.
  explicit CompilePool(int processes);
  ~CompilePool();

  int size() const { return static_cast<int>(threads_.size()); }

  /// A future for each kernel that is not built in. The lowest `priority` is compiled first, then the oldest.
  CubinFutures request(const std::vector<KernelSource>& kernels, int arch, std::int64_t priority);

  /// Waits until `ready` holds, but for 50 ms at most, so that the caller can check its deadlines.
  void wait_briefly(const std::function<bool()>& ready);

  /// Suspends the compilers for its lifetime, to leave the cores to the timing of a host copy.
  class Pause {
   public:
    explicit Pause(CompilePool& pool) : pool_(pool) { pool_.add_pauses(1); }
    ~Pause() { pool_.add_pauses(-1); }
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;

   private:
    CompilePool& pool_;
  };

 private:
  void add_pauses(int count);
  void work();
  std::shared_ptr<Compilation> next_job();
  void compile(Compilation& job, std::unique_ptr<WorkerProcess>& process);
  void replace(std::unique_ptr<WorkerProcess>& process, std::unique_ptr<WorkerProcess> replacement);
  void finish(const std::shared_ptr<Compilation>& job);

  StopSignal closing_;
  std::mutex mutex_;
  std::condition_variable work_arrived_;
  std::condition_variable job_finished_;
  std::multimap<std::int64_t, std::weak_ptr<Compilation>> queue_;
  std::unordered_map<std::string, std::weak_ptr<Compilation>> by_identity_;
  std::deque<CubinFuture> recent_;  // keeps finished kernels for later shapes
  std::size_t recent_bytes_ = 0;
  std::set<WorkerProcess*> processes_;
  int pauses_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace shapetune::impl::tuning
