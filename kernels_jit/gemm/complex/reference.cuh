// What each part of each element of a complex product should be: a real sum of 2k + 2 terms.
#pragma once

#include "gemm/complex/reference.h"
#include "gemm/reference.cuh"

namespace shapetune::kernels::gemm_complex_reference {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.part>;
  using Parts = Vector<T, 2>;
  const Geometry& g = args.geometry;
  const int64 count = 2 * g.matrices * g.m * g.n;
  for (int64 number = int64{blockIdx.x} * blockDim.x + threadIdx.x; number < count;
       number += int64{gridDim.x} * blockDim.x) {
    const int64 part = number % 2, column = number / 2 % g.n, row = number / 2 / g.n % g.m;
    const int64 index = number / 2 / g.n / g.m;
    CheckedSum<T> sum;
    const auto add = [&](Parts x, Parts y) {
      sum.add_product(x[0], part == 0 ? y[0] : y[1]);
      sum.add_product(x[1], part == 0 ? -y[1] : y[0]);
    };
    const auto element = [&](int slot, const Strides& strides, int64 i, int64 j, int is_conjugated) {
      const Parts x = gemm_reference::matrix<Parts>(buffers[slot], strides, g,
                                                    index)[i * strides.row + j * strides.column];
      return Parts{{x[0], is_conjugated ? -x[1] : x[1]}};
    };
    const auto scalar = [&](int real) {
      return Parts{{static_cast<T>(buffers.scalars[real]),
                    static_cast<T>(buffers.scalars[real + gemm_complex::imaginary_offset])}};
    };
    // The tuner's alpha is a power of two, or that times i, so it changes no digit.
    const Parts alpha = scalar(scalar_alpha);
    for (int64 i = 0; i < g.k; ++i) {
      const Parts x = element(slot_a, g.a, row, i, args.conj_a);
      add({{alpha[0] * x[0] - alpha[1] * x[1], alpha[0] * x[1] + alpha[1] * x[0]}},
          element(slot_b, g.b, i, column, args.conj_b));
    }
    if (args.reads_c) add(scalar(scalar_beta), element(slot_out, g.c, row, column, 0));
    static_cast<Expected*>(buffers.workspace)[number] =
        args.integers && sum.magnitude < 0x1p22F
            ? expect_exactly(sum.value())
            : expect_near<config.part>(sum.value(), sum.plain, sum.bound(2 * g.k + 2), sum.typical_error(),
                                       count);
  }
}

}  // namespace shapetune::kernels::gemm_complex_reference
