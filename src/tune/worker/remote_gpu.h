// One GPU as the tuner sees it: a worker process that is restarted whenever a candidate crashes or hangs it.
#pragma once

#include <set>

#include "core/files.h"
#include "tune/worker/compile_pool.h"

namespace shapetune::impl::tuning {

/// Each step holds a lock on the GPU, which all tuners on this machine respect. Members throw Stopped, and
/// Error when the Problem itself cannot be measured.
class RemoteGpu {
 public:
  /// `worker`, unless it is null, is an idle one to start with.
  RemoteGpu(RunContext& run, CompilePool& compilers, GpuInfo info, std::unique_ptr<WorkerProcess> worker)
      : run_(run), compilers_(compilers), info_(std::move(info)), worker_(std::move(worker)) {}

  const GpuInfo& info() const { return info_; }

  Provenance provenance(const Problem& problem);
  bool is_busy();
  /// Makes the CUDA context now, rather than when it is first needed.
  void attach();

  /// Returns the Choices that can be listed only with a GPU.
  std::vector<Choice> open(const Problem& problem, CacheState cache, CubinFutures harness_cubins);
  bool uses_host_clock() const { return host_clock_; }
  /// Makes the next step start from fresh buffers and a fresh reference.
  void reopen() { is_open_ = false; }

  /// Runs a probe, verify or race step. It may take `limit_seconds`, and more if it has to compute the
  /// reference. Throws TrialError if a candidate fails, and the GPU is then ready for the next step.
  Reply measure(Request request, const CubinFutures& cubins, double limit_seconds);
  /// How long the worker took over the last step, without the wait for the lock.
  double last_step_seconds() const { return last_step_seconds_; }

 private:
  std::unique_ptr<FileLock> lock(const std::string& resource);
  Reply call(const Request& request, double limit_seconds);
  Reply call_or_throw(const Request& request);
  std::vector<Choice> send_problem();
  void add_cubins(Request& request, const CubinFutures& cubins);
  void drop_worker();

  RunContext& run_;
  CompilePool& compilers_;
  GpuInfo info_;
  std::unique_ptr<WorkerProcess> worker_;
  bool is_attached_ = false;
  bool is_open_ = false;

  Request open_request_;
  CubinFutures harness_cubins_;
  bool host_clock_ = false;
  std::set<std::string> sent_;  // the cubins that the worker has
  bool has_reference_ = false;
  double last_step_seconds_ = 0;
};

}  // namespace shapetune::impl::tuning
