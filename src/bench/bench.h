// Verifies and times what a dispatcher runs for a shape, beside the vendor and the floor.
#pragma once

#include <map>
#include <string>
#include <vector>
#include "api/engine.h"
#include "bench/rows.h"
#include "core/files.h"
#include "dispatch/advisor.h"
#include "jit/cubin_cache.h"
#include "measure/harness.h"
#include "store/config.h"

namespace shapetune::impl::bench {

/// Probes every vendor Choice and gives the best two, since a probe cannot settle a near tie. Empty if the
/// operation has no vendor, or none takes this Problem.
std::vector<Launcher> fastest_vendors(const Problem& problem, Harness& harness, Planner& planner);

/// A roofline model. Each rate is measured when it is first needed, by the method that times any Problem.
class Floor {
 public:
  explicit Floor(GpuMachine& machine) : machine_(machine) {}

  /// The longest of: the bytes at the copy rate, the arithmetic at its unit's rate, and one empty launch.
  double us(const Work& work);

  /// `memory 3.02 TB/s, launch 0.8 us`: those measured so far.
  std::string describe() const;

 private:
  template <class Measure>
  double cached(const std::string& name, double scale, const char* unit, Measure measure);

  double best_us(const Problem& problem, CacheState cache, std::vector<Launcher> launchers);
  Launcher kernel(const Launch& launch);

  double launch_us();
  double memory_bytes_per_us();
  double bus_bytes_per_us(bool upload);
  double scalar_flops_per_us(DType dtype);
  double tensor_flops_per_us(DType dtype);
  double flops_per_us(Work::Unit unit);

  GpuMachine& machine_;
  struct Rate {
    double value;
    std::string text;  // with its unit
  };
  std::map<std::string, Rate> rates_;
};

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
