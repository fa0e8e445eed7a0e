// Verifies and times what a dispatcher runs for a shape, beside the vendor and the floor.
#pragma once

#include "api/engine.h"
#include "bench/rows.h"
#include "bench/vendor_and_floor.h"
#include "core/files.h"
#include "dispatch/advisor.h"
#include "jit/cubin_cache.h"
#include "store/config.h"

namespace shapetune::impl::bench {

/// Uses the current device.
class Bench {
 public:
  /// `advisor` must read the databases that a dispatcher with `options` does.
  Bench(const Advisor& advisor, const DispatcherOptions& options);

  const GpuLimits& gpu() const { return resources_.gpu(); }
  const Floor& floor() const { return floor_; }

  /// Compiles the shapes' kernels on every core; `run` would use only one. `run` reports any failure.
  void compile_for(const std::vector<Shape>& shapes);
  BenchRow run(const Shape& shape);

 private:
  Advice advice_for(const Shape& shape) const;
  void measure(const Shape& shape, BenchRow& row);

  const Advisor& advisor_;
  std::shared_ptr<Engine> engine_;
  CubinCache cache_{user_cache_folder()};
  Resources resources_;
  Planner planner_{resources_,
                   [this](const KernelSource& kernel, int arch) { return cache_.get(kernel, arch); }};
  GpuMachine machine_{planner_};
  Floor floor_{machine_};
};

}  // namespace shapetune::impl::bench
