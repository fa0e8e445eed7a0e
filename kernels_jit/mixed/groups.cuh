// The kernel of a grouped call. Each warp takes one Task.
#pragma once

#include "mixed/groups.h"
#include "mixed/tile.cuh"

namespace shapetune::kernels::mixed_groups {

using namespace mixed;

/// The matrix and the tile of a Task.
struct Place {
  const Group* group;
  int64 matrix;
  int row = 0, column = 0;

  ST_DEVICE Place(const Args& args, int task) : group(args.group) {
#pragma unroll
    for (int step = max_groups / 2; step > 0; step /= 2) {
      if (group + step < args.group + args.groups && group[step].first_task <= task) group += step;
    }
    uint32 index = task - group->first_task;
    if (!is_whole()) {
      const uint32 across = ceil_div(group->n, tile), down = ceil_div(group->m, tile);
      column = index % across * tile, row = index / across % down * tile, index = index / across / down;
    }
    matrix = group->first_matrix + index;
  }

  ST_DEVICE bool is_whole() const { return group->m <= tile && group->n <= tile; }
  ST_DEVICE void* pointer(const Buffers& buffers, int slot) const {
    return static_cast<void* const*>(buffers[slot])[matrix];
  }
};

/// One lane for each operand, and only for a matrix with no gaps.
ST_DEVICE void prefetch_task(const Place& place, const Buffers& buffers, const Args& args) {
  const Group& g = *place.group;
  const int slot = lane();
  const int rows = slot == slot_b ? g.k : g.m, columns = slot == slot_a ? g.k : g.n;
  const int ld = slot == slot_a ? g.lda : slot == slot_b ? g.ldb : g.ldc;
  const bool is_transposed = slot == slot_a ? g.trans_a : slot == slot_b && g.trans_b;
  if (!place.is_whole() || ld != (is_transposed ? rows : columns) ||
      (slot == slot_out ? g.beta : g.alpha) == 0)
    return;
  prefetch(place.pointer(buffers, slot), slot == slot_out ? args.settings.output : args.settings.input, 0,
           int64{rows} * columns);
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  const int task = blockIdx.x * (blockDim.x / warp_size) + threadIdx.x / warp_size;
  if (task >= args.tasks) return;
  const Place place(args, task);
  const Group& g = *place.group;
  const bool reads_inputs = g.alpha != 0;
  const Factor a =
      Factor::of(reads_inputs ? place.pointer(buffers, slot_a) : nullptr, 0, g.lda, !g.trans_a, place.row);
  const Factor b = Factor::of(reads_inputs ? place.pointer(buffers, slot_b) : nullptr, 0, g.ldb,
                              g.trans_b != 0, place.column);
  const Output output{place.pointer(buffers, slot_out),
                      int64{place.row} * g.ldc + place.column,
                      g.ldc,
                      min_of(g.m - place.row, tile),
                      min_of(g.n - place.column, tile),
                      g.alpha,
                      g.beta};
  if (lane() <= slot_b && args.lead >= 0 && task < args.tasks - args.lead)
    prefetch_task(Place(args, task + args.lead), buffers, args);
  make_tile<config>(output, args.settings, [&](auto& sums) { sums.add(a, b, g.k); });
}

}  // namespace shapetune::kernels::mixed_groups
