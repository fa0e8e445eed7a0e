// The effort of a multiply's reads, arithmetic and writes, from the addresses that its warps will use.
#pragma once

#include <array>

#include "gemm/tile.h"
#include "ops/gemm/cost_model.h"

namespace shapetune::impl::gemm {

using kernels::gemm::SmemLayout;
using kernels::gemm::Tile;

enum class Side { a, b };

/// A byte offset for each lane, none of them negative.
using WarpOffsets = std::array<int, kernels::warp_size>;

/// The cycles that shared memory takes to read or write `bytes` (up to 16) for each lane.
int bank_cycles(const WarpOffsets& offsets, int bytes);

// Each is for one whole tile, and reads only those of its members that come before the layout in question.

Cost read_cost(const Tile& tile, Side side, const SmemLayout& layout, int slices);

Cost arithmetic_cost(const Tile& tile, const GpuLimits& gpu);

/// The most neighbouring outputs that one access can take, where every line is so aligned.
int out_vector_of(int line_alignment, kernels::Scalar type, std::int64_t whole_width,
                  std::int64_t last_width);

/// Into the output's shared tile.
Cost staged_write_cost(const Tile& tile, const SmemLayout& layout);
/// Straight to global memory, with these strides in elements.
Cost direct_write_cost(const Tile& tile, std::int64_t matrix_stride, std::int64_t row_stride,
                       std::int64_t column_stride);

}  // namespace shapetune::impl::gemm
