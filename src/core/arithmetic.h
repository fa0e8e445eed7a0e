// Rounding and ratios of sizes, for host code.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "common/integer.h"

namespace shapetune::impl {

using kernels::ceil_div;
using kernels::round_up;
using kernels::warp_size;

/// The least power of two that is at least `value`, but no more than `most`.
inline int power_of_two_for(std::int64_t value, int most) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp<std::int64_t>(value, 1, most))));
}

/// The tile that cuts `extent` into equal pieces of at most about `most`, rounded up to a `multiple`.
inline std::int64_t even_tile(std::int64_t extent, std::int64_t most, int multiple) {
  return round_up(ceil_div(extent, ceil_div(extent, std::max<std::int64_t>(most, 1))), multiple);
}

/// The doublings between two magnitudes, each taken as at least 1 and at most `limit`.
template <class Number>
double doublings(Number x, Number y, double limit = HUGE_VAL) {
  const auto size = [&](Number value) {
    return std::clamp(std::abs(static_cast<double>(value)), 1.0, limit);
  };
  return std::abs(std::log2(size(x) / size(y)));
}

}  // namespace shapetune::impl
