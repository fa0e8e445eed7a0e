// One warp's share of a tile, multiplied on tensor cores.
#pragma once

#include "gemm/factors.cuh"

namespace shapetune::kernels::gemm {

/// `count` fragments of 8 rows by 8 of k, from an input's shared tile. See ptx/mma.cuh.
template <SmemLayout layout, int count, class Factor>
struct Fragments {
  using T = Element<layout.type>;
  static constexpr int row_pitch = layout.row_pitch(), k_pitch = layout.column_pitch();

  /// Past `depth` lie other rows or matrices, whose Inf or NaN must not reach these sums.
  template <int depth>
  ST_DEVICE void read(const T* first) {
    const int lane = threadIdx.x % warp_size, k = lane % 4 * 2;
    if constexpr (fits_ldmatrix(layout)) {
      read_aligned<0>(first, lane);
    } else {
      const T* const own = first + lane / 4 * row_pitch + k * k_pitch;
#pragma unroll
      for (int i = 0; i < count; ++i) pairs[i] = read_pair(own + i * 8 * row_pitch);
    }
    if constexpr (depth < 8) {
#pragma unroll
      for (int i = 0; i < count; ++i) pairs[i] = keep_first(pairs[i], depth - k);
    }
  }

  ptx::Pair<Factor> pairs[count];

 private:
  template <int done>
  ST_DEVICE void read_aligned(const T* first, int lane) {
    constexpr int now = count - done >= 4 ? 4 : count - done >= 2 ? 2 : 1;
    const T* const own = first + lane / 8 % now * 8 * row_pitch + lane % 8 * layout.line_pitch;
    ptx::load_pieces<now, layout.transposed != 0>(pairs + done, own + done * 8 * row_pitch);
    if constexpr (done + now < count) read_aligned<done + now>(first, lane);
  }

  static ST_DEVICE ptx::Pair<Factor> read_pair(const T* address) {
    ptx::Pair<T> pair;
    if constexpr (!layout.transposed && layout.vector() >= 2) {
      pair = load_vector<2>(address);
    } else {
      pair = {address[0], address[k_pitch]};
    }
    return as_factors<Factor>(pair);
  }
};

template <Tile tile>
class MmaAccumulators {
  static constexpr int rows = tile.workers.rows, columns = tile.workers.columns;
  static constexpr bool sideways = tile.workers.is_sideways();
  static constexpr int high = sideways ? columns : rows, wide = sideways ? rows : columns;  // as multiplied
  static_assert(high % 16 == 0 && wide % 8 == 0);
  static_assert(!tile.workers.symmetric || (tile.workers.count() == 1 && columns <= rows && !sideways));
  using In = Element<tile.a.type>;
  using Factor = FactorOf<tile.workers.unit, In>;
  using A = Fragments<tile.a, rows / 8, Factor>;
  using B = Fragments<tile.b, columns / 8, Factor>;

 public:
  using Sum = Element<tile.sum_type()>;
  static constexpr int count = rows * columns / warp_size;

  explicit ST_DEVICE MmaAccumulators(uint32 worker)
      : top_(WorkerGrid{tile.workers}.row_of(worker) * rows),
        left_(WorkerGrid{tile.workers}.column_of(worker) * columns) {}

  ST_DEVICE Sum& operator[](int index) {
    return sums_[index / (wide / 2)][index / 4 % (wide / 8)][index % 4];
  }

  ST_DEVICE bool is_inside(int some_rows, int some_columns) const {
    return top_ < some_rows && left_ < some_columns;
  }

  /// Adds the products at `depth` values of k, from where `a` and `b` point in their shared tiles.
  template <int depth>
  ST_DEVICE void add(const In* a, const In* b) {
    constexpr int layers = ceil_div(depth, 8);
    A x[layers];
    B y[layers];
    read_layers<depth>(x, a + top_ * A::row_pitch);
    if constexpr (!tile.workers.symmetric) read_layers<depth>(y, b + left_ * B::row_pitch);
#pragma unroll
    for (int i = 0; i < high / 16; ++i) {
#pragma unroll
      for (int j = 0; j < wide / 8; ++j) {
        if (is_mirrored(i, j / 2)) continue;
        ptx::Pair<Factor> top[layers], bottom[layers], right[layers];
#pragma unroll
        for (int layer = 0; layer < layers; ++layer) {
          top[layer] = sideways ? y[layer].pairs[2 * i] : x[layer].pairs[2 * i];
          bottom[layer] = sideways ? y[layer].pairs[2 * i + 1] : x[layer].pairs[2 * i + 1];
          right[layer] = sideways || tile.workers.symmetric ? x[layer].pairs[j] : y[layer].pairs[j];
        }
        if constexpr (layers == 1) {
          add_products<tile.workers.two_level != 0>(sums_[i][j], top[0], bottom[0], right[0]);
        } else {
          add_products<tile.workers.two_level != 0>(sums_[i][j], top, bottom, right);
        }
      }
    }
  }

  template <class Epilogue>
  ST_DEVICE void write(const Epilogue& output) const {
    const int lane = threadIdx.x % warp_size;
#pragma unroll
    for (int i = 0; i < high / 8; ++i) {
#pragma unroll
      for (int j = 0; j < wide / 8; ++j) {
        if (is_mirrored(i / 2, j / 2)) continue;
        const int row = (sideways ? left_ : top_) + i * 8 + lane / 4,
                  column = (sideways ? top_ : left_) + j * 8 + lane % 4 * 2;
        const Sum* const pair = &sums_[i / 2][j][i % 2 * 2];
        if (!sideways) output.template put<2>(row, column, pair);
        if (sideways || is_mirrored(j / 2, i / 2)) output.template put_mirrored<2>(row, column, pair);
      }
    }
  }

 private:
  /// Of the square of 16 x 16 in this row and column.
  static constexpr bool is_mirrored(int i, int j) { return tile.workers.symmetric && i > j; }

  template <int depth, class Side>
  static ST_DEVICE void read_layers(Side* layers, const In* first) {
    layers[0].template read<depth>(first);
    if constexpr (depth > 8) layers[1].template read<depth - 8>(first + 8 * Side::k_pitch);
  }

  int top_, left_;
  Sum sums_[high / 16][wide / 8][4] = {};
};

}  // namespace shapetune::kernels::gemm
