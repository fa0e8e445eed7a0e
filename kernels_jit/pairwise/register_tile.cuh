// A thread's rectangle of running Totals, fed from rows that lie along k in shared memory.
#pragma once

#include "pairwise/operands.cuh"

namespace shapetune::kernels::pairwise {

/// A wide load puts even coordinates in one of the two register banks and odd ones in the other, so a - b
/// would read twice from one bank, which can stall. With one operand swizzled, it reads once from each.
template <Spec spec, int rows, int columns, Swizzle swizzle>
struct RegisterTile {
  using T = Accumulator<spec.input>;
  Total<T> totals[rows][columns];

  ST_DEVICE RegisterTile() {
#pragma unroll
    for (int i = 0; i < rows * columns; ++i)
      totals[i / columns][i % columns] = Formula<spec.metric, T>::start();
  }

  /// Takes in `width` coordinates from `first` on. This thread's rows are `a_step` and `b_step` elements
  /// apart.
  template <int width, int a_step, int b_step>
  ST_DEVICE void add(const Operands<spec>& operands, const T* a_rows, const T* b_rows, int first) {
    constexpr int flip_a = swizzle == Swizzle::a, flip_b = swizzle == Swizzle::b, within = width > 1;
    a_rows += within ? first : first ^ flip_a, b_rows += within ? first : first ^ flip_b;
    Vector<T, width> a[rows];
#pragma unroll
    for (int i = 0; i < rows; ++i) a[i] = load_vector<width>(a_rows + i * a_step);
#pragma unroll
    for (int j = 0; j < columns; ++j) {
      const Vector<T, width> b = load_vector<width>(b_rows + j * b_step);
#pragma unroll
      for (int c = 0; c < width; ++c) {
#pragma unroll
        for (int i = 0; i < rows; ++i)
          totals[i][j] = operands.add(totals[i][j], a[i][c ^ (flip_a & within)], b[c ^ (flip_b & within)]);
      }
    }
  }
};

template <class T, int width>
ST_DEVICE Vector<T, width> swizzled(const Vector<T, width>& chunk) {
  Vector<T, width> exchanged;
#pragma unroll
  for (int e = 0; e < width; ++e) exchanged[e] = chunk[width > 1 ? e ^ 1 : e];
  return exchanged;
}

/// Totals in shared memory, each word in a plane of its own so that neighbours move as one vector.
template <Spec spec, int plane>
struct StagedTotals {
  using T = Accumulator<spec.input>;
  static constexpr bool two_words = total_words(spec.metric) == 2;
  T* values = reinterpret_cast<T*>(ptx::shared_memory());

  ST_DEVICE void put(int place, Total<T> total) const {
    values[place] = total.value;
    if constexpr (two_words) values[plane + place] = total.other;
  }

  template <int width>
  ST_DEVICE void get(int place, Total<T> (&totals)[width]) const {
    const Vector<T, width> first = load_vector<width>(values + place);
    const Vector<T, width> second = two_words ? load_vector<width>(values + plane + place) : first;
#pragma unroll
    for (int e = 0; e < width; ++e) totals[e] = {first[e], second[e]};
  }
};

}  // namespace shapetune::kernels::pairwise
