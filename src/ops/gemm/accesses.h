// The effort of a multiply's reads, arithmetic and writes, from the addresses that its warps will use.
#pragma once

#include "gemm/tile.h"
#include "ops/gemm/effort.h"
#include "ops/gemm/rates.h"

namespace shapetune::impl::gemm {

using kernels::gemm::Image;
using kernels::gemm::Tile;

enum class Side { a, b };

// Each is for one whole tile, and reads only those of its members that come before the image in question.

Effort read_effort(const Tile& tile, Side side, const Image& image, int slices);

Effort arithmetic_effort(const Tile& tile, const Rates& rates);

/// The most neighbouring outputs that one access can take, where every line is so aligned.
int out_vector_of(int line_alignment, kernels::Scalar type, std::int64_t whole_width,
                  std::int64_t last_width);

/// Into the output's image.
Effort staged_write_effort(const Tile& tile, const Image& image);
/// Straight to global memory, with these strides in elements.
Effort direct_write_effort(const Tile& tile, std::int64_t matrix_stride, std::int64_t row_stride,
                           std::int64_t column_stride);

}  // namespace shapetune::impl::gemm
