// Chooses how a block of an operand lies in shared memory.
#pragma once

#include <functional>

#include "gemm/image.h"
#include "ops/gemm/effort.h"

namespace shapetune::impl::gemm {

using kernels::gemm::Image;

/// The blocks that the tiles of a product cut from one operand.
struct Blocks {
  struct Extents {
    int matrices, lines, width;
  };

  kernels::Scalar type;
  bool transposed;
  bool pointers;
  int alignment;  // of every block's first element
  Extents whole;
  Extents last;  // at the far edge of each dimension
  std::int64_t matrix_stride, line_stride, step;
  bool written = false;      // so gaps cannot be moved along with it
  bool zero_past_k = false;  // a block may end short in k, and the rest of its image must be zero
};

/// The image with the least effort in all: that of copying it, and that which `use` gives. Its `bytes` hold
/// the copy alone.
Image choose_image(const Blocks& blocks, const std::function<Effort(const Image&)>& use);

/// Of moving the image one way.
Effort copy_effort(const Image& image);

}  // namespace shapetune::impl::gemm
