// A block keeps some own rows and walks the other side in tiles. For each tile it first gives every pair a
// weight, and then sums the weighted terms of each coordinate or channel, as a matrix product would.
#pragma once

#include "sums/tile.cuh"

namespace shapetune::kernels::sums_tiled {

template <Config config>
class Block {
  using T = Element<config.variant.accumulator>;
  static constexpr int rows = config.rows, pairs = rows * columns, length = config.variant.vector_length();
  static constexpr int chunk = config.chunk();

 public:
  ST_DEVICE explicit Block(const Terms<config.variant>& terms)
      : terms_(terms),
        pass_(terms.pass),
        own_(terms_, shared()),
        other_(terms_, shared() + config.tile_m() * config.pitch()) {
    own_.move_to(terms_.share.first_row);
  }

  ST_DEVICE void run() {
    const Share& share = terms_.share;
#pragma unroll 1
    for (int64 first = share.begin; first < share.end; first += tile_n) {
      other_.move_to(first);
      count_ = extent_within(first, share.end, tile_n);
      if (terms_.form() == Form::logsumexp) {
        add_exponents();
      } else if (sums_one_channel()) {
        add_to_one_channel();
      } else {
        weigh_pairs();
        add_terms(first == share.begin, first + tile_n >= share.end);
      }
    }
    if (terms_.form() == Form::logsumexp) store_log_sums();
    if (sums_one_channel() || sums_channel_too()) store_row_sums(to_channels);
    if (terms_.has(to_scale)) store_row_sums(to_scale);
  }

 private:
  static ST_DEVICE T* shared() { return reinterpret_cast<T*>(ptx::shared_memory()); }
  static ST_DEVICE int member() { return threadIdx.x % team_size; }
  /// In the tiles, for each of this thread's pairs.
  static ST_DEVICE int own_index(int pair) { return threadIdx.x / team_size * rows + pair % rows; }
  static ST_DEVICE int other_index(int pair) { return member() + pair / rows * team_size; }
  /// A team's weights, or its extras, for one row of the other tile.
  static ST_DEVICE T* slopes(int index, bool extras) {
    return shared() + (config.tile_m() + tile_n) * config.pitch() +
           (index + (extras ? tile_n : 0)) * config.slope_pitch() + own_index(0);
  }
  ST_DEVICE bool sums_one_channel() const {
    return config.has_one_channel || (terms_.form() == Form::sum && pass_.channels == 1);
  }
  /// A Pass for the coordinates can take a single channel along, in the place of the scale.
  ST_DEVICE bool sums_channel_too() const { return terms_.has(to_coordinates) && terms_.has(to_channels); }
  ST_DEVICE bool writes(int r) const { return terms_.share.first_row + own_index(r) < pass_.own.rows; }
  /// A warp that has none only helps to load the tiles.
  ST_DEVICE bool warp_has_rows() const {
    return terms_.share.first_row + threadIdx.x / warp_size * (warp_size / team_size * rows) < pass_.own.rows;
  }

  /// Calls `add(pair, own, other)` for each of this thread's pairs and each column in turn.
  template <class Add>
  ST_DEVICE void for_each_column(Content content, int64 width, const Add& add) {
    const auto take = [&]<int count>(Vector<T, count>, int column) {
      Vector<T, count> others[columns];
#pragma unroll
      for (int c = 0; c < columns; ++c) others[c] = other_.template at<count>(other_index(c * rows), column);
#pragma unroll
      for (int r = 0; r < rows; ++r) {
        const Vector<T, count> own = own_.template at<count>(own_index(r), column);
#pragma unroll
        for (int e = 0; e < count * columns; ++e)
          add(e % columns * rows + r, own[e / columns], others[e % columns][e / columns]);
      }
    };
#pragma unroll 1
    for (int64 first = 0; first < width; first += chunk) {
      const int depth = extent_within(first, width, chunk);
      own_.hold(content, first, depth), other_.hold(content, first, depth);
      if (!warp_has_rows()) continue;
      int column = 0;
#pragma unroll 1
      for (; config.variant.is_fixed && column + length <= depth; column += length)
        take(Vector<T, length>{}, column);
#pragma unroll 1
      for (; column < depth; ++column) take(Vector<T, 1>{}, column);
    }
  }

  ST_DEVICE void measure_pairs(Total<T> (&totals)[pairs], T (&distances)[pairs]) {
    const auto& measure = terms_.measure;
    const Total<T> start = measure.start();
#pragma unroll
    for (int e = 0; e < pairs; ++e) totals[e] = start;
    for_each_column(Content::points, measure.depth(),
                    [&](int e, T own, T other) { totals[e] = measure.add(totals[e], own, other); });
#pragma unroll
    for (int e = 0; e < pairs; ++e)
      distances[e] = measure.distance(totals[e], own_.row(own_index(e)), other_.row(other_index(e)));
  }

