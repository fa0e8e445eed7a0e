// The best candidates so far for one query, sorted across the lanes of a warp.
#pragma once

#include "pairwise/addressing.cuh"

namespace shapetune::kernels::pairwise {

/// A NaN value marks an empty place, so pairs that give NaN never enter a list; see store_neighbours.
template <class T, class Index = int>
struct alignas(2 * sizeof(T)) Neighbour {
  T value = not_a_number<T>();
  Index index = 0;
};

/// From a result to the value of its Neighbour, and back: a search for the largest keeps them negated.
template <class T>
ST_DEVICE T ranked(T value, bool largest) {
  return largest ? -value : value;
}

/// Whether `value` is smaller than `limit`, or is a number where that is empty.
template <class T>
ST_DEVICE bool beats(T value, T limit) {
  return !(value >= limit) && value == value;
}

template <class T, class Index>
ST_DEVICE bool precedes(Neighbour<T, Index> x, Neighbour<T, Index> y) {
  return beats(x.value, y.value) || (x.value == y.value && x.index < y.index);
}

template <class T, class Index>
ST_DEVICE Neighbour<T, Index> from_lane(Neighbour<T, Index> mine, int lane) {
  return {__shfl_sync(all_lanes, mine.value, lane), __shfl_sync(all_lanes, mine.index, lane)};
}

/// Lane i holds the i-th best in `mine`, for i below `count`. Each lane brings one candidate.
template <class T, class Index>
ST_DEVICE void offer(Neighbour<T, Index>& mine, Neighbour<T, Index> candidate, int count) {
  const int lane = threadIdx.x % warp_size;
  while (const uint32 waiting = __ballot_sync(all_lanes, precedes(candidate, from_lane(mine, count - 1)))) {
    const int source = __ffs(static_cast<int>(waiting)) - 1;
    const Neighbour<T, Index> entering = from_lane(candidate, source);
    const Neighbour<T, Index> above = from_lane(mine, max_of(lane - 1, 0));
    if (precedes(entering, mine)) mine = lane > 0 && precedes(entering, above) ? above : entering;
    if (lane == source) candidate = {};
  }
}

/// Offers each lane's results to a list in shared memory. They are those of columns `gap` apart from `column`
/// on, of which so many `exist`.
template <int gap, class T, int width>
ST_DEVICE void offer_results(Neighbour<T>* list, int count, Vector<T, width> results, int64 column, int exist,
                             bool largest) {
  const int lane = threadIdx.x % warp_size;
#pragma unroll
  for (int e = 0; e < width; ++e) results[e] = ranked(results[e], largest);
  T least = results[0];
#pragma unroll
  for (int e = 1; e < width; ++e) least = fmin(least, results[e]);
  if (__ballot_sync(all_lanes, beats(least, list[count - 1].value)) == 0) return;

  Neighbour<T> mine = lane < count ? list[lane] : Neighbour<T>{};
#pragma unroll
  for (int e = 0; e < width; ++e)
    offer(mine, {e * gap < exist ? results[e] : not_a_number<T>(), static_cast<int>(column + e * gap)},
          count);
  __syncwarp();
  if (lane < count) list[lane] = mine;
  __syncwarp();
}

/// One list from those that the blocks which shared a query left in the workspace, in any order.
template <class T>
ST_DEVICE Neighbour<T> joined_lists(const Neighbour<T>* lists, const Args& args, int64 query) {
  constexpr int in_flight = 4;
  const int64 listed = args.grid.splits * args.layout.count;
  Neighbour<T> mine;
  for (int64 first = 0; first < listed; first += in_flight * warp_size) {
    Neighbour<T> candidates[in_flight];
#pragma unroll
    for (int i = 0; i < in_flight; ++i) {
      const int64 place = first + i * warp_size + threadIdx.x % warp_size;
      if (place < listed) candidates[i] = lists[query * listed + place];
    }
#pragma unroll
    for (int i = 0; i < in_flight; ++i) offer(mine, candidates[i], args.layout.count);
  }
  return mine;
}

template <class T, class Index>
ST_DEVICE void store_neighbour(Neighbour<T, Index> neighbour, const Buffers& buffers, const Layout& layout,
                               int64 batch, int64 row, int place) {
  const auto offset = [&](const Strides& strides) {
    return batch_offset<true>(layout, strides, batch) + row * strides.row + place * strides.column;
  };
  store_as(buffers[slot_out], layout.output, offset(layout.out), ranked(neighbour.value, layout.largest));
  if (layout.index_type == Scalar::i32) {
    static_cast<int*>(buffers[slot_indices])[offset(layout.indices)] = static_cast<int>(neighbour.index);
  } else {
    static_cast<int64*>(buffers[slot_indices])[offset(layout.indices)] = neighbour.index;
  }
}

/// Writes a warp's list as one row of the outputs. If places are empty, every row of `b` that is not listed
/// gave NaN, so they go to the lowest such indices.
template <class T, class Index>
ST_DEVICE void store_neighbours(Neighbour<T, Index> mine, const Buffers& buffers, const Layout& layout,
                                int64 batch, int64 row) {
  const int lane = threadIdx.x % warp_size;
  const bool empty = lane < layout.count && mine.value != mine.value;
  if (const uint32 empties = __ballot_sync(all_lanes, empty)) {
    uint32 taken = lane < layout.count && !empty && mine.index < warp_size ? 1U << mine.index : 0;
    for (int gap = warp_size / 2; gap > 0; gap /= 2) taken |= __shfl_xor_sync(all_lanes, taken, gap);
    for (int above = __popc(empties & ((1U << lane) - 1)); above > 0; --above) taken |= taken + 1;
    if (empty) mine.index = __ffs(static_cast<int>(~taken)) - 1;
  }
  if (lane < layout.count) store_neighbour(mine, buffers, layout, batch, row, lane);
}

}  // namespace shapetune::kernels::pairwise
