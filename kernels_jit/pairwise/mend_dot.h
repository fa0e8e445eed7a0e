// The Config of the kernel that follows a vendor's product.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_mend_dot {
using namespace pairwise;

inline constexpr int threads = 256;

struct Config {
  Scalar input;
};

struct Args {
  Layout layout;
  int width;  // coordinates in one access: 1, or 16 bytes of them
  int lanes;  // threads that share a row: a power of two up to a warp
};

}  // namespace shapetune::kernels::pairwise_mend_dot
