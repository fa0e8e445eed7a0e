// The second launch of a split product: what the host and the kernel agree on.
#pragma once

#include "gemm/general.h"

namespace shapetune::kernels::gemm_split_k {

using namespace gemm;

struct Config {
  Scalar accumulator;
};

struct Args {
  gemm_general::Args product;
  int splits;  // packed outputs, one after the other in the workspace
  int lanes;   // threads that share an output; a power of two
};

inline constexpr int threads = 256;

}  // namespace shapetune::kernels::gemm_split_k
