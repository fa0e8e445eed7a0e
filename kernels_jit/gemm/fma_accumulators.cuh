// One thread's share of a tile, multiplied on the ordinary arithmetic units.
#pragma once

#include "common/element.cuh"
#include "gemm/tile.h"

namespace shapetune::kernels::gemm {

/// One thread's `count` rows of an input's shared tile, which `workers` threads take in turns of one strip.
template <SmemLayout layout, int count, int workers>
struct Strips {
  using T = Element<layout.type>;
  static constexpr int strip = strip_of(layout, count);
  static constexpr int row_pitch = layout.row_pitch(), k_pitch = layout.column_pitch();

  static constexpr int offset_of(int i) { return i / strip * workers * strip + i % strip; }

  template <int step, int depth, class Sum>
  static ST_DEVICE void read(Sum (&values)[depth][count], const T* first) {
    constexpr bool along_k = !layout.transposed;
    constexpr int width = along_k ? min_of(layout.vector(), step) : strip;
#pragma unroll
    for (int i = 0; i < count; i += along_k ? 1 : width) {
#pragma unroll
      for (int k = 0; k < depth; k += along_k ? width : 1) {
        const auto vector = load_vector<width>(first + offset_of(i) * row_pitch + k * k_pitch);
#pragma unroll
        for (int e = 0; e < width; ++e) {
          if (!along_k) values[k][i + e] = convert<Sum>(vector[e]);
          if (along_k && k + e < depth) values[k + e][i] = convert<Sum>(vector[e]);
        }
      }
    }
  }
};

template <Tile tile>
class FmaAccumulators {
  static constexpr int rows = tile.workers.rows, columns = tile.workers.columns;
  using A = Strips<tile.a, rows, tile.workers.down>;
  using B = Strips<tile.b, columns, tile.workers.across>;
  using In = Element<tile.a.type>;

 public:
  using Sum = Element<tile.sum_type()>;
  static constexpr int count = rows * columns;

  explicit ST_DEVICE FmaAccumulators(uint32 worker)
      : top_(WorkerGrid{tile.workers}.row_of(worker) * A::strip),
        left_(WorkerGrid{tile.workers}.column_of(worker) * B::strip) {}

  ST_DEVICE Sum& operator[](int index) { return sums_[index / columns][index % columns]; }

  ST_DEVICE bool is_inside(int some_rows, int some_columns) const {
    return top_ < some_rows && left_ < some_columns;
  }

  /// Adds the products at `depth` values of k, from where `a` and `b` point in their shared tiles.
  template <int depth>
  ST_DEVICE void add(const In* a, const In* b) {
    Sum x[depth][rows], y[depth][columns];
    A::template read<tile.step()>(x, a + top_ * A::row_pitch);
    B::template read<tile.step()>(y, b + left_ * B::row_pitch);
#pragma unroll
    for (int k = 0; k < depth; ++k) {
#pragma unroll
      for (int i = 0; i < rows; ++i) {
#pragma unroll
        for (int j = 0; j < columns; ++j) {
          if (!is_mirrored(i, j)) sums_[i][j] = fma(x[k][i], y[k][j], sums_[i][j]);
        }
      }
    }
  }

  template <class Epilogue>
  ST_DEVICE void write(const Epilogue& output) const {
#pragma unroll
    for (int i = 0; i < rows; ++i) {
#pragma unroll
      for (int j = 0; j < columns; j += B::strip) {
        if (is_mirrored(i, j)) continue;
        const int row = top_ + A::offset_of(i), column = left_ + B::offset_of(j);
        output.template put<B::strip>(row, column, &sums_[i][j]);
        if (is_mirrored(j, i)) output.template put_mirrored<B::strip>(row, column, &sums_[i][j]);
      }
    }
  }

 private:
  /// Since rows are dealt out in turns, every thread can leave the same sums to its mirror image.
  static constexpr bool is_mirrored(int i, int j) {
    return tile.workers.symmetric && i / A::strip > j / B::strip;
  }

  int top_, left_;
  Sum sums_[rows][columns] = {};
};

}  // namespace shapetune::kernels::gemm
