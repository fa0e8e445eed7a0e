// One GPU as the tuner sees it: a worker that is replaced whenever a candidate takes it down.
#pragma once

#include <set>

#include "core/problem.h"
#include "tune/compile_pool.h"
#include "tune/turns.h"

namespace shapetune::impl {

/// A step failed in a way that concerns its candidates, and the GPU is ready for the next.
struct CandidateFailed {
  Setback setback;
};

/// Each step waits for its turn among all the tuners that use this GPU. Besides CandidateFailed and Stopped,
/// members throw Error when the Problem itself cannot be measured.
class RemoteGpu {
 public:
  /// `worker`, if given, is an idle one to start with.
  RemoteGpu(std::filesystem::path program, GpuInfo info, CompilePool& compilers, const Turns& turns,
            const StopSignal& stop, std::unique_ptr<WorkerProcess> worker = nullptr);

  const GpuInfo& info() const { return info_; }

  Surroundings surroundings(const Problem& problem);
  bool is_busy();
  /// Makes the CUDA context now, rather than when it is first needed.
  void attach();

  /// `support` holds the Workbench's own kernels. Returns the Choices that the GPU listed.
  std::vector<Choice> open(const Problem& problem, CacheState cache, Tickets support);
  bool uses_host_clock() const { return host_clock_; }
  /// Has the next step start from fresh buffers and a fresh reference.
  void reopen() { is_open_ = false; }

  /// A step may take `limit_seconds`, and more if it has to compute the reference.
  double probe(const Choice& choice, const Tickets& cubins, double hopeless_us, double limit_seconds);
  std::optional<std::string> verify(const Choice& choice, const Tickets& cubins, double limit_seconds);
  std::vector<Timing> race(const std::vector<Choice>& choices, const Tickets& cubins, RaceLength length,
                           double limit_seconds);

  /// How long the worker took over the last step, which leaves out the wait for a turn.
  double last_step_seconds() const { return last_step_seconds_; }

 private:
  Reply call(const Request& request, double limit_seconds);
  Reply prepare(const Request& request);
  Reply measure(Request request, const Tickets& cubins, double limit_seconds);
  std::vector<Choice> send_problem();
  void enclose(Request& request, const Tickets& cubins);
  void drop_worker();

  std::filesystem::path program_;
  GpuInfo info_;
  CompilePool& compilers_;
  const Turns& turns_;
  const StopSignal& stop_;
  std::unique_ptr<WorkerProcess> worker_;
  bool is_attached_ = false;
  bool is_open_ = false;

  Request opening_;
  Tickets support_;
  bool host_clock_ = false;
  std::set<std::string> sent_;  // the cubins that the worker has
  bool has_reference_ = false;
  double last_step_seconds_ = 0;
};

}  // namespace shapetune::impl
