// Each term of a pair goes to the gradient of its own row, and negated to that of the other. A lane sums
// both for its coordinates: the own rows' stay in registers, and the warps add up the other's after each
// tile.
#pragma once

#include "sums/one_pass.h"
#include "sums/terms.cuh"

namespace shapetune::kernels::sums_one_pass {

template <Config config>
inline constexpr Variant variant_of{Scalar::f32,        1, config.metric, Form::pairwise_backward, 0,
                                    1 << to_coordinates};

template <Config config>
class Block {
  /// What a thread brings of each tile: the weights of some own rows, and some coordinates of one other row.
  static constexpr int weights_each = tile_m * tile_n / threads, points_each = tile_n * span / threads;
  /// The own rows' sums go to the workspace after so many other rows, so that small terms are not lost.
  static constexpr int segment = 512;

 public:
  ST_DEVICE Block(const Terms<variant_of<config>>& terms, const Args& args)
      : terms_(terms),
        args_(args),
        pass_(args.pass),
        first_k_(terms.share.span * span),
        depth_(extent_within(first_k_, pass_.layout.k, span)),
        upstream_(terms.matrix(pass_.upstream)),
        distances_(terms.matrix(pass_.distances)),
        other_(terms.matrix(pass_.other.points)) {}

  /// Takes the own rows from `corner` on.
  ST_DEVICE void run(int64 corner) {
    const Share& share = terms_.share;
    corner_ = corner, present_ = extent_within(corner, pass_.own.rows, tile_m);
    fetch(share.begin);
    load_own();
#pragma unroll 1
    for (int64 first = share.begin; first < share.end; first += tile_n) {
      const int count = extent_within(first, share.end, tile_n);
      const bool is_last = first + tile_n >= share.end;
      stage(first, count);
      __syncthreads();
      if (!is_last) fetch(first + tile_n);
      if (own_count() >= rows) {
        add_terms<false>(count);
      } else if (own_count() > 0) {
        add_terms<true>(count);
      }
      __syncthreads();
      if (args_.other_partials != absent) store_other(first, count);
      if (terms_.has(to_coordinates) && (is_last || (first + tile_n - share.begin) % segment == 0))
        store_own(first - share.begin < segment);
    }
  }

 private:
  static ST_DEVICE int warp() { return threadIdx.x / warp_size; }
  static ST_DEVICE int column() { return threadIdx.x % warp_size * length; }
  static ST_DEVICE float* weights(int index) {
    return reinterpret_cast<float*>(ptx::shared_memory()) + index * weight_pitch;
  }
  static ST_DEVICE float* points(int index) { return weights(tile_n) + index * span; }
  static ST_DEVICE float* other_sums(int of_warp, int index) {
    return points(tile_n * (1 + of_warp) + index);
  }
  /// The other row, and the first of its coordinates, that a thread stages and whose sums it stores.
  static ST_DEVICE int point_index() { return threadIdx.x / (span / points_each); }
  static ST_DEVICE int point_column() { return threadIdx.x % (span / points_each) * points_each; }
  static ST_DEVICE int weight_row() { return threadIdx.x / tile_n * weights_each; }
  ST_DEVICE int own_count() const { return present_ - warp() * rows; }

  ST_DEVICE void load_own() {
    const auto row_of = [&](int e) -> uint32 { return min_of(warp() * rows + e / length, present_ - 1); };
    terms_.matrix(pass_.own.points).gather(own_, 0, corner_, first_k_, [&](int e) {
      return Step{row_of(e), static_cast<uint32>(min_of(column() + e % length, depth_ - 1))};
    });
#pragma unroll
    for (int e = 0; e < rows * length; ++e)
      own_[e] = terms_.measure.prepare(own_[e], true, corner_ + row_of(e)), sums_[e] = 0;
  }

  /// Starts to load a tile into registers. Rows and coordinates past the last repeat it.
  ST_DEVICE void fetch(int64 first) {
    const int last = extent_within(first, terms_.share.end, tile_n) - 1;
    const int64 index = first + min_of(static_cast<int>(threadIdx.x % tile_n), last);
    const auto pair = [&](int e) {
      return Step{static_cast<uint32>(min_of(weight_row() + e, present_ - 1)), 0};
    };
    upstream_.gather(next_upstream_, 0, corner_, index, pair);
    if constexpr (config.metric == MetricKind::l2)
      distances_.gather(next_distances_, 0, corner_, index, pair);
    other_.gather(next_points_, 0, first + min_of(point_index(), last), first_k_, [&](int e) {
      return Step{0, static_cast<uint32>(min_of(point_column() + e, depth_ - 1))};
    });
  }

