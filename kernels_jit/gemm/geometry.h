// The operands of a batched product, and their extents and strides for kernels that take them at run time.
#pragma once

#include "common/integer.h"

namespace shapetune::kernels::gemm {

enum Slot : int { slot_out, slot_a, slot_b, slot_count };
enum : int { scalar_alpha, scalar_beta };

inline constexpr int max_batch_rank = 6;

/// In elements.
struct Strides {
  int64 row;
  int64 column;
  int64 batch[max_batch_rank];
  int64 pointers;  // if not 0, the operand is an array with a pointer to each matrix
};

struct Geometry {
  int64 m, n, k;
  int64 matrices;
  int64 batch_rank;
  int64 batch[max_batch_rank];  // outermost first
  Strides a, b, c;
};

/// Tiles are numbered along n first, then m, then the last batch dimension, then the others.
struct Tiling {
  Geometry geometry;  // with the strides of b's transpose, and at least one batch dimension
  uint32 across, down, groups;
  uint32 tiles;
};

}  // namespace shapetune::kernels::gemm
