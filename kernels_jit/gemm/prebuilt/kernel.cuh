// Products of any size and layout from a few kernels. A block loads a group of small matrices, or streams the
// k of one tile through two stages, deals the output out to its workers, and stores it from shared memory.
#pragma once

#include "gemm/prebuilt/accumulators.cuh"
#include "gemm/prebuilt/blocks.cuh"
#include "gemm/scaling.cuh"

namespace shapetune::kernels::gemm_prebuilt {

/// Where a tile lies, and how much of it is inside the problem.
struct Place : Extents {
  int64 offsets[slot_count] = {};
  int64 first_matrix = 0;
  bool is_first_with[slot_count] = {true, true, true};  // no earlier tile has the same block of this operand

  ST_DEVICE Place(const Args& args, uint32 index) : Extents(args.tile) {
#pragma unroll 1
    for (int i = 1; i < args.loop_count; ++i) {
      const Loop& loop = args.loops[i];
      step(loop, index % loop.count);
      index /= loop.count;
    }
    step(args.loops[0], index);
  }

  ST_DEVICE void step(const Loop& loop, uint32 digit) {
#pragma unroll
    for (int slot = 0; slot < slot_count; ++slot) {
      offsets[slot] += digit * loop.leaps[slot];
      is_first_with[slot] &= digit == 0 || loop.leaps[slot] != 0;
    }
    first_matrix += int64{digit} * loop.matrices;
    if (digit + 1 < loop.count) return;
    const Extents& lack = loop.last_lacks;
    outers -= lack.outers, rows -= lack.rows, columns -= lack.columns, depth -= lack.depth;
  }
};

template <Config config, Scalar type>
ST_DEVICE auto placed(const Block& block, void* base, const Place& place, int slot) {
  return PlacedBlock<Element<type>, config.pointers != 0>(block, base, place.offsets[slot],
                                                          place.first_matrix);
}

template <Config config>
ST_DEVICE void prefetch_tile(const Buffers& buffers, const Args& args, uint32 index) {
  const Place place(args, index);
  const int inners = args.inners.value;
  if (place.is_first_with[slot_a])
    placed<config, config.in>(args.a, buffers[slot_a], place, slot_a)
        .prefetch({place.outers, inners, place.rows, place.depth});
  if (place.is_first_with[slot_b] && !args.b_is_a)
    placed<config, config.in>(args.b, buffers[slot_b], place, slot_b)
        .prefetch({place.outers, inners, place.columns, place.depth});
}

/// Into the output's Block, from `start` on. That holds the old output if it is read.
template <Config config>
ST_DEVICE void write_sums(const Sums<config>& sums, const Buffers& buffers, const Args& args,
                          const Place& place, int start) {
  using Out = Element<config.out>;
  using Value = Accumulator<config.out>;
  const auto alpha = static_cast<Value>(args.is_split ? 1 : buffers.scalars[scalar_alpha]);
  const auto write = [&](auto finish) {
    sums.write([&](int row, int column, auto sum) {
      if (row >= place.rows || column >= place.columns) return;
      Out& out = in_shared<Out>(start + row * args.c.line.pitch)[column];
      out = convert<Out>(finish(scaled(alpha, static_cast<Value>(sum)), out));
    });
  };
  if (args.reads_c) {
    const auto beta = static_cast<Value>(buffers.scalars[scalar_beta]);
    write([&](Value value, const Out& old) { return plus_old(value, beta, convert<Value>(old)); });
  } else {
    write([](Value value, const Out&) { return value; });
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  const Place place(args, blockIdx.x);
  const int inners = args.inners.value, length = place.depth;
  auto a = placed<config, config.in>(args.a, buffers[slot_a], place, slot_a);
  auto b = placed<config, config.in>(args.b, buffers[slot_b], place, slot_b);
  const auto c = placed<config, config.out>(args.c, args.is_split ? buffers.workspace : buffers[slot_out],
                                            place, slot_out);

  const auto load = [&](int stage, int done) {
    const int depth = min_of(length - done, args.tile_k);
    a.load(stage, {place.outers, inners, place.rows, depth});
    if (!args.b_is_a) b.load(stage, {place.outers, inners, place.columns, depth});
    ptx::commit_copies();
  };
  if (args.reads_c) c.load(0, {place.outers, inners, place.rows, place.columns});
  load(0, 0);
  if (threadIdx.x == 0 && args.lead > 0 && blockIdx.x + args.lead < gridDim.x)
    prefetch_tile<config>(buffers, args, blockIdx.x + args.lead);
  ptx::wait_for_copies<0>();
  __syncthreads();

  // There is one round if k streams or the output overlays, so every thread meets the barriers.
  const int workers = blockDim.x / config.lanes();
#pragma unroll 1
  for (int first = 0; first < args.tasks; first += workers) {
    int outer = first + threadIdx.x / config.lanes();
    const int across = args.across.take(outer), down = args.down.take(outer), inner = args.inners.take(outer);
    Sums<config> sums(args, down, across);
    const bool is_busy = outer < place.outers && sums.is_inside(place.rows, place.columns);
    if (!is_busy) outer = 0;
    const int start_a = a.start_of(outer, inner), start_b = b.start_of(outer, inner);
#pragma unroll 1
    for (int done = 0, stage = 0;; done += args.tile_k, stage = args.stage_bytes - stage) {
      const bool has_more = length - done > args.tile_k;
      if (has_more) {
        a.next_stage(), b.next_stage();
        load(args.stage_bytes - stage, done + args.tile_k);
      }
      if (is_busy) sums.add(stage + start_a, stage + start_b, min_of(length - done, args.tile_k));
      if (!has_more) break;
      ptx::wait_for_copies<0>();
      __syncthreads();  // the next stage has arrived, and this one is free
    }
    if (args.overlays) __syncthreads();
    if (is_busy) write_sums<config>(sums, buffers, args, place, c.start_of(outer, inner));
  }
  ptx::launch_dependents();
  __syncthreads();
  c.store({place.outers, inners, place.rows, place.columns});
}

}  // namespace shapetune::kernels::gemm_prebuilt
