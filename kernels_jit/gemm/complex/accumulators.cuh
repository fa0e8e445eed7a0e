// A worker's complex sums, on plain arithmetic or on the f64 tensor cores. Both take four real products for
// each complex one, in the order of k. A worker past the tile's edge repeats the last row or column.
#pragma once

#include "gemm/complex/panels.cuh"
#include "ptx/mma.cuh"

namespace shapetune::kernels::gemm_complex {

/// Neighbouring threads take neighbouring columns, and then neighbouring rows.
template <Config config>
class FmaAccumulators {
  using T = Number<config>;
  static constexpr int rows = config.rows, columns = config.columns;

 public:
  static constexpr int lanes = 1;

  ST_DEVICE FmaAccumulators(const Tile& tile, int matrix, int down, int across)
      : tile_(tile), matrix_(matrix), down_(down), across_(across) {}

  ST_DEVICE void add(int depth) {
    [[maybe_unused]] constexpr int unrolled = config.is_fixed ? 8 : 2;
    const Element<config.part> sign = tile_.conjugates_b ? -1 : 1;
    const T *a[rows], *b[columns];
#pragma unroll
    for (int r = 0; r < rows; ++r)
      a[r] = shared_numbers<config>() + tile_.a.at(matrix_, min_of(row(r), tile_.m - 1), 0);
#pragma unroll
    for (int c = 0; c < columns; ++c)
      b[c] = shared_numbers<config>() + tile_.b.at(matrix_, min_of(column(c), tile_.n - 1), 0);
#pragma unroll unrolled
    for (int k = 0; k < depth; ++k) {
      T right[columns];
#pragma unroll
      for (int c = 0; c < columns; ++c) right[c] = b[c][k * tile_.b.column_pitch()], right[c].imag *= sign;
#pragma unroll
      for (int r = 0; r < rows; ++r) {
        const T x = a[r][k * tile_.a.column_pitch()];
#pragma unroll
        for (int c = 0; c < columns; ++c) {
          const T y = right[c], sum = sums_[r][c];
          sums_[r][c] = {fma(-x.imag, y.imag, fma(x.real, y.real, sum.real)),
                         fma(x.imag, y.real, fma(x.real, y.imag, sum.imag))};
        }
      }
    }
  }

  template <class Write>
  ST_DEVICE void for_each(Write write) const {
#pragma unroll
    for (int i = 0; i < rows * columns; ++i)
      write(row(i / columns), column(i % columns), sums_[i / columns][i % columns]);
  }

 private:
  ST_DEVICE int row(int r) const { return r * tile_.down.value + down_; }
  ST_DEVICE int column(int c) const { return c * tile_.across.value + across_; }

  const Tile& tile_;
  int matrix_, down_, across_;
  T sums_[rows][columns] = {};
};

/// The two parts of an element of `a` are two steps of the real product's k. So one instruction with
/// (real, -imag) of `b` gives the real parts of 16 x 8 sums over 4 elements, and one with (imag, real) the
/// rest.
template <Config config>
class MmaAccumulators {
  using T = Number<config>;
  using Pair = ptx::Pair<double>;
  static constexpr int pieces_a = config.rows / 8, pieces_b = config.columns / 8;

 public:
  static constexpr int lanes = warp_size;

  ST_DEVICE MmaAccumulators(const Tile& tile, int matrix, int down, int across)
      : tile_(tile), matrix_(matrix), top_(down * config.rows), left_(across * config.columns) {}

  ST_DEVICE void add(int depth) {
    [[maybe_unused]] constexpr int unrolled = config.is_fixed ? 4 : 1;
#pragma unroll unrolled
    for (int first = 0; first < depth; first += 4) {
      const int k = first + lane() % 4;
      const auto read = [&](const Panel& panel, int row, int rows) {
        if (k >= depth) return Pair{};
        const T x = shared_numbers<config>()[panel.at(matrix_, min_of(row + lane() / 4, rows - 1), k)];
        return Pair{{x.real, x.imag}};
      };
      Pair a[pieces_a];
#pragma unroll
      for (int i = 0; i < pieces_a; ++i) a[i] = read(tile_.a, top_ + 8 * i, tile_.m);
#pragma unroll
      for (int j = 0; j < pieces_b; ++j) {
        Pair b = read(tile_.b, left_ + 8 * j, tile_.n);
        if (tile_.conjugates_b) b[1] = -b[1];
#pragma unroll
        for (int i = 0; i < pieces_a / 2; ++i) {
          ptx::mma(real_[i][j], a[2 * i], a[2 * i + 1], Pair{{b[0], -b[1]}});
          ptx::mma(imag_[i][j], a[2 * i], a[2 * i + 1], Pair{{b[1], b[0]}});
        }
      }
    }
  }

  template <class Write>
  ST_DEVICE void for_each(Write write) const {
    using Part = Element<config.part>;
#pragma unroll
    for (int index = 0; index < 2 * pieces_a * pieces_b; ++index) {
      const int e = index % 4, j = index / 4 % pieces_b, i = index / 4 / pieces_b;
      write(top_ + 16 * i + e / 2 * 8 + lane() / 4, left_ + 8 * j + lane() % 4 * 2 + e % 2,
            T{static_cast<Part>(real_[i][j][e]), static_cast<Part>(imag_[i][j][e])});
    }
  }

 private:
  static ST_DEVICE int lane() { return threadIdx.x % warp_size; }

  const Tile& tile_;
  int matrix_, top_, left_;
  double real_[pieces_a / 2][pieces_b][4] = {}, imag_[pieces_a / 2][pieces_b][4] = {};
};

}  // namespace shapetune::kernels::gemm_complex
