// The built-in product: what the host and the kernel agree on.
#pragma once

#include "common/scalar.h"
#include "gemm/geometry.h"

namespace shapetune::kernels::gemm_general {

using namespace gemm;

struct Config {
  Scalar accumulator;
  int tiles;  // 1: a block takes a tile of the output; 0: a thread takes an element
};

struct Args {
  Geometry geometry;
  Scalar in, out;
  int64 reads_c;
};

inline constexpr int threads = 256;
inline constexpr int tile = 64;
inline constexpr int depth = 16;
inline constexpr int pitch = tile + 4;  // keeps rows aligned for wide reads, and spreads them over the banks

constexpr int shared_bytes(Scalar accumulator) { return 2 * depth * pitch * size_of(accumulator); }

}  // namespace shapetune::kernels::gemm_general
