// The part of each operand that one tile takes, in global memory.
#pragma once

#include "common/element.cuh"
#include "gemm/geometry.h"
#include "gemm/tile.h"

namespace shapetune::kernels::gemm {

/// Its extents fall short of the layout's at the edges of the problem.
template <SmemLayout layout>
struct GlobalTile {
  using T = Element<layout.type>;

  /// `offset` leads to the first matrix, and `row` and `column` from there to the block.
  ST_DEVICE GlobalTile(const void* base, const Strides& strides, int batch_rank, int64 offset, int64 row,
                       int64 column)
      : matrix_stride(strides.batch[batch_rank - 1]),
        line_stride(layout.transposed ? strides.column : strides.row),
        step(layout.transposed ? strides.row : strides.column),
        pointers(static_cast<T* const*>(base) + offset),
        inside(row * strides.row + column * strides.column),
        first((layout.pointers ? *pointers : static_cast<T*>(const_cast<void*>(base)) + offset) + inside) {}

  ST_DEVICE GlobalTile with_extents(int some_matrices, int rows, int columns) const {
    GlobalTile block = *this;
    block.matrices = layout.matrices == 1 ? 1 : some_matrices;
    block.lines = layout.transposed ? columns : rows;
    block.width = layout.transposed ? rows : columns;
    if constexpr (SmemLayout{layout}.head_pitch() != 0)
      block.lines = layout.lines, block.width = layout.width;
    return block;
  }

  /// For a block of one matrix.
  ST_DEVICE GlobalTile moved(int64 elements) const {
    GlobalTile block = *this;
    block.first += elements;
    return block;
  }

  ST_DEVICE T* line(int matrix, int index) const {
    if constexpr (layout.matrices == 1) return first + index * line_stride;
    if constexpr (layout.pointers) return pointers[matrix] + inside + index * line_stride;
    return first + matrix * matrix_stride + index * line_stride;
  }

  /// How many bytes into its shared tile the first element lies.
  ST_DEVICE int skew() const {
    return layout.alignment == chunk_bytes ? 0
                                           : static_cast<int>(reinterpret_cast<uint64>(first) % chunk_bytes);
  }

  int64 matrix_stride, line_stride, step;
  T* const* pointers;
  int64 inside;
  T* first;
  int matrices = 0, lines = 0, width = 0;
};

/// Where a tile lies, and how much of it is inside the problem.
struct TileCoord {
  int64 a = 0, b = 0, c = 0;  // of the first matrix
  int64 top = 0, left = 0;
  int matrices, rows, columns;
};

/// A tile that is known to span the output's rows or columns spares their divisions.
template <Tile tile, bool cuts_m, bool cuts_n>
ST_DEVICE TileCoord tile_coord(uint32 index, const Tiling& tiling) {
  const Geometry& g = tiling.geometry;
  TileCoord place{.matrices = 1, .rows = tile.m, .columns = tile.n};
  const auto take = [&index](uint32 base) {
    const uint32 digit = index % base;
    index /= base;
    return digit;
  };
  if constexpr (cuts_n) {
    place.left = int64{take(tiling.across)} * tile.n;
    place.columns = static_cast<int>(min_of(g.n - place.left, tile.n));
  }
  if constexpr (cuts_m) {
    place.top = int64{take(tiling.down)} * tile.m;
    place.rows = static_cast<int>(min_of(g.m - place.top, tile.m));
  }
#pragma unroll
  for (int dim = tile.batch_rank - 1; dim >= 0; --dim) {
    const bool grouped = dim == tile.batch_rank - 1;
    int64 digit = dim == 0 ? index : take(grouped ? tiling.groups : static_cast<uint32>(g.batch[dim]));
    if (grouped && tile.group > 1) {
      digit *= tile.group;
      place.matrices = static_cast<int>(min_of(g.batch[dim] - digit, tile.group));
    }
    place.a += digit * g.a.batch[dim];
    place.b += digit * g.b.batch[dim];
    place.c += digit * g.c.batch[dim];
  }
  return place;
}

template <Tile tile>
ST_DEVICE GlobalTile<tile.a> block_a(const Buffers& buffers, const Geometry& g, const TileCoord& place,
                                     int64 start, int depth) {
  return GlobalTile<tile.a>(buffers[slot_a], g.a, tile.batch_rank, place.a, place.top, start)
      .with_extents(place.matrices, place.rows, depth);
}

template <Tile tile>
ST_DEVICE GlobalTile<tile.b> block_b(const Buffers& buffers, const Geometry& g, const TileCoord& place,
                                     int64 start, int depth) {
  return GlobalTile<tile.b>(buffers[slot_b], g.b, tile.batch_rank, place.b, place.left, start)
      .with_extents(place.matrices, place.columns, depth);
}

template <Tile tile>
ST_DEVICE GlobalTile<tile.c> block_c(void* out, const Geometry& g, const TileCoord& place) {
  return GlobalTile<tile.c>(out, g.c, tile.batch_rank, place.c, place.top, place.left)
      .with_extents(place.matrices, place.rows, place.columns);
}

}  // namespace shapetune::kernels::gemm
