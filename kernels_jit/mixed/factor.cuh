// The part of an input that one tile of the output needs.
#pragma once

#include "common/element.cuh"
#include "mixed/schedule.h"

namespace shapetune::kernels::mixed {

/// Some rows of `a`, or some columns of `b`, with all of k. Strides and offsets are in elements.
struct Factor {
  const void* data;
  int64 offset;
  int64 ld;
  bool k_is_inner;

  /// From the row or column `first` on, of the matrix at `start`.
  static ST_DEVICE Factor of(const void* data, int64 start, int64 ld, bool k_is_inner, int first) {
    return {data, start + (k_is_inner ? first * ld : first), ld, k_is_inner};
  }

  ST_DEVICE int64 k_stride() const { return k_is_inner ? 1 : ld; }
  ST_DEVICE int64 other_stride() const { return k_is_inner ? ld : 1; }
};

ST_DEVICE int lane() { return threadIdx.x % warp_size; }

}  // namespace shapetune::kernels::mixed
