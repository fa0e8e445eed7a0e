// The least time that this card could take for some Work, from rates measured on it.
#pragma once

#include <map>
#include <string>

#include "measure/workbench.h"

namespace shapetune::impl {

/// Measures each rate when it is first needed, the way that any Problem is timed.
class Floor {
 public:
  explicit Floor(GpuMachine& machine) : machine_(machine) {}

  /// The longest of: the bytes at the copy rate, the arithmetic at its unit's rate, and one empty launch.
  double us(const Work& work);

  /// `memory 3.02 TB/s, launch 0.8 us`: those measured so far.
  std::string describe() const;

 private:
  struct Rate {
    double value;
    double scale;  // for printing
    const char* unit;
  };
  template <class Measure>
  double remembered(const std::string& name, double scale, const char* unit, Measure measure);

  double best_us(const Problem& problem, CacheState cache, std::vector<Contender> contenders);
  Contender kernel(const Launch& launch);

  double launch_us();
  double memory_bytes_per_us();
  double bus_bytes_per_us(bool upload);
  double scalar_flops_per_us(DType dtype);
  double tensor_flops_per_us(DType dtype);
  double flops_per_us(Work::Unit unit);

  GpuMachine& machine_;
  std::map<std::string, Rate> rates_;
};

}  // namespace shapetune::impl