  ST_DEVICE void load_pairs(T (&values)[pairs], const Array& array) const {
    terms_.matrix(array).gather(values, 0, own_.first_row(), other_.first_row(), [&](int e) {
      return Step{own_.step(own_index(e)), other_.step(other_index(e))};
    });
  }

  ST_DEVICE void load_of_other(T (&values)[columns], const Array& array, T otherwise) const {
    terms_.matrix(array).gather(values, otherwise, other_.first_row(), 0,
                                [&](int c) { return Step{other_.step(other_index(c * rows))}; });
  }

  ST_DEVICE void add_exponents() {
    Total<T> totals[pairs];
    T distances[pairs], biases[columns];
    load_of_other(biases, pass_.other.offsets, 0);
    measure_pairs(totals, distances);
#pragma unroll
    for (int r = 0; r < rows; ++r) {
      T exponents[columns];
#pragma unroll
      for (int c = 0; c < columns; ++c) {
        exponents[c] = other_index(c * rows) < count_ ? terms_.exponent(distances[c * rows + r], biases[c])
                                                      : -infinity<T>();
      }
      log_sums_[r].add(exponents);
    }
  }

  ST_DEVICE void add_to_one_channel() {
    Total<T> totals[pairs];
    T distances[pairs], weights[columns], sums[rows] = {};
    load_of_other(weights, pass_.other.channels, 1);
    measure_pairs(totals, distances);
#pragma unroll
    for (int e = 0; e < pairs; ++e) {
      const T value = terms_.term(distances[e], 0, 0).value;
      if (other_index(e) < count_) sums[e % rows] = fma(value, weights[e / rows], sums[e % rows]);
    }
#pragma unroll
    for (int r = 0; r < rows; ++r) row_sums_[r] += sums[r];
  }

  /// For a fused Form: each pair's f if the Target is the channels, and otherwise the gradient of its x.
  ST_DEVICE void apply_f(T (&weights)[pairs], Total<T> (&totals)[pairs], T (&distances)[pairs]) {
    const bool needs_slopes = terms_.has(to_coordinates) || terms_.has(to_scale);
    T products[pairs] = {}, own_offsets[rows] = {}, other_offsets[columns] = {}, channel[columns] = {};
    if (needs_slopes) {
      for_each_column(Content::channels, pass_.channels,
                      [&](int e, T own, T other) { products[e] = fma(own, other, products[e]); });
    }
    measure_pairs(totals, distances);
    if (sums_channel_too()) load_of_other(channel, pass_.other.channels, 1);
    if (has_bias(terms_.form())) {
      terms_.matrix(pass_.own.offsets).gather(own_offsets, 0, own_.first_row(), 0, [&](int r) {
        return Step{own_.step(own_index(r))};
      });
      load_of_other(other_offsets, pass_.other.offsets, 0);
    }
    T sums[rows] = {};  // of this tile by itself, as in add_chunk
#pragma unroll
    for (int e = 0; e < pairs; ++e) {
      const Term<T> term = terms_.term(distances[e], own_offsets[e % rows], other_offsets[e / rows]);
      weights[e] = needs_slopes ? times(term.slope, products[e]) : term.value;
      if (other_index(e) >= count_) continue;
      if (terms_.has(to_scale)) sums[e % rows] = fma(weights[e], distances[e], sums[e % rows]);
      if (sums_channel_too()) sums[e % rows] = fma(term.value, channel[e / rows], sums[e % rows]);
    }
#pragma unroll
    for (int r = 0; r < rows; ++r) row_sums_[r] += sums[r];
  }

  /// Leaves each pair's Slope, or its f, in shared memory.
  ST_DEVICE void weigh_pairs() {
    Total<T> totals[pairs] = {};
    T weights[pairs], distances[pairs] = {};
    const MetricKind kind = terms_.measure.kind();
    if (is_fused(terms_.form())) {
      apply_f(weights, totals, distances);
    } else {
      if (kind == MetricKind::l2 && pass_.distances.exists()) {
        load_pairs(distances, pass_.distances);
      } else if (slope_needs_total(kind)) {
        measure_pairs(totals, distances);
      }
      load_pairs(weights, pass_.upstream);
    }
    __syncwarp();  // only this team reads these, and it has read the last ones
#pragma unroll
    for (int c = 0; c < columns; ++c) {
      Vector<T, rows> parts[2];
#pragma unroll
      for (int r = 0, e = c * rows; r < rows; ++r, ++e) {
        const Slope<T> slope = terms_.has(to_coordinates)
                                   ? terms_.measure.slope(weights[e], totals[e], distances[e])
                                   : Slope<T>{weights[e], 0};
        parts[0][r] = slope.weight, parts[1][r] = slope.extra;
      }
      store_vector(slopes(other_index(c * rows), false), parts[0]);
      if (config.keeps_extras()) store_vector(slopes(other_index(c * rows), true), parts[1]);
    }
    __syncwarp();
  }

