// Each thread keeps whole own rows and their sums in registers, and the other side streams through shared
// memory. With few own rows, `pass.lanes` threads share them, and each leaves a part of its own.
#pragma once

#include "sums/points.h"
#include "sums/terms.cuh"

namespace shapetune::kernels::sums_points {

template <int size>
struct Group {};

template <Config config>
class Block {
  using T = Element<config.variant.accumulator>;
  static constexpr int rows = config.rows, k = config.k, channels = config.held_channels();

  struct alignas(vector_bytes) Row {
    T values[config.pitch()];

    ST_DEVICE T channel(int c) const { return values[k + c]; }
    ST_DEVICE T offset() const { return config.holds_offset() ? values[k + channels] : 0; }
  };

  /// One side's arrays.
  struct Source {
    bool is_own;
    Matrix<T> points, channels, offsets;
  };

  struct Sums {
    T coordinates[k] = {};
    T weighted[config.channels] = {};
    T scale = 0;
    LogSum<T> log_sum;
  };

 public:
  ST_DEVICE Block(const Buffers& buffers, const Pass& pass)
      : lanes_(static_cast<int>(pass.lanes)), terms_(buffers, pass, threads / lanes_ * rows), pass_(pass) {}

  ST_DEVICE void run() {
    const Share& share = terms_.share;
    Row* const tile = reinterpret_cast<Row*>(ptx::shared_memory());
    const Source own = source_of(true), other = source_of(false);
#pragma unroll
    for (int r = 0; r < rows; ++r) own_[r] = load(own, own_row(r));
    Sums totals[rows];
#pragma unroll 1
    for (int64 first = share.begin; first < share.end; first += tile_n) {
      const int count = extent_within(first, share.end, tile_n);
      __syncthreads();  // the last tile has been read
#pragma unroll 1
      for (int index = threadIdx.x; index < count; index += threads) tile[index] = load(other, first + index);
      __syncthreads();
      // Each tile is summed by itself, so that small terms are not lost beside a long sum.
      Sums sums[rows];
      if (terms_.form() == Form::logsumexp) {
        add_exponents(sums, tile, first, count);
      } else {
        add_terms(sums, tile, first, count);
      }
#pragma unroll
      for (int r = 0; r < rows; ++r) add(totals[r], sums[r]);
    }
#pragma unroll
    for (int r = 0; r < rows; ++r) {
      if (wanted_row(r) < pass_.own.rows) store(totals[r], wanted_row(r));
    }
  }

 private:
  ST_DEVICE int lane() const { return threadIdx.x & (lanes_ - 1); }
  ST_DEVICE int64 wanted_row(int r) const {
    return terms_.share.first_row + threadIdx.x / lanes_ + r * (threads / lanes_);
  }
  ST_DEVICE int64 own_row(int r) const { return min_of(wanted_row(r), pass_.own.rows - 1); }
  ST_DEVICE bool has_coordinate(int c) const {
    return config.is_exact || c < static_cast<int>(pass_.layout.k);
  }
  ST_DEVICE bool has_channel(int c) const { return config.is_exact || c < static_cast<int>(pass_.channels); }

  ST_DEVICE Source source_of(bool is_own) const {
    const Side& side = is_own ? pass_.own : pass_.other;
    return {is_own, terms_.matrix(side.points), terms_.matrix(side.channels), terms_.matrix(side.offsets)};
  }

  ST_DEVICE Row load(const Source& source, int64 row) const {
    Row result{};
    T coordinates[k];
    source.points.gather(coordinates, 0, row, 0, [&](uint32 c) {
      return Step{0, has_coordinate(c) ? c : 0};
    });
#pragma unroll
    for (int c = 0; c < k; ++c) result.values[c] = terms_.measure.prepare(coordinates[c], source.is_own, row);
    if constexpr (channels > 0) {
      T weights[channels];
      source.channels.gather(weights, 1, row, 0, [&](uint32 c) { return Step{0, has_channel(c) ? c : 0}; });
#pragma unroll
      for (int c = 0; c < channels; ++c) result.values[k + c] = weights[c];
    }
    if constexpr (config.holds_offset()) result.values[k + channels] = source.offsets.at(row, 0);
    return result;
  }

  ST_DEVICE Total<T> total_of(int r, const Row& other) const {
    Total<T> total = terms_.measure.start();
#pragma unroll
    for (int c = 0; c < k; ++c) {
      if (has_coordinate(c)) total = terms_.measure.add(total, own_[r].values[c], other.values[c]);
    }
    return total;
  }

