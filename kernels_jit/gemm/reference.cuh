// What each element of a product should be. It shares no indexing or arithmetic with the kernels it judges.
#pragma once

#include "gemm/reference.h"
#include "measure/exact_sum.cuh"

namespace shapetune::kernels::gemm_reference {

template <class T>
ST_DEVICE const T* matrix(const void* base, const Strides& strides, const Geometry& g, int64 index) {
  if (strides.pointers) return static_cast<const T* const*>(base)[index];
  const T* address = static_cast<const T*>(base);
  int64 inside = g.matrices;
  for (int dim = 0; dim < g.batch_rank; ++dim) {
    inside /= g.batch[dim];
    address += index / inside % g.batch[dim] * strides.batch[dim];
  }
  return address;
}

template <Config config, class Sum>
ST_DEVICE Sum as_multiplied(Sum value) {
  if constexpr (config.tf32) return __uint_as_float((__float_as_uint(value) + 0x1000U) & ~0x1fffU);
  return value;
}

template <Config config, class Sum>
ST_DEVICE Expected expect(const CheckedSum<Sum>& sum, double c, const Buffers& buffers, const Args& args) {
  const Geometry& g = args.geometry;
  const double alpha = buffers.scalars[scalar_alpha],
               kept = args.reads_c ? buffers.scalars[scalar_beta] * c : 0;
  const double value = fma(alpha, sum.value(), kept);
  const double magnitude = fabs(alpha) * sum.magnitude + fabs(kept);
  // Quarters of whole numbers this small fit in an f32, whatever the order of the sum.
  if (args.integers && magnitude < 0x1p22) return expect_exactly(value);
  if (config.out == Scalar::f16 && fabs(value) > 0x1.02p16) return expect_exactly(value);

  constexpr double roundoff = unit_roundoff(accumulator_of(config.in));
  constexpr double input_error = config.tf32 ? 0x1.01p-9 : 0;  // two factors, each truncated at worst
  const Sum plain = static_cast<Sum>(alpha) * sum.plain + static_cast<Sum>(kept);
  const double bound = fabs(alpha) * sum.bound(g.k) + (4 * roundoff + input_error) * magnitude;
  const double typical = fabs(alpha) * sum.typical_error() +
                         input_error / 8 * magnitude / sqrt(static_cast<double>(max_of(g.k, 1)));
  return expect_near<config.out>(value, plain, bound, typical, g.matrices * g.m * g.n);
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using In = Element<config.in>;
  using Sum = Accumulator<config.in>;
  constexpr int side = config.side;
  const Geometry& g = args.geometry;
  const int64 down = ceil_div(g.m, side), across = ceil_div(g.n, side);

  for (int64 square = int64{blockIdx.x} * blockDim.x + threadIdx.x; square < g.matrices * down * across;
       square += int64{gridDim.x} * blockDim.x) {
    const int64 index = square / (down * across);
    const int64 top = square / across % down * side, left = square % across * side;
    const In* a = matrix<In>(buffers[slot_a], g.a, g, index);
    const In* b = matrix<In>(buffers[slot_b], g.b, g, index);
    const auto* c = matrix<Element<config.out>>(buffers[slot_out], g.c, g, index);

    CheckedSum<Sum> sums[side][side];
    for (int64 i = 0; i < g.k; ++i) {
      Sum x[side], y[side];
#pragma unroll
      for (int j = 0; j < side; ++j) {
        x[j] = convert<Sum>(a[min_of(top + j, g.m - 1) * g.a.row + i * g.a.column]);
        y[j] = convert<Sum>(b[i * g.b.row + min_of(left + j, g.n - 1) * g.b.column]);
      }
#pragma unroll
      for (int j = 0; j < side * side; ++j) {
        const Sum p = x[j / side], q = y[j % side];
        sums[j / side][j % side].add_product(p, q, as_multiplied<config>(p), as_multiplied<config>(q));
      }
    }

#pragma unroll
    for (int j = 0; j < side * side; ++j) {
      const int64 row = top + j / side, column = left + j % side;
      if (row >= g.m || column >= g.n) continue;
      const double old = args.reads_c ? convert<double>(c[row * g.c.row + column * g.c.column]) : 0;
      static_cast<Expected*>(buffers.workspace)[(index * g.m + row) * g.n + column] =
          expect<config>(sums[j / side][j % side], old, buffers, args);
    }
  }
}

}  // namespace shapetune::kernels::gemm_reference
