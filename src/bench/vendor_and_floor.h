// What a bench row is compared with: the vendor's fastest calls, and the least time that the card could take.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "measure/harness.h"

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

}  // namespace shapetune::impl::bench
