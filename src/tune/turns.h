// Exclusive use of a part of this machine, among all the tuners on it.
#pragma once

#include <memory>

#include "core/files.h"
#include "tune/reporter.h"

namespace shapetune::impl {

class Turns {
 public:
  /// `deadline` is the run's, on the clock of `now_seconds`.
  Turns(Reporter& reporter, const StopSignal& stop, double deadline)
      : reporter_(reporter), stop_(stop), deadline_(deadline) {}

  /// Null where the lock cannot be had: timings then risk noise, but are still worth taking. A long wait
  /// draws a warning. Throws Stopped if the run is called off meanwhile, or a long wait passes its deadline.
  std::unique_ptr<FileLock> take(const std::string& part) const;

 private:
  Reporter& reporter_;
  const StopSignal& stop_;
  double deadline_;
};

}  // namespace shapetune::impl
