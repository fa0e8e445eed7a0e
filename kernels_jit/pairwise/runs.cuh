// A search by runs ranks each 32 points by their nearest. The nearest `count` points lie in the best `count`
// runs, which are then looked through again.
#pragma once

#include "pairwise/finish.cuh"
#include "pairwise/nearest.h"
#include "pairwise/neighbours.cuh"

namespace shapetune::kernels::pairwise {

/// From a run's least sum to its result, since sums that differ may have one result, and then tie. A sum of
/// powers that has left the type's range stays as it is, below or above every root, and so does a zero, whose
/// sign says whether it is exact.
template <MetricKind kind, class T>
ST_DEVICE T rank_of_sum(T sum, const Buffers& buffers, const Layout& layout) {
  const Total<T> total[] = {{is_root(kind) ? -sum : sum}};
  const T result = unchecked_results<kind>(total, buffers, layout, [](int) { return Pair{}; })[0];
  return !is_root(kind) || (sum != 0 && are_ordinary(total)) ? result : sum;
}

/// For a metric that takes a root.
template <class T>
ST_DEVICE bool has_left_range(Neighbour<T> run) {
  const Total<T> sum[] = {{-run.value, 0}};
  return run.value == run.value && !are_ordinary(sum);
}

/// From a warp's list of the best runs to a list of the best rows in them. `result_at` takes a row of `b`.
template <class T, class ResultAt>
ST_DEVICE Neighbour<T> search_runs(Neighbour<T> runs, const Layout& layout, bool of_roots,
                                   const ResultAt& result_at) {
  // If a sum that left the range is among the best, their order says nothing, and every run is searched.
  const bool listed = static_cast<int>(threadIdx.x % warp_size) < layout.count;
  const bool are_ranked = !of_roots || __ballot_sync(all_lanes, listed && has_left_range(runs)) == 0;
  Neighbour<T> mine;
  for (int place = 0; place < (are_ranked ? layout.count : ceil_div(layout.n, run_length)); ++place) {
    const Neighbour<T> run = are_ranked ? from_lane(runs, place) : Neighbour<T>{0, place * run_length};
    if (run.value != run.value) break;
    const int64 column = int64{run.index} + threadIdx.x % warp_size;
    Neighbour<T> candidate;
    if (column < layout.n) candidate = {result_at(column), static_cast<int>(column)};
    offer(mine, candidate, layout.count);
  }
  return mine;
}

}  // namespace shapetune::kernels::pairwise
