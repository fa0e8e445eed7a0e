// What one access of a warp costs in shared and in global memory.
#pragma once

#include <array>
#include <cstdint>

#include "common/integer.h"

namespace shapetune::impl::gemm {

/// A byte offset for each lane, none of them negative.
using WarpOffsets = std::array<int, kernels::warp_size>;

/// The cycles that shared memory takes to read or write `bytes` (up to 16) for each lane.
int bank_cycles(const WarpOffsets& offsets, int bytes);

/// How many sectors or lines of global memory, of `bytes` each, the lanes touch.
int units_touched(const WarpOffsets& offsets, int bytes);

}  // namespace shapetune::impl::gemm
