// The twin of ptx/mma.cuh.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

template <class T>
using Pair = Vector<T, 2>;

struct Tf32 {
  float value;
};

inline Tf32 round_to_tf32(float value) {
  return {value != value ? value : __uint_as_float((__float_as_uint(value) + 0x1000U) & ~0x1fffU)};
}

template <class Sum, class T>
void mma(Sum (&d)[4], Pair<T> top, Pair<T> bottom, Pair<T> b) {
  const auto wide = [](T factor) {
    if constexpr (same_type<T, Tf32>) {
      return factor.value;
    } else {
      return convert<Sum>(factor);
    }
  };
  struct Factors {
    Sum a[2][2], b[2];
  };
  const auto lanes = gather_warp(
      Factors{{{wide(top[0]), wide(top[1])}, {wide(bottom[0]), wide(bottom[1])}}, {wide(b[0]), wide(b[1])}});
  const int row = host_lane() / 4, column = host_lane() % 4 * 2;
  for (int i = 0; i < 4; ++i) {
    for (int k = 0; k < 4; ++k) {
      const Factors &p = lanes[row * 4 + k], &q = lanes[(column + i % 2) * 4 + k];
      d[i] += p.a[i / 2][0] * q.b[0] + p.a[i / 2][1] * q.b[1];
    }
  }
}

template <class T>
void mma(float (&d)[4], const Pair<T> (&top)[2], const Pair<T> (&bottom)[2], const Pair<T> (&b)[2]) {
  for (int i = 0; i < 2; ++i) mma(d, top[i], bottom[i], b[i]);
}

template <int count, bool transposed, class T>
void load_pieces(Pair<T>* pieces, const T* line) {
  const int lane = host_lane();
  const auto lines = gather_warp(load_vector<8>(line));
  for (int i = 0; i < count; ++i) {
    for (int e = 0; e < 2; ++e) {
      const int row = lane / 4, k = lane % 4 * 2 + e;
      pieces[i][e] = transposed ? lines[i * 8 + k][row] : lines[i * 8 + row][k];
    }
  }
}

}  // namespace shapetune::kernels::ptx
