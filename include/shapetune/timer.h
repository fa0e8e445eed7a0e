// Timers that cannot be read before the GPU has finished.
//
// A launch returns at once, so a host clock around it measures the launch and not the work. Each of these
// waits for the work before it gives a time. None can be used during a stream capture.
#pragma once

#include <functional>
#include <memory>

#include "shapetune/export.h"
#include "shapetune/stream.h"

namespace shapetune {

/// Times one stream's work with CUDA events, from its construction until it is stopped.
class SHAPETUNE_API GpuTimer {
 public:
  /// `stream` is the one the work runs on. The end of the scope writes the time to `result_ms`, if given,
  /// or NaN if the work failed.
  [[nodiscard]] explicit GpuTimer(Stream stream, double* result_ms = nullptr);
  ~GpuTimer();

  /// Marks the end without waiting for it. Later calls do nothing.
  void stop();
  /// Stops, and waits for the work.
  [[nodiscard]] double ms();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Times host and GPU work together, on any streams: it waits for the current device when it starts, so
/// that earlier work does not count, and again when it stops.
class SHAPETUNE_API WallTimer {
 public:
  /// The end of the scope writes the time to `result_ms`, if given, or NaN if the work failed.
  [[nodiscard]] explicit WallTimer(double* result_ms = nullptr);
  ~WallTimer();

  /// Waits for the device and marks the end. Later calls do nothing.
  void stop();
  /// Stops.
  [[nodiscard]] double ms();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct BenchmarkOptions {
  double warm_up_ms = 25;  ///< After a first call, which may load or compile for as long as it likes.
  double sample_ms = 2;    ///< Calls are repeated until a sample lasts this long.
  int samples = 15;
};

struct BenchmarkResult {
  double median_us;   ///< Of one call.
  double spread;      ///< The interquartile range over the median. A smaller difference is noise.
  double enqueue_us;  ///< How long a call keeps the host. Near `median_us`, the GPU is waiting for the host.
};

/// Warms up, then times back-to-back calls of `work` as WallTimer does, so it may use any streams. Operands
/// that fit in L2 stay there from call to call unless `work` rotates among several.
SHAPETUNE_API BenchmarkResult benchmark(const std::function<void()>& work,
                                        const BenchmarkOptions& options = {});

}  // namespace shapetune
