// The tuner's handle on one spawned worker.
#pragma once

#include <sys/types.h>

#include <memory>
#include <mutex>
#include <string>

#include "tune/context.h"
#include "tune/worker/protocol.h"

namespace shapetune::impl::tuning {

/// The worker ended, or was ended, before it replied.
class WorkerLost : public Error {
 public:
  enum class Cause {
    crashed,
    timed_out,
    killed,  // from outside, as when the system runs out of memory
  };
  WorkerLost(Cause cause, const std::string& message) : Error(ErrorCode::cuda, message), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// The system kills the worker when the thread that made this object ends, so that thread must outlive it.
class WorkerProcess {
 public:
  enum class Role { measure, compile };

  /// Starts `$SHAPETUNE_WORKER`, or the `shapetune-worker` near this program or library. Throws Error (file).
  explicit WorkerProcess(Role role);
  ~WorkerProcess();

  /// Throws WorkerLost or Stopped, after which the worker is gone. Time for which either process was
  /// suspended does not count towards the limit.
  Reply call(const Request& request, double limit_seconds, const StopSignal& stop);

  /// Any thread may call this.
  void suspend(bool suspended);

 private:
  /// Returns its wait status.
  int kill_and_reap();

  std::unique_ptr<Channel> channel_;
  std::mutex mutex_;  // so that no signal goes to an id that was reaped and given to another process
  pid_t id_ = 0;
  std::atomic<bool> suspended_ = false;
};

}  // namespace shapetune::impl::tuning
