// The reference complex product: what the host and the kernel agree on.
#pragma once

#include "gemm/complex/kernel.h"

namespace shapetune::kernels::gemm_complex_reference {

using namespace gemm;

struct Config {
  Scalar part;
};

struct Args {
  Geometry geometry;
  int conj_a, conj_b;
  int reads_c;
  int integers;  // the inputs are whole numbers
};

inline constexpr int threads = 128;

}  // namespace shapetune::kernels::gemm_complex_reference
