// Adds the partial sums of a product whose k was split among blocks, always in the same order, and writes the
// output.
#pragma once

#include "gemm/general.cuh"
#include "gemm/split_k.h"

namespace shapetune::kernels::gemm_split_k {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using Sum = Element<config.accumulator>;
  ptx::launch_dependents();
  const Geometry& g = args.product.geometry;
  const int64 outputs = g.matrices * g.m * g.n;
  const int width = threads / args.lanes, lane = threadIdx.x / width;
  int64 index = int64{blockIdx.x} * width + threadIdx.x % width;

  Sum sum = 0;
  if (index < outputs) {
    const Sum* const first = static_cast<const Sum*>(buffers.workspace) + index;
#pragma unroll 8
    for (int split = lane; split < args.splits; split += args.lanes) sum += first[split * outputs];
  }
  Sum* const own = reinterpret_cast<Sum*>(ptx::shared_memory()) + threadIdx.x;
  for (int half = args.lanes / 2; half > 0; half /= 2) {
    if (lane >= half && lane < 2 * half) *own = sum;
    __syncthreads();
    if (lane < half) sum += own[half * width];
  }
  if (lane > 0 || index >= outputs) return;
  const int64 column = gemm_general::take_digit(index, g.n), row = gemm_general::take_digit(index, g.m);
  const auto matrices = gemm_general::matrices_at<Sum>(buffers, args.product, index);
  gemm_general::finish(buffers, args.product, matrices.c, row, column, sum);
}

}  // namespace shapetune::kernels::gemm_split_k
