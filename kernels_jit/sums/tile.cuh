// Some rows of one side in shared memory: a chunk of their prepared coordinates, or of their channels.
#pragma once

#include "sums/terms.cuh"
#include "sums/tiled.h"

namespace shapetune::kernels::sums_tiled {

enum class Content : int { points, channels };

template <Config config, bool is_own>
class Tile {
  using T = Element<config.variant.accumulator>;
  static constexpr int rows = is_own ? config.tile_m() : tile_n;
  static constexpr int length = config.variant.vector_length();

 public:
  ST_DEVICE Tile(const Terms<config.variant>& terms, T* data) : terms_(terms), data_(data) {}

  /// Rows past the last repeat it.
  ST_DEVICE void move_to(int64 first_row) {
    first_row_ = first_row, last_ = extent_within(first_row, side().rows, rows) - 1, held_ = absent;
  }
  ST_DEVICE int64 first_row() const { return first_row_; }
  ST_DEVICE uint32 step(int index) const { return min_of(index, last_); }
  ST_DEVICE int64 row(int index) const { return first_row_ + step(index); }

  /// Loads `depth` columns from `first` on, unless it has them. The whole block calls it.
  ST_DEVICE void hold(Content content, int64 first, int depth) {
    const int64 wanted = first + static_cast<int>(content);
    if (held_ == wanted) return;
    held_ = wanted;
    const Matrix<T> source = terms_.matrix(content == Content::points ? side().points : side().channels);
    // As few threads to a row as its columns need.
    const int shift = 32 - __clz(depth - 1), column = threadIdx.x & ((1 << shift) - 1),
              apart = threads >> shift;
    constexpr int in_flight = config.variant.is_fixed ? min_of(rows / 4, 16) : 2;
    __syncthreads();  // the last contents have been read
#pragma unroll 1
    for (int index = threadIdx.x >> shift; index < rows && column < depth; index += in_flight * apart) {
      T values[in_flight];
      source.gather(values, 1, first_row_, first + column,
                    [&](int e) { return Step{step(index + e * apart)}; });
#pragma unroll
      for (int e = 0; e < in_flight; ++e) {
        const int own = index + e * apart;
        if (own < rows)
          data_[own * config.pitch() + column] =
              content == Content::points ? terms_.measure.prepare(values[e], is_own, row(own)) : values[e];
      }
    }
    __syncthreads();
  }

  template <int count = length>
  ST_DEVICE Vector<T, count> at(int index, int column) const {
    return load_vector<count>(data_ + index * config.pitch() + column);
  }

 private:
  ST_DEVICE const Side& side() const { return is_own ? terms_.pass.own : terms_.pass.other; }

  const Terms<config.variant>& terms_;
  T* data_;
  int64 first_row_ = 0;
  int last_ = 0;
  int64 held_ = absent;  // the first column, which is even, plus the Content
};

}  // namespace shapetune::kernels::sums_tiled
