// The epilogue: scales sums, adds the old output, rounds, and writes to the output's shared tile or to global
// memory.
#pragma once

#include "gemm/global_tile.cuh"
#include "gemm/scaling.cuh"
#include "ptx/convert_pair.cuh"

namespace shapetune::kernels::gemm {

/// One matrix of a tile's output.
template <Tile tile>
class Epilogue {
  using T = Element<tile.c.type>;
  using Value = Accumulator<tile.c.type>;

 public:
  /// `shared` is the output's shared tile, which holds the old output if that is read. Only a staged tile
  /// uses it, and one with several heads is staged.
  ST_DEVICE Epilogue(const GlobalTile<tile.c>& block, uint8* shared, int product, double alpha, double beta)
      : shared_(shared),
        start_(block.skew() + SmemLayout{tile.c}.start_of(product, tile.heads) * static_cast<int>(sizeof(T))),
        global_(block.line(product, 0)),
        row_stride_(block.line_stride),
        column_stride_(tile.c.runs == Runs::elements ? block.step : 1),
        // Shared memory has room for the whole tile, and constant limits cost less.
        rows_(tile.staged ? tile.m : block.lines),
        columns_(tile.staged ? tile.n : block.width),
        alpha_(static_cast<Value>(alpha)),
        beta_(static_cast<Value>(beta)) {}

  /// Takes `count` neighbours in a row. Those outside the matrix are dropped.
  template <int count, class Sum>
  ST_DEVICE void put(int row, int column, const Sum* sums) const {
    constexpr int width = min_of(count, tile.out_vector);
    Vector<T, count> rounded;
    if constexpr (!tile.reads_c) rounded = round<count>(sums, nullptr);
#pragma unroll
    for (int at = 0; at < count; at += width) {
      if (row >= rows_ || column + at >= columns_) continue;
      T* const address = address_of(row, column + at);
      Vector<T, width> part;
      if constexpr (tile.reads_c) {
        part = round<width>(sums + at, load_vector<width>(address).values);
      } else {
#pragma unroll
        for (int e = 0; e < width; ++e) part[e] = rounded[at + e];
      }
      store_vector(address, part);
    }
  }

  /// The same values, at their mirror images in the diagonal.
  template <int count, class Sum>
  ST_DEVICE void put_mirrored(int row, int column, const Sum* sums) const {
#pragma unroll
    for (int e = 0; e < count; ++e) put<1>(column + e, row, sums + e);
  }

 private:
  ST_DEVICE T* address_of(int row, int column) const {
    if constexpr (tile.staged) {
      const int offset = start_ + (row * tile.c.line_pitch + column) * static_cast<int>(sizeof(T));
      return reinterpret_cast<T*>(shared_ + SmemLayout{tile.c}.place(offset));
    } else {
      return global_ + row * row_stride_ + column * column_stride_;
    }
  }

  template <int count, class Sum>
  ST_DEVICE Vector<T, count> round(const Sum* sums, const T* old) const {
    Value values[count];
#pragma unroll
    for (int e = 0; e < count; ++e) {
      values[e] = scaled(alpha_, static_cast<Value>(sums[e]));
      if constexpr (tile.reads_c) values[e] = plus_old(values[e], beta_, convert<Value>(old[e]));
    }
    Vector<T, count> rounded;
#pragma unroll
    for (int e = 0; e < count; e += sizeof(T) == 2 ? 2 : 1) {
      if constexpr (sizeof(T) == 2) {
        const auto pair = ptx::convert_pair<T>(values[e], values[count > 1 ? e + 1 : e]);
        rounded[e] = pair[0];
        if constexpr (count > 1) rounded[e + 1] = pair[1];
      } else {
        rounded[e] = values[e];
      }
    }
    return rounded;
  }

  uint8* shared_;
  int start_;
  T* global_;
  int64 row_stride_, column_stride_;
  int rows_, columns_;
  Value alpha_, beta_;
};

}  // namespace shapetune::kernels::gemm
