// Lists of more neighbours than a warp has lanes. They lie in memory, sorted, and one warp owns each.
#pragma once

#include "pairwise/neighbours.cuh"

namespace shapetune::kernels::pairwise {

/// Each lane brings one candidate. However many enter, each entry moves only once.
template <class T, class Index>
__device__ __attribute__((noinline)) void offer_to_list(Neighbour<T, Index>* list, int count,
                                                        Neighbour<T, Index> candidate) {
  const int lane = threadIdx.x % warp_size;
  const bool enters = precedes(candidate, list[count - 1]);
  const uint32 entering = __ballot_sync(all_lanes, enters);
  if (entering == 0) return;
  int place = enters ? 0 : count;  // of the first entry that it precedes
  for (int last = count - 1; place < last;) {
    const int middle = (place + last) / 2;
    if (precedes(candidate, list[middle])) {
      last = middle;
    } else {
      place = middle + 1;
    }
  }

  for (int first = (count - 1) / warp_size * warp_size;; first -= warp_size) {
    const int own = first + lane;
    const Neighbour<T, Index> entry = list[min_of(own, count - 1)];
    const uint32 above = __ballot_sync(all_lanes, place < first);
    int moved = own + __popc(above);
    for (uint32 rest = __ballot_sync(all_lanes, enters && place >= first && place < first + warp_size);
         rest != 0; rest &= rest - 1)
      moved += __shfl_sync(all_lanes, place, __ffs(static_cast<int>(rest)) - 1) <= own;
    __syncwarp();
    if (moved != own && moved < count) list[moved] = entry;
    if (above == 0) break;
  }
  for (uint32 rest = entering; rest != 0; rest &= rest - 1)
    place += precedes(from_lane(candidate, __ffs(static_cast<int>(rest)) - 1), candidate);
  __syncwarp();
  if (place < count) list[place] = candidate;
  __syncwarp();
}

template <class T, class Index>
ST_DEVICE void clear_list(Neighbour<T, Index>* list, int count) {
  __syncwarp();
  for (int i = threadIdx.x % warp_size; i < count; i += warp_size) list[i] = {};
  __syncwarp();
}

/// As store_neighbours.
template <class T, class Index>
__device__ __attribute__((noinline)) void store_list(const Neighbour<T, Index>* list, const Buffers& buffers,
                                                     const Layout& layout, int64 batch, int64 row) {
  const int lane = threadIdx.x % warp_size;
  int filled = 0;
  for (int first = 0; first < layout.count; first += warp_size) {
    const int place = first + lane;
    const bool is_filled = place < layout.count && list[place].value == list[place].value;
    if (is_filled) store_neighbour(list[place], buffers, layout, batch, row, place);
    filled += __popc(__ballot_sync(all_lanes, is_filled));
  }
  for (int next = filled, index = lane; next < layout.count; index += warp_size) {
    bool is_free = true;
    for (int place = 0; place < filled; ++place) is_free &= list[place].index != index;
    const uint32 free = __ballot_sync(all_lanes, is_free);
    const int place = next + __popc(free & ((1U << lane) - 1));
    if (is_free && place < layout.count)
      store_neighbour(Neighbour<T, Index>{not_a_number<T>(), index}, buffers, layout, batch, row, place);
    next += __popc(free);
  }
}

}  // namespace shapetune::kernels::pairwise
