// Brings successive runs of tile_k coordinates of a tile's rows into shared memory.
#pragma once

#include "pairwise/register_tile.cuh"
#include "pairwise/tiling.h"
#include "ptx/predicated_copy.cuh"

namespace shapetune::kernels::pairwise {

/// Rows past the operand's last may hold anything, and their Totals are dropped. Nothing reads past k.
template <Tiling tiling, Access access, int tile_rows, bool swizzles>
class TileLoader {
  static constexpr Spec spec = tiling.spec;
  using In = Element<spec.input>;
  using T = Accumulator<spec.input>;

  static constexpr int width = min_of(access.width, tiling.tile_k);
  static constexpr int chunks_per_row = tiling.tile_k / width;
  /// Column-major lanes go 8 rows down, one memory sector, and then along k, which keeps to distinct banks.
  static constexpr int group = access.column_major ? 8 : 1;
  static constexpr int passes = ceil_div(round_up(tile_rows, group) * chunks_per_row, tiling.threads());

  // All are powers of two, so a chunk's place is its thread's place plus its pass's, which is a constant.
  static constexpr int row_of(uint32 chunk) {
    return chunk % group + chunk / (group * chunks_per_row) * group;
  }
  static constexpr int column_of(uint32 chunk) { return chunk / group % chunks_per_row * width; }

 public:
  ST_DEVICE TileLoader(const Rows<spec>& rows, int64 first_row, int64 row_count, int64 first_k)
      : rows_(rows),
        row_(first_row + row_of(threadIdx.x)),
        next_(rows.at(row_, first_k + column_of(threadIdx.x))),
        rows_left_(extent_within(first_row, row_count, tile_rows) - row_of(threadIdx.x)) {}

  /// Starts copying the next `depth` coordinates straight into `tile`.
  ST_DEVICE void copy(T* tile, int depth) {
    for_each_chunk([&](int, int row, int column) {
      ptx::copy_async_if<width * sizeof(T)>(exists(row, column, depth), place(tile, row, column),
                                            source(row, column));
    });
    next_ += tiling.tile_k * rows_.column_stride;
  }

  /// Finishes a `copy` once this thread's part of it has arrived.
  static ST_DEVICE void settle(T* tile) {
    if constexpr (swizzles && width > 1) {
      for_each_chunk([&](int, int row, int column) {
        T* chunk = place(tile, row, column);
        if (is_in_tile(row)) store_vector(chunk, swizzled(load_vector<width>(chunk)));
      });
    }
  }

  /// Starts reading the next `depth` coordinates into registers, for `deposit`.
  ST_DEVICE void fetch(int depth) {
    for_each_chunk([&](int pass, int row, int column) {
      held_[pass] = {};
      if (exists(row, column, depth)) held_[pass] = load_vector<width>(source(row, column));
    });
    next_ += tiling.tile_k * rows_.column_stride;
  }

  ST_DEVICE void deposit(T* tile) const {
    for_each_chunk([&](int pass, int row, int column) {
      if (!is_in_tile(row)) return;
      const int64 summarised = row_ + min_of(row, rows_left_ - 1);
      const Vector<T, width> ready = rows_.prepare(held_[pass], summarised);
      store_vector(place(tile, row, column), swizzles ? swizzled(ready) : ready);
    });
  }

 private:
  template <class Visit>
  static ST_DEVICE void for_each_chunk(Visit visit) {
#pragma unroll
    for (int pass = 0; pass < passes; ++pass)
      visit(pass, row_of(pass * tiling.threads()), column_of(pass * tiling.threads()));
  }

  /// Only the last pass can overshoot.
  static ST_DEVICE bool is_in_tile(int row) {
    return row + row_of(tiling.threads() - 1) < tile_rows || row + row_of(threadIdx.x) < tile_rows;
  }

  static ST_DEVICE T* place(T* tile, int row, int column) {
    const int first_column = column_of(threadIdx.x) ^ (swizzles && width == 1);
    return tile + (row_of(threadIdx.x) * tiling.pitch() + first_column) + (row * tiling.pitch() + column);
  }
  ST_DEVICE const In* source(int row, int column) const {
    return next_ + (row * rows_.row_stride + column * rows_.column_stride);
  }
  ST_DEVICE bool exists(int row, int column, int depth) const {
    return row < rows_left_ && column + column_of(threadIdx.x) < depth;
  }

  Rows<spec> rows_;
  int64 row_;
  const In* next_;
  int rows_left_;
  Vector<In, width> held_[passes];
};

}  // namespace shapetune::kernels::pairwise
