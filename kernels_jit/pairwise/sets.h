// The Config of the kernel for a batch of small sets, each of which fits in shared memory whole.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_sets {
using namespace pairwise;

/// A block takes `sets` batch entries, and a thread rows x columns pairs of one of them.
struct Config {
  Spec spec;
  int m;
  int n;
  int sets;
  int rows;
  int columns;
  int flat_a;  // the operand is one packed array
  int flat_b;
  int flat_width;  // if the output is one packed array, the results in one aligned store; otherwise 0

  constexpr int k() const { return spec.fixed_k; }
  constexpr int threads_m() const { return ceil_div(m, rows); }
  constexpr int threads_n() const { return ceil_div(n, columns); }
  constexpr int team() const { return threads_m() * threads_n(); }
  constexpr int threads() const { return round_up(sets * team(), warp_size); }

  /// Coordinates in one shared-memory access.
  constexpr int width() const { return k() == 0 ? 1 : min_of(k() & -k(), spec.vector_length()); }
  /// An odd number of accesses, so that the threads of a warp start in different banks.
  constexpr int padded(int elements) const { return (elements / width() | 1) * width(); }
  /// A thread's rows of `a` are adjacent and padded as one; its rows of `b` are threads_n apart.
  constexpr int a_pitch() const { return padded(rows * k()); }
  constexpr int b_pitch() const { return padded(k()); }
  constexpr int a_set() const { return threads_m() * a_pitch(); }
  constexpr int b_set() const { return threads_n() * columns * b_pitch(); }

  constexpr int staged_plane() const { return round_up(sets * m * n, 4); }
  /// The finished Totals take the place of the coordinates.
  constexpr int shared_bytes() const {
    return max_of(sets * (a_set() + b_set()) * spec.accumulator_bytes(), staged_plane() * spec.total_bytes());
  }
};

}  // namespace shapetune::kernels::pairwise_sets