  /// So many `lanes` of a team cover a chunk. If it has more, they share the other tile's rows.
  template <bool of_coordinates>
  ST_DEVICE void add_chunk(int column, int lanes) {
    if (!warp_has_rows()) return;
    Vector<T, length> own[rows];
#pragma unroll
    for (int r = 0; r < rows && of_coordinates; ++r) own[r] = own_.at(own_index(r), column);
    // Each tile is summed by itself, so that small terms are not lost beside a long sum.
    T sums[rows][length] = {};
    constexpr int unroll = config.variant.is_fixed && !config.keeps_extras() ? 4 : 1;
#pragma unroll unroll
    for (int index = member() / lanes, step = team_size / lanes; index < count_; index += step) {
      const Vector<T, length> other = other_.at(index, column);
      const Vector<T, rows> weights = load_vector<rows>(slopes(index, false));
      const Vector<T, rows> extras = load_vector<rows>(slopes(index, config.keeps_extras()));
#pragma unroll
      for (int e = 0; e < rows * length; ++e) {
        const int r = e / length, c = e % length;
        sums[r][c] = of_coordinates
                         ? terms_.measure.add_term(sums[r][c], {weights[r], extras[r]}, own[r][c], other[c])
                         : fma(weights[r], other[c], sums[r][c]);
      }
    }
#pragma unroll
    for (int e = 0; e < rows * length; ++e) sums_[e] += sums[e / length][e % length];
  }

  ST_DEVICE void add_terms(bool is_first_tile, bool is_last_tile) {
    const Target target = terms_.has(to_coordinates) ? to_coordinates : to_channels;
    if (!terms_.has(target)) return;
    const int64 width = target == to_coordinates ? pass_.layout.k : pass_.channels;
    const int64 begin = terms_.share.span * pass_.span, end = min_of(begin + pass_.span, width);
    // The sums of a single chunk stay in registers from tile to tile, and others in the workspace.
    const bool stays = end - begin <= chunk;
#pragma unroll 1
    for (int64 first = begin; first < end; first += chunk) {
      const int depth = extent_within(first, end, chunk);
      const int lanes = 1 << (32 - __clz((depth - 1) / length)), column = (member() & (lanes - 1)) * length;
      other_.hold(target == to_coordinates ? Content::points : Content::channels, first, depth);
      if (target == to_coordinates || !terms_.may_have(to_channels)) {
        own_.hold(Content::points, first, depth);
        add_chunk<true>(column, lanes);
      } else {
        add_chunk<false>(column, lanes);
      }
      if (stays && !is_last_tile) continue;
      add_over_team(sums_, lanes);
#pragma unroll
      for (int r = 0; r < rows; ++r) {
        T* const partial = partials<T>(target, r, width) + first + column;
#pragma unroll
        for (int c = 0; c < length; ++c) {
          T& sum = sums_[r * length + c];
          if (writes(r) && member() < lanes && column + c < depth)
            partial[c] = fma(sum, terms_.factor(target), stays || is_first_tile ? 0 : partial[c]);
          sum = 0;
        }
      }
    }
  }

  /// Gives each the sum over those threads of the team that are a multiple of `lanes` apart.
  template <int count>
  static ST_DEVICE void add_over_team(T (&sums)[count], int lanes) {
#pragma unroll 1
    for (int gap = lanes; gap < team_size; gap *= 2) {
#pragma unroll
      for (int e = 0; e < count; ++e) sums[e] += __shfl_xor_sync(all_lanes, sums[e], gap);
    }
  }

  template <class Sum>
  ST_DEVICE Sum* partials(Target target, int r, int64 width) const {
    return terms_.template partials<Sum>(target, terms_.share.split, pass_.splits, own_.row(own_index(r)),
                                         width);
  }

  ST_DEVICE void store_row_sums(Target target) {
    add_over_team(row_sums_, 1);
#pragma unroll
    for (int r = 0; r < rows; ++r) {
      if (writes(r) && member() == 0) *partials<T>(target, r, 1) = row_sums_[r];
    }
  }

  ST_DEVICE void store_log_sums() const {
#pragma unroll
    for (int r = 0; r < rows; ++r) {
      LogSum<T> sum = log_sums_[r];
#pragma unroll 1
      for (int gap = 1; gap < team_size; gap *= 2)
        sum.add(
            LogSum<T>{__shfl_xor_sync(all_lanes, sum.base, gap), __shfl_xor_sync(all_lanes, sum.sum, gap)});
      if (writes(r) && member() == 0) *partials<LogSum<T>>(to_channels, r, 1) = sum;
    }
  }

  const Terms<config.variant>& terms_;
  const Pass& pass_;
  Tile<config, true> own_;
  Tile<config, false> other_;
  int count_ = 0;  // of the other tile's rows
  T sums_[rows * length] = {};
  T row_sums_[rows] = {};  // of the scale's gradient, or of a single channel
  LogSum<T> log_sums_[rows];
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  // Apart from the Block, which would be kept in local memory if it pointed into itself.
  const Terms<config.variant> terms(buffers, args, config.tile_m());
  Block<config>(terms).run();
}

}  // namespace shapetune::kernels::sums_tiled
