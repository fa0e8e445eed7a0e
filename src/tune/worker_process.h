// The tuner's handle on one spawned worker.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "tune/channel.h"
#include "tune/clock.h"
#include "tune/messages.h"

namespace shapetune::impl {

/// The descriptor on which a worker finds its Channel.
inline constexpr int worker_descriptor = 3;

/// `$SHAPETUNE_WORKER`, or `shapetune-worker` near this program or library. Throws Error (file).
std::filesystem::path find_worker_program();

/// The worker ended, or was ended, before it replied.
class WorkerLost : public Error {
 public:
  enum class Cause {
    crashed,
    overran,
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

  /// Throws Error (file).
  WorkerProcess(const std::filesystem::path& program, Role role);
  ~WorkerProcess();

  /// Throws WorkerLost or Stopped, after which the worker is gone. Time for which either process stood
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

}  // namespace shapetune::impl
