// All that a run tells the outside while it goes: the caller's callbacks and the timings file.
#pragma once

#include <cstdio>
#include <exception>
#include <memory>
#include <mutex>

#include "core/fields.h"
#include "shapetune/tuner.h"
#include "tune/clock.h"

namespace shapetune::impl {

/// Thread-safe.
class Reporter {
 public:
  /// Throws Error (file) if the timings file cannot be opened.
  Reporter(const TuneOptions& options, StopSignal& stop);

  /// Adds to the number of shapes that need measuring.
  void expect(int shapes);
  void progress(const std::string& name, int candidates, double best_us);
  void result(const TuneResult& result);
  void warn(const std::string& message);

  bool logs_timings() const { return !options_.timings.empty(); }
  void log_timing(const Fields& line);

  /// Stops the run. The first such exception is the one that `rethrow` throws.
  void fail(std::exception_ptr exception);
  void rethrow() const;

 private:
  template <class Callback, class Argument>
  void tell(const Callback& callback, const Argument& argument);

  struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  const TuneOptions& options_;
  StopSignal& stop_;
  std::recursive_mutex mutex_;
  std::unique_ptr<std::FILE, CloseFile> timings_;
  std::exception_ptr exception_;
  int shapes_ = 0;
  int shapes_done_ = 0;
};

}  // namespace shapetune::impl
