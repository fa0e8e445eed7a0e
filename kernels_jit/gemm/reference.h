// The reference product: what the host and the kernel agree on.
#pragma once

#include "common/scalar.h"
#include "gemm/geometry.h"

namespace shapetune::kernels::gemm_reference {

using namespace gemm;

struct Config {
  Scalar in, out;
  int side;  // of a thread's square of outputs
  int tf32;
};

struct Args {
  Geometry geometry;
  int reads_c;
  int integers;  // the inputs are whole numbers
};

inline constexpr int threads = 128;

}  // namespace shapetune::kernels::gemm_reference
