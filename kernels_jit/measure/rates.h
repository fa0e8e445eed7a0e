// Kernels that do one thing as fast as the card can, to measure its floor.
#pragma once

#include "common/integer.h"
#include "common/scalar.h"
#include "measure/expected.h"

namespace shapetune::kernels {

inline constexpr int rate_threads = 256;

/// Copies `a` to `out`, `unroll` 16-byte chunks a thread. With no chunks it is an empty launch.
namespace stream_copy {
struct Config {
  int unroll;
};
struct Args {
  int64 chunks;  // a multiple of a block's
};
}  // namespace stream_copy

/// Each thread does `rounds * steps * chains` multiply-adds.
namespace multiply_adds {
inline constexpr int chains = 16, steps = 16;
struct Config {
  Scalar type;
};
struct Args {
  int rounds;
};
}  // namespace multiply_adds

}  // namespace shapetune::kernels
