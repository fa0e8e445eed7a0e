// A warp's sums for one tile, on the f64 tensor cores. Each lane reads its factors straight from global
// memory, so there is no shared memory and no barrier.
#pragma once

#include "mixed/factor.cuh"
#include "ptx/mma.cuh"

namespace shapetune::kernels::mixed {

/// It covers up to `most_rows` x `most_columns` of float or double. The instruction's k and columns are so
/// numbered that four neighbouring lanes take four neighbouring elements.
template <class T, int most_rows, int most_columns>
class MmaTile {
  static constexpr int pieces_a = most_rows / 8, pieces_b = most_columns / 8;
  /// Steps of 8 in k whose loads are in flight together, as the registers allow.
  static constexpr int steps = pieces_a * pieces_b <= 4 ? 2 : 1;

 public:
  ST_DEVICE MmaTile(int height, int width, const Settings&) : height_(height), width_(width) {}

  ST_DEVICE void add(const Factor& a, const Factor& b, int64 k) {
    const int row = lane() / 4, column = row / 2 + row % 2 * 4, own_k = lane() % 4;
    const T* from_a =
        static_cast<const T*>(a.data) + a.offset + row * a.other_stride() + own_k * a.k_stride();
    const T* from_b =
        static_cast<const T*>(b.data) + b.offset + column * b.other_stride() + own_k * b.k_stride();
#pragma unroll 1
    for (int left = k; left > 0; left -= 8 * steps) {
      ptx::Pair<T> x[steps][pieces_a], y[steps][pieces_b];
      load(x, from_a, a, height_ - row, left - own_k);
      load(y, from_b, b, width_ - column, left - own_k);
#pragma unroll
      for (int step = 0; step < steps; ++step) {
        if (8 * step >= left) break;
#pragma unroll
        for (int i = 0; i < pieces_a / 2; ++i) {
#pragma unroll
          for (int j = 0; j < pieces_b; ++j)
            ptx::mma(sums_[i][j], wide(x[step][2 * i]), wide(x[step][2 * i + 1]), wide(y[step][j]));
        }
      }
    }
  }

  template <class Visit>
  ST_DEVICE void for_each(Visit visit) {
#pragma unroll
    for (int index = 0; index < 2 * pieces_a * pieces_b; ++index) {
      const int j = index / 2 % pieces_b, piece = index / 2 / pieces_b;
      const int row = 8 * piece + lane() / 4, column = 8 * j + index % 2 * 4 + lane() % 4;
      if (row < height_ && column < width_)
        visit(row, column, sums_[piece / 2][j][piece % 2 * 2 + index % 2]);
    }
  }

 private:
  static ST_DEVICE ptx::Pair<double> wide(ptx::Pair<T> pair) { return {{pair[0], pair[1]}}; }

  /// Gives zeros from `extent` and `depth` on, and moves `from` past them.
  template <int pieces>
  static ST_DEVICE void load(ptx::Pair<T> (&pairs)[steps][pieces], const T*& from, const Factor& factor,
                             int extent, int depth) {
#pragma unroll
    for (int half = 0; half < 2 * steps; ++half, from += 4 * factor.k_stride()) {
#pragma unroll
      for (int i = 0; i < pieces; ++i) {
        pairs[half / 2][i][half % 2] =
            8 * i < extent && 4 * half < depth ? __ldg(from + 8 * i * factor.other_stride()) : T{0};
      }
    }
  }

  int height_, width_;
  double sums_[pieces_a / 2][pieces_b][4] = {};
};

}  // namespace shapetune::kernels::mixed
