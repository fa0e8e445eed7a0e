// Division by a run-time value in two instructions, for the small counts within a block.
#pragma once

#include "common/integer.h"

namespace shapetune::kernels {

/// Exact while the dividend times the divisor is below 2^31.
struct SmallDivisor {
  int value;
  uint32 multiplier;

  static constexpr SmallDivisor of(int value) {
    return {value, static_cast<uint32>(ceil_div(int64{1} << 31, value))};
  }

  /// Divides `index`, and returns the remainder.
  constexpr int take(int& index) const {
    const int whole = index;
    index = static_cast<int>(uint64{2U * static_cast<uint32>(whole)} * multiplier >> 32);
    return whole - index * value;
  }
};

}  // namespace shapetune::kernels
