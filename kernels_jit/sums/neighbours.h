// The Config and Args of the kernel for the gradient of a search.
#pragma once

#include "sums/layout.h"

namespace shapetune::kernels::sums_neighbours {
using namespace sums;

inline constexpr int threads = 256;

constexpr int fixed_sum_bytes(Scalar accumulator) { return accumulator == Scalar::f64 ? 24 : 16; }

/// It is launched once for each.
enum class Stage : int {
  slopes,   // gives each query and neighbour its Slope, and clears the sums of b
  gather,   // sums the gradient of a, and notes the terms of b
  scatter,  // adds those
};

struct Config {
  Variant variant;
};

struct Args {
  Layout layout;
  Array a;
  Array b;
  Array upstream;
  Array indices;
  int64 slopes;     // these three are offsets in the workspace
  int64 sums_of_a;  // or absent
  int64 sums_of_b;  // FixedSums, or absent
  Stage stage;
  int digits;  // see FixedSum
};

}  // namespace shapetune::kernels::sums_neighbours
