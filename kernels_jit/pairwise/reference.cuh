// Writes what is Expected of each output element: a thread to each pair, or in a search a block to each
// query.
#pragma once

#include "pairwise/reference_metrics.cuh"

namespace shapetune::kernels::pairwise_reference {

/// `query` counts the rows of `a` through the whole batch.
template <Config config>
ST_DEVICE Definition<config> define(const Buffers& buffers, const Args& args, int64 query, int64 column) {
  const pairwise::Layout& layout = args.layout;
  const auto* a =
      static_cast<const Element<config.input>*>(buffers[slot_a]) + query % layout.m * layout.a.row;
  const auto* b = static_cast<const Element<config.input>*>(buffers[slot_b]) + column * layout.b.row;
  int64 inner = layout.batch;
  for (int dim = 0; dim < layout.batch_rank; ++dim) {
    inner /= layout.batch_extents[dim];
    const int64 index = query / layout.m / inner % layout.batch_extents[dim];
    a += index * layout.a.batch[dim], b += index * layout.b.batch[dim];
  }
  return {{a, layout.a.column}, {b, layout.b.column}, args};
}

template <Config config>
ST_DEVICE Expected expectation(const Estimate& estimate, int64 outputs) {
  if (estimate.bound == 0) return expect_exactly(estimate.value);
  // Where the terms are rounded, two right loops differ by that rounding even if one agrees with ours.
  const bool terms_are_wider = Definition<config>::is_algebraic && config.input != Scalar::f64;
  return expect_near<config.output>(estimate.value, estimate.plain, estimate.bound, estimate.typical_error,
                                    terms_are_wider ? outputs : 0);
}

/// By value with NaN last, then by column.
ST_DEVICE bool ranks_before(const Ranked& x, const Ranked& y) {
  if (x.column < 0 || y.column < 0) return x.column >= 0;
  const bool x_is_nan = x.value != x.value, y_is_nan = y.value != y.value;
  if (x_is_nan != y_is_nan) return y_is_nan;
  return x_is_nan || x.value == y.value ? x.column < y.column : x.value < y.value;
}

/// Each thread sorts the best of its own columns, and the block then draws from the heads of those lists.
/// Only what ranks after `last` counts, unless that is none.
template <Config config>
ST_DEVICE void rank(Ranked* best, int wanted, const Ranked& last, const Buffers& buffers, const Args& args,
                    int64 query) {
  Ranked own[max_ranked + 1];
  for (int place = 0; place <= wanted; ++place) own[place] = {0, -1};
  for (int64 column = threadIdx.x; column < args.layout.n; column += blockDim.x) {
    const double value = define<config>(buffers, args, query, column).estimate().value;
    const Ranked next{args.layout.largest ? -value : value, column};
    if (last.column >= 0 && !ranks_before(last, next)) continue;
    int place = wanted;
    for (; place > 0 && ranks_before(next, own[place - 1]); --place) own[place] = own[place - 1];
    own[place] = next;
  }
  auto* heads = reinterpret_cast<Ranked*>(ptx::shared_memory());
  for (int place = 0, head = 0; place < wanted; ++place) {
    heads[threadIdx.x] = own[head];
    __syncthreads();
    best[place] = heads[0];
    for (uint32 thread = 1; thread < blockDim.x; ++thread) {
      if (ranks_before(heads[thread], best[place])) best[place] = heads[thread];
    }
    head += own[head].column == best[place].column;
    __syncthreads();
  }
}

/// `ranked` points at the place's own entry, which lies between those of the places before and after it.
template <Config config>
ST_DEVICE void expect_place(const Ranked* ranked, int place, const Buffers& buffers, const Args& args,
                            int64 query) {
  const int count = args.layout.count;
  const int64 outputs = args.layout.batch * args.layout.m * count;
  // A neighbour in the order may take this place if the two are within their bounds of each other.
  Estimate own{};
  double bound = 0;
  bool contested = false;
  for (int step = 0; step < 3; ++step) {
    const int apart = step == 2 ? -1 : step;
    if (place + apart < 0 || place + apart >= args.layout.n) continue;
    const Estimate estimate = define<config>(buffers, args, query, ranked[apart].column).estimate();
    if (step == 0) own = estimate;
    const double margin = own.bound + estimate.bound;
    if (step > 0 && !(margin > 0 && fabs(own.value - estimate.value) <= margin)) continue;
    contested |= step > 0 && margin < infinity<double>();
    bound = fmax(bound, estimate.bound);
  }
  own.bound = bound;
  Expected* distance = static_cast<Expected*>(buffers.workspace) + query * count + place;
  distance[0] = expectation<config>(own, outputs);
  distance[outputs] = {static_cast<double>(ranked->column), contested ? infinity<float>() : 0, 0};
}

template <Config config>
ST_DEVICE void search(const Buffers& buffers, const Args& args, int64 query) {
  Ranked best[1 + max_ranked] = {{0, -1}};  // from the last of the round before
  for (int first = 0; first < args.layout.count; first += places_in_round) {
    const int places = min_of(args.layout.count - first, places_in_round),
              own = static_cast<int>(threadIdx.x);
    rank<config>(best + 1, places + (first + places < args.layout.n), best[0], buffers, args, query);
    if (own < places) expect_place<config>(best + 1 + own, first + own, buffers, args, query);
    best[0] = best[places];
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  const int64 queries = args.layout.batch * args.layout.m, n = args.layout.n;
  if constexpr (config.searches) {
    for (int64 query = blockIdx.x; query < queries; query += gridDim.x) search<config>(buffers, args, query);
  } else {
    const int64 step = int64{gridDim.x} * blockDim.x;
    for (int64 pair = int64{blockIdx.x} * blockDim.x + threadIdx.x; pair < queries * n; pair += step) {
      const Estimate estimate = define<config>(buffers, args, pair / n, pair % n).estimate();
      static_cast<Expected*>(buffers.workspace)[pair] = expectation<config>(estimate, queries * n);
    }
  }
}

}  // namespace shapetune::kernels::pairwise_reference
