// The pitched kernel's parameters and arguments.
#pragma once

#include "copy/walk.h"

namespace shapetune::kernels::copy_pitched {

inline constexpr int threads = 256;
/// The largest request that an SM sends to memory or across the bus.
inline constexpr int line_bytes = 128;

/// The side whose lines the lanes of a warp are laid along, so that no line is asked for in two parts.
enum class AlignedSide : int { none, dst, src };

struct Config {
  int grain;   // bytes in each access; 0 to read it from the Args
  int rank;    // or copy::any_rank
  int unroll;  // accesses that each thread has in flight
  AlignedSide aligned_side;
  int huge;  // whether slots are counted in 64 bits
};

inline constexpr Config general{0, copy::any_rank, 2, AlignedSide::none, 1};

struct Args {
  copy::Walk rows;
  copy::Divisor row_slots;  // one for each word of a row, and with an AlignedSide some idle ones
  int64 slots;
  int64 width;
  int64 grain;
};

}  // namespace shapetune::kernels::copy_pitched
