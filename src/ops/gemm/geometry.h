// A Product's extents and strides as kernels take them.
#pragma once

#include <algorithm>

#include "gemm/geometry.h"
#include "ops/gemm/product.h"

namespace shapetune::impl::gemm {

inline kernels::gemm::Strides strides_of(const Matrix& matrix) {
  kernels::gemm::Strides strides{.row = matrix.row_stride, .column = matrix.column_stride};
  std::copy(matrix.batch_strides.begin(), matrix.batch_strides.end(), strides.batch);
  strides.pointers = matrix.pointers ? 1 : 0;
  return strides;
}

inline kernels::gemm::Geometry geometry_of(const Product& p) {
  kernels::gemm::Geometry geometry{.m = p.m,
                                   .n = p.n,
                                   .k = p.k,
                                   .matrices = p.matrices(),
                                   .batch_rank = p.batch.size(),
                                   .a = strides_of(p.a),
                                   .b = strides_of(p.b),
                                   .c = strides_of(p.c)};
  std::copy(p.batch.begin(), p.batch.end(), geometry.batch);
  return geometry;
}

}  // namespace shapetune::impl::gemm