  /// Calls `add(Group<size>, index)` for each run of so many of this lane's rows, and then with a size of 1
  /// for the rest. A group has no branch in it, so that one row's latencies hide behind the others' work.
  template <int size, class Add>
  ST_DEVICE void for_each_group(int count, const Add& add) const {
    int index = lane();
#pragma unroll 1
    for (; size > 1 && index + (size - 1) * lanes_ < count; index += size * lanes_) add(Group<size>{}, index);
#pragma unroll 1
    for (; index < count; index += lanes_) add(Group<1>{}, index);
  }

  ST_DEVICE void add_exponents(Sums (&sums)[rows], const Row* tile, int64 first, int count) const {
    // A group shares one change of the base, so its size decides the rounding, and is the same in each
    // Config.
    for_each_group<8>(count, [&]<int size>(Group<size>, int start) {
      T exponents[rows][size];
#pragma unroll(config.variant.is_fixed ? size : 1)
      for (int e = 0; e < size; ++e) {
        const int index = start + e * lanes_;
        const Row other = tile[index];
#pragma unroll
        for (int r = 0; r < rows; ++r) {
          const T distance = terms_.measure.distance(total_of(r, other), own_row(r), first + index);
          exponents[r][e] = terms_.exponent(distance, other.offset());
        }
      }
#pragma unroll
      for (int r = 0; r < rows; ++r) sums[r].log_sum.add(exponents[r]);
    });
  }

  ST_DEVICE void add_terms(Sums (&sums)[rows], const Row* tile, int64 first, int count) const {
    for_each_group<config.group>(count, [&]<int size>(Group<size>, int start) {
#pragma unroll
      for (int e = 0; e < size; ++e) add_row(sums, tile[start + e * lanes_], first + start + e * lanes_);
    });
  }

  /// It sums every Target that the Variant allows, since a test for each would cost as much.
  ST_DEVICE void add_row(Sums (&sums)[rows], const Row other, int64 number) const {
#pragma unroll
    for (int r = 0; r < rows; ++r) {
      const Total<T> total = total_of(r, other);
      const T distance = terms_.measure.distance(total, own_row(r), number);
      const Term<T> term = terms_.term(distance, own_[r].offset(), other.offset());
      T product = 0;
#pragma unroll
      for (int c = 0; c < channels; ++c) {
        if (c > 0 && !has_channel(c)) break;
        if (terms_.may_have(to_channels))
          sums[r].weighted[c] = fma(term.value, other.channel(c), sums[r].weighted[c]);
        product = c == 0 ? times(own_[r].channel(c), other.channel(c))
                         : fma(own_[r].channel(c), other.channel(c), product);
      }
      if (!is_backward(terms_.form())) continue;
      const T upstream = times(term.slope, product);
      if (terms_.may_have(to_scale)) sums[r].scale = fma(upstream, distance, sums[r].scale);
      if (!terms_.may_have(to_coordinates)) continue;
      const Slope<T> slope = terms_.measure.slope(upstream, total, distance);
#pragma unroll
      for (int c = 0; c < k; ++c) {
        T& sum = sums[r].coordinates[c];
        if (has_coordinate(c)) sum = terms_.measure.add_term(sum, slope, own_[r].values[c], other.values[c]);
      }
    }
  }

  ST_DEVICE void add(Sums& total, const Sums& more) const {
    if (terms_.form() == Form::logsumexp) return total.log_sum.add(more.log_sum);
#pragma unroll
    for (int c = 0; c < k; ++c) total.coordinates[c] += more.coordinates[c];
#pragma unroll
    for (int c = 0; c < channels; ++c) total.weighted[c] += more.weighted[c];
    total.scale += more.scale;
  }

  ST_DEVICE void store(const Sums& sums, int64 row) const {
    const int64 part = terms_.share.split * lanes_ + lane(), parts = pass_.splits * lanes_;
    if (terms_.form() == Form::logsumexp) {
      *terms_.template partials<LogSum<T>>(to_channels, part, parts, row, 1) = sums.log_sum;
      return;
    }
#pragma unroll
    for (int c = 0; c < k; ++c) {
      if (!terms_.has(to_coordinates) || !has_coordinate(c)) break;
      terms_.partials(to_coordinates, part, parts, row, pass_.layout.k)[c] =
          sums.coordinates[c] * terms_.factor(to_coordinates);
    }
#pragma unroll
    for (int c = 0; c < channels; ++c) {
      if (!terms_.has(to_channels) || !has_channel(c)) break;
      terms_.partials(to_channels, part, parts, row, pass_.channels)[c] = sums.weighted[c];
    }
    if (terms_.has(to_scale)) *terms_.partials(to_scale, part, parts, row, 1) = sums.scale;
  }

  const int lanes_;
  const Terms<config.variant> terms_;
  const Pass& pass_;
  Row own_[rows];
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  Block<config>(buffers, args).run();
}

}  // namespace shapetune::kernels::sums_points
