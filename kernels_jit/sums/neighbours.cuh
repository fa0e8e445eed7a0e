// The gradient of the distances from each query to the neighbours that a search found.
#pragma once

#include "sums/arrays.cuh"
#include "sums/fixed_sum.cuh"
#include "sums/measure.cuh"

namespace shapetune::kernels::sums_neighbours {

/// One row of `a`, numbered through the whole batch.
template <Variant variant>
struct Query {
  using T = Element<variant.accumulator>;

  const Buffers& buffers;
  const Args& args;
  const int64 number;
  const Layout& layout = args.layout;
  const int64 batch = number / layout.m;
  const int64 row = number % layout.m;
  const Measure<variant> from_a{buffers, layout, batch, true};
  const Matrix<T> a{buffers, layout, args.a, batch};
  const Matrix<T> b{buffers, layout, args.b, batch};

  /// Absent for an index that names no row of `b`.
  ST_DEVICE int64 neighbour(int place) const {
    const Strides& strides = args.indices.strides;
    const int64 at = batch_offset<true>(layout, strides, batch) + row * strides.row + place * strides.column;
    const int64 index = args.indices.type == Scalar::i32
                            ? static_cast<const int*>(buffers[slot_indices])[at]
                            : static_cast<const int64*>(buffers[slot_indices])[at];
    return index >= 0 && index < layout.n ? index : absent;
  }
  ST_DEVICE T own(int64 c) const { return from_a.prepare(a.at(row, c), true, row); }
  ST_DEVICE T other(int64 index, int64 c) const { return from_a.prepare(b.at(index, c), false, index); }
  ST_DEVICE Slope<T>& slope(int place) const {
    return in_workspace<Slope<T>>(buffers, args.slopes)[number * layout.count + place];
  }

  ST_DEVICE void find_slope(int place) const {
    const int64 index = neighbour(place);
    if (index == absent) return;
    Total<T> total = from_a.start();
    T distance = 0;
    if (slope_needs_total(from_a.kind())) {
      for (int64 c = 0; c < layout.k; ++c) total = from_a.add(total, own(c), other(index, c));
      distance = from_a.distance(total, row, index);
    }
    const T upstream = Matrix<T>(buffers, layout, args.upstream, batch).at(row, place);
    slope(place) = from_a.slope(upstream * static_cast<T>(common_factor(from_a.kind())), total, distance);
  }

  ST_DEVICE void add_terms(int64 c) const {
    const Measure<variant> from_b{buffers, layout, batch, false};
    const bool gathers = args.stage == Stage::gather && args.sums_of_a != absent;
    const T x = own(c);
    T sum = 0;
    for (int place = 0; place < layout.count; ++place) {
      const int64 index = neighbour(place);
      if (index == absent) continue;
      const T y = other(index, c);
      if (gathers) sum = from_a.add_term(sum, slope(place), x, y);
      if (args.sums_of_b == absent) continue;
      const T term = from_b.add_term(0, slope(place), y, x);
      auto& of_b =
          in_workspace<FixedSum<T>>(buffers, args.sums_of_b)[(batch * layout.n + index) * layout.k + c];
      args.stage == Stage::gather ? of_b.note(term) : of_b.add(term, args.digits);
    }
    if (gathers) in_workspace<T>(buffers, args.sums_of_a)[number * layout.k + c] = sum;
  }
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.variant.accumulator>;
  const Layout& layout = args.layout;
  const int64 index = int64{blockIdx.x} * threads + threadIdx.x;
  const int64 width = args.stage == Stage::slopes ? layout.count : layout.k;
  if (args.stage == Stage::slopes && args.sums_of_b != absent && index < layout.batch * layout.n * layout.k)
    in_workspace<FixedSum<T>>(buffers, args.sums_of_b)[index] = {};
  if (index >= layout.batch * layout.m * width) return;
  const Query<config.variant> query{buffers, args, index / width};
  args.stage == Stage::slopes ? query.find_slope(static_cast<int>(index % width))
                              : query.add_terms(index % width);
}

}  // namespace shapetune::kernels::sums_neighbours
