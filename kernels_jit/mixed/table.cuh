// The kernel of a MixedBatch. Each warp takes a few Tasks in a row, and has their inputs brought into L2
// first.
#pragma once

#include "mixed/tile.cuh"

namespace shapetune::kernels::mixed {

/// How many of a Task's further products are prefetched at a time.
inline constexpr int products_ahead = 4;

ST_DEVICE void prefetch(const Task& task, const Product& product, const Buffers& buffers, const Args& args) {
  if (buffers.scalars[scalar_alpha] == 0 || task.m > tile || task.n > tile) return;
  prefetch(buffers[slot_a], args.settings.input, product.a, task.m * product.k);
  prefetch(buffers[slot_b], args.settings.input, product.b, task.n * product.k);
}

template <Config config>
ST_DEVICE void run_task(const Task& task, const Product* others, const Buffers& buffers, const Args& args) {
  const Output output{buffers[slot_out],
                      task.out + int64{task.row} * task.n + task.column,
                      task.n,
                      min_of(task.m - task.row, tile),
                      min_of(task.n - task.column, tile),
                      buffers.scalars[scalar_alpha],
                      buffers.scalars[scalar_beta]};
  make_tile<config>(output, args.settings, [&](auto& sums) {
#pragma unroll 1
    for (int64 index = 0; index < task.count; ++index) {
      const Product* const next = others + task.others + index;
      if (index % products_ahead == 0 && lane() < min_of(task.count - index - 1, products_ahead) &&
          args.lead >= 0)
        prefetch(task, next[lane()], buffers, args);
      const auto [a, b, k] = index == 0 ? task.first : next[-1];
      sums.add(Factor::of(buffers[slot_a], a, args.trans_a ? task.m : k, !args.trans_a, task.row),
               Factor::of(buffers[slot_b], b, args.trans_b ? k : task.n, args.trans_b != 0, task.column), k);
    }
  });
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  const auto* header = static_cast<const Header*>(buffers[slot_schedule]);
  const auto* tasks = reinterpret_cast<const Task*>(header + 1);
  const int64 count = header->tasks, warps = blockDim.x / warp_size;
  const int64 warp = blockIdx.x * warps + threadIdx.x / warp_size, all_warps = gridDim.x * warps;
  // The long Tasks come first, and each goes to a warp of its own.
  const int64 long_turns = header->long_tasks;
#pragma unroll 1
  for (int64 turn = warp;; turn += all_warps) {
    const int64 first = turn < long_turns ? turn : long_turns + (turn - long_turns) * args.tasks;
    if (first >= count) break;
    const int own = turn < long_turns ? 1 : min_of(count - first, args.tasks);
    if (const int64 ahead = first + args.lead + lane(); args.lead >= 0 && lane() < own && ahead < count) {
      const Task& task = tasks[ahead];
      prefetch(task, task.first, buffers, args);
      if (buffers.scalars[scalar_beta] != 0 && task.m <= tile && task.n <= tile)
        prefetch(buffers[slot_out], args.settings.output, task.out, task.m * task.n);
    }
#pragma unroll 1
    for (int index = 0; index < own; ++index)
      run_task<config>(tasks[first + index], reinterpret_cast<const Product*>(tasks + count), buffers, args);
  }
}

}  // namespace shapetune::kernels::mixed
