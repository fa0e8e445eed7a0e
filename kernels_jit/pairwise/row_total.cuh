// The f64 sum of a function of one row's coordinates, by a team of threads.
#pragma once

#include "pairwise/addressing.cuh"

namespace shapetune::kernels::pairwise {

/// Whole warps call it, and each of the `lanes` neighbours that share a row gets their sum.
/// A team larger than a warp is the whole block, and uses the first 32 doubles of shared memory.
ST_DEVICE double team_total(double total, int lanes) {
#pragma unroll
  for (int gap = warp_size / 2; gap > 0; gap /= 2) {
    if (gap < lanes) total += __shfl_xor_sync(all_lanes, total, gap);
  }
  if (lanes <= warp_size) return total;
  auto* of_warp = reinterpret_cast<double*>(ptx::shared_memory());
  if (threadIdx.x % warp_size == 0) of_warp[threadIdx.x / warp_size] = total;
  __syncthreads();
  total = 0;
  for (int warp = 0; warp < lanes / warp_size; ++warp) total += of_warp[warp];
  __syncthreads();  // a second total reuses the slots
  return total;
}

/// The lanes take chunks of `width` coordinates in turn.
template <int lanes, int width, class In, class Term>
ST_DEVICE double row_total(const In* row, int64 stride, int64 k, Term term) {
  constexpr int in_flight = 8;
  constexpr int step = lanes * width;
  const int own = threadIdx.x % lanes * width;
  double total = 0;
#pragma unroll 1
  for (int64 first = 0; first < k; first += in_flight * step) {
    // Where k is a constant, most of these tests vanish.
    const int left = extent_within(first, k, in_flight * step);
    const auto exists = [&](int i) { return (i + 1) * step <= left || i * step + own < left; };
    Vector<In, width> chunks[in_flight];
#pragma unroll
    for (int i = 0; i < in_flight; ++i) {
      if (exists(i))
        chunks[i] = load_vector<width>(row + (first + own + i * step) * (width > 1 ? 1 : stride));
    }
#pragma unroll
    for (int i = 0; i < in_flight; ++i) {
      if (!exists(i)) break;
      double part = term(convert<double>(chunks[i][0]));
#pragma unroll
      for (int e = 1; e < width; ++e) part += term(convert<double>(chunks[i][e]));
      total += part;
    }
  }
  return team_total(total, lanes);
}

/// The same sum, bit for bit, with the team's size and the width of its chunks given at run time.
template <class In, class Term>
ST_DEVICE double row_total(const In* row, int64 stride, int64 k, int lanes, int width, Term term) {
  constexpr int in_flight = 4;
  const int step = lanes * width;
  double total = 0;
#pragma unroll 1
  for (int64 first = (threadIdx.x & (lanes - 1)) * width; first < k; first += in_flight * step) {
    const int left = extent_within(first, k, in_flight * step);
    double parts[in_flight] = {};
    const In* chunks[in_flight];  // those past the last repeat the first
#pragma unroll
    for (int i = 0; i < in_flight; ++i) chunks[i] = row + (first + (i * step < left ? i * step : 0)) * stride;
#pragma unroll 1
    for (int e = 0; e < width; ++e) {
#pragma unroll
      for (int i = 0; i < in_flight; ++i) parts[i] += term(convert<double>(chunks[i][e]));
    }
#pragma unroll
    for (int i = 0; i < in_flight; ++i) total += i * step < left ? parts[i] : 0;
  }
  return team_total(total, lanes);
}

}  // namespace shapetune::kernels::pairwise