  ST_DEVICE void stage(int64 first, int count) const {
    Vector<float, weights_each> slopes;
#pragma unroll
    for (int e = 0; e < weights_each; ++e)
      slopes[e] = terms_.measure.slope(next_upstream_[e], {0, 0}, next_distances_[e]).weight;
    store_vector(weights(threadIdx.x % tile_n) + weight_row(), slopes);
    Vector<float, points_each> prepared;
#pragma unroll
    for (int e = 0; e < points_each; ++e)
      prepared[e] = terms_.measure.prepare(next_points_[e], false, first + min_of(point_index(), count - 1));
    store_vector(points(point_index()) + point_column(), prepared);
  }

  static ST_DEVICE void add_term(float& own_sum, float& other_sum, float weight, float gap) {
    if constexpr (config.metric == MetricKind::l1) {
      const float term = __uint_as_float(__float_as_uint(weight) ^ (__float_as_uint(gap) & 0x80000000U));
      if (fabs(gap) > 0) own_sum += term, other_sum -= term;
    } else {
      own_sum = fma(weight, gap, own_sum), other_sum = fma(-weight, gap, other_sum);
    }
  }

  /// A ragged warp leaves out the rows that it lacks, since a weight of 0 would not cancel an infinity.
  template <bool is_ragged>
  ST_DEVICE void add_terms(int count) {
#pragma unroll(is_ragged ? 1 : 2)
    for (int index = 0; index < count; ++index) {
      const Vector<float, length> other = load_vector<length>(points(index) + column());
      const Vector<float, rows> slopes = load_vector<rows>(weights(index) + warp() * rows);
      Vector<float, length> sums{};
#pragma unroll
      for (int r = 0; r < rows; ++r) {
        if (is_ragged && r == own_count()) break;
#pragma unroll
        for (int c = 0; c < length; ++c)
          add_term(sums_[r * length + c], sums[c], slopes[r], own_[r * length + c] - other[c]);
      }
      store_vector(other_sums(warp(), index) + column(), sums);
    }
  }

  /// Writes so many sums of one row, of which some may lie past k, or adds them to those that are there.
  template <int count>
  ST_DEVICE void store(float* row, int first, Vector<float, count> sums, bool is_first) const {
    const float factor = terms_.factor(to_coordinates);
    float* const partial = row + first_k_ + first;
    if (pass_.layout.k % count == 0) {
      if (first >= depth_) return;
      const Vector<float, count> before = is_first ? Vector<float, count>{} : load_vector<count>(partial);
#pragma unroll
      for (int c = 0; c < count; ++c) sums[c] = fma(sums[c], factor, before[c]);
      return store_vector(partial, sums);
    }
#pragma unroll
    for (int c = 0; c < count; ++c) {
      if (first + c < depth_) partial[c] = fma(sums[c], factor, is_first ? 0 : partial[c]);
    }
  }

  ST_DEVICE void store_other(int64 first, int count) const {
    if (point_index() >= count) return;
    Vector<float, points_each> sums{};
#pragma unroll
    for (int w = 0; w < warps; ++w) {
      if (w * rows >= present_) break;
      const auto more = load_vector<points_each>(other_sums(w, point_index()) + point_column());
#pragma unroll
      for (int c = 0; c < points_each; ++c) sums[c] += more[c];
    }
    const Share& share = terms_.share;
    const int64 row = (share.batch * share.tiles + share.tile) * pass_.other.rows + first + point_index();
    store(in_workspace<float>(terms_.buffers, args_.other_partials) + row * pass_.layout.k, point_column(),
          sums, corner_ == share.first_row);
  }

  ST_DEVICE void store_own(bool is_first) {
    const int64 k = pass_.layout.k;
    float* const partials =
        terms_.partials(to_coordinates, terms_.share.split, pass_.splits, corner_ + warp() * rows, k);
#pragma unroll
    for (int r = 0; r < rows; ++r) {
      Vector<float, length> sums;
#pragma unroll
      for (int c = 0; c < length; ++c) sums[c] = sums_[r * length + c], sums_[r * length + c] = 0;
      if (r < own_count()) store(partials + r * k, column(), sums, is_first);
    }
  }

  const Terms<variant_of<config>>& terms_;
  const Args& args_;
  const Pass& pass_;
  const int64 first_k_;
  const int depth_;
  const Matrix<float> upstream_, distances_, other_;
  int64 corner_ = 0;
  int present_ = 0;  // of the own rows from the corner on
  float own_[rows * length], sums_[rows * length];
  float next_upstream_[weights_each], next_distances_[weights_each] = {}, next_points_[points_each];
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  const Terms<variant_of<config>> terms(buffers, args.pass, args.band_rows);
  Block<config> block(terms, args);
  const int64 end = min_of(terms.share.first_row + args.band_rows, args.pass.own.rows);
#pragma unroll 1
  for (int64 corner = terms.share.first_row; corner < end; corner += tile_m) block.run(corner);
}

}  // namespace shapetune::kernels::sums_one_pass
