// The realigning kernel's parameters and arguments.
#pragma once

#include "copy/walk.h"

namespace shapetune::kernels::copy_realigned {

inline constexpr int threads = 256;
inline constexpr int word_bytes = 16;

struct Config {
  int grain;  // what every row's start and width are multiples of
  int rank;
  int unroll;  // words that each thread has in flight
  int huge;    // whether slots are counted in 64 bits
};

struct Args {
  copy::Walk rows;
  copy::Divisor row_slots;  // the most aligned words that a row of the destination touches
  int64 slots;
  int64 width;
  copy::Bounds readable;
};

}  // namespace shapetune::kernels::copy_realigned
