// A measured time and how far it can be trusted.
#pragma once

#include <vector>

namespace shapetune::impl {

struct Timing {
  double us = 0;      // the median
  double spread = 0;  // the interquartile range over the median
  bool operator==(const Timing&) const = default;
};

Timing summarise(std::vector<double> samples_us);

/// Whether launches find their operands in L2.
enum class CacheState { cold, warm };

}  // namespace shapetune::impl
