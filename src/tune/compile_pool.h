// Compiles kernels ahead of their use. NVRTC runs in processes of low priority: it scales better there than
// in threads, and its crashes stay there.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <unordered_map>
#include <vector>

#include "tune/worker_process.h"

namespace shapetune::impl {

/// Why a candidate gave no result.
struct Setback {
  std::string reason;
  bool passing = false;      // not the candidate's own fault, so it deserves another try
  bool lost_worker = false;  // which takes a second or so to replace
};

struct Compilation {
  KernelSource kernel;
  int arch = 0;
  std::string identity;
  std::atomic<bool> started = false;
  std::atomic<bool> done = false;  // the members below may be read once it is set
  std::string cubin;
  std::optional<Setback> setback;
};

/// A kernel is compiled only while somebody holds a Ticket for it.
using Ticket = std::shared_ptr<const Compilation>;
using Tickets = std::vector<Ticket>;

bool all_done(const Tickets& tickets);

/// Thread-safe. Each distinct kernel is compiled once, whether or not there is a cache on disk.
class CompilePool {
 public:
  /// Processes start as they are needed.
  CompilePool(std::filesystem::path program, int processes);
  ~CompilePool();

  int size() const { return static_cast<int>(threads_.size()); }

  /// A Ticket for each kernel that is not built in. The lowest `turn` goes first, then the earliest request.
  Tickets request(const std::vector<KernelSource>& kernels, int arch, std::int64_t turn);

  /// Waits until `ready` holds, but only for a moment, so that the caller can look at its deadlines.
  void wait_briefly(const std::function<bool()>& ready);

  /// While one lives no compiler runs, which leaves the cores to a timing that uses them.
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

  std::filesystem::path program_;
  StopSignal closing_;
  std::mutex mutex_;
  std::condition_variable work_arrived_;
  std::condition_variable job_finished_;
  std::multimap<std::int64_t, std::weak_ptr<Compilation>> queue_;
  std::unordered_map<std::string, std::weak_ptr<Compilation>> by_identity_;
  std::deque<Ticket> recent_;  // keeps finished kernels for later shapes
  std::size_t recent_bytes_ = 0;
  std::set<WorkerProcess*> processes_;
  int pauses_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace shapetune::impl
