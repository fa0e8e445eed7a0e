// Reduces one tile of pairs over a range of k, and leaves its Totals in shared memory.
#pragma once

#include "pairwise/register_tile.cuh"
#include "pairwise/tile_loader.cuh"

namespace shapetune::kernels::pairwise {

template <Tiling tiling>
class TileReduce {
  static constexpr Spec spec = tiling.spec;
  using T = Accumulator<spec.input>;
  using Registers = RegisterTile<spec, tiling.rows, tiling.columns, tiling.swizzle()>;
  using Staged = StagedTotals<spec, tiling.staged_plane()>;
  static constexpr int vector = spec.vector_length();
  static constexpr int tile_k = tiling.tile_k;
  static constexpr int b_start = tiling.tile_m() * tiling.pitch();
  static_assert(tile_k % (vector * tiling.slices) == 0 && tiling.stages >= 2);

 public:
  /// Lanes go in squares of 2 x 2: a wide shared load is twice as quick if neighbours share an address.
  explicit ST_DEVICE TileReduce(const Operands<spec>& operands) : operands_(operands) {
    constexpr int square_n = min_of(tiling.threads_n, 2), square_m = min_of(tiling.threads_m, 2);
    uint32 rest = threadIdx.x;
    const auto take = [&](int count) {
      const int digit = rest % count;
      rest /= count;
      return digit;
    };
    column_ = take(square_n);
    row_ = take(square_m);
    column_ += take(tiling.lanes_n() / square_n) * square_n;
    row_ += take(tiling.threads_m / square_m) * square_m;
    column_ += take(tiling.threads_n / tiling.lanes_n()) * tiling.lanes_n();
    slice_ = take(tiling.slices);
  }

  /// The whole block calls it, once nothing reads shared memory. `first_k` is a multiple of tile_k.
  /// It waits for the previous kernel before its first load. If `is_last`, it launches its dependents when
  /// only the results are left to write; any sooner, a small one would be packed onto the first few SMs with
  /// room.
  ST_DEVICE void reduce(const Pair& corner, int64 first_k, int64 length, bool is_last) const {
    Registers registers;
    if constexpr (spec.fixed_k != 0) {
      accumulate(registers, corner, first_k, length);
    } else {
      ptx::wait_for_prior_grid();
    }
    if (is_last) ptx::launch_dependents();
    __syncthreads();  // the Totals overwrite the coordinates
    const int first = slice_ * tiling.staged_slice() + row_ * tiling.staged_pitch() + column_;
#pragma unroll
    for (int i = 0; i < tiling.rows; ++i) {
#pragma unroll
      for (int j = 0; j < tiling.columns; ++j) {
        const int place = first + i * tiling.threads_m * tiling.staged_pitch() + j * tiling.threads_n;
        Staged{}.put(place, registers.totals[i][j]);
      }
    }
    __syncthreads();
  }

  /// The Totals of neighbouring pairs in a row of the tile, over all slices.
  template <int width>
  ST_DEVICE void read(int row, int column, Total<T> (&totals)[width]) const {
    const int place = row * tiling.staged_pitch() + column;
    Staged{}.get(place, totals);
#pragma unroll 8
    for (int slice = 1; slice < tiling.slices; ++slice) {
      Total<T> more[width];
      Staged{}.get(place + slice * tiling.staged_slice(), more);
#pragma unroll
      for (int e = 0; e < width; ++e) totals[e] = operands_.reduce(totals[e], more[e]);
    }
  }

 private:
  static ST_DEVICE T* stage(int index) {
    return reinterpret_cast<T*>(ptx::shared_memory()) + index * tiling.stage_elements();
  }

  ST_DEVICE void accumulate(Registers& registers, const Pair& corner, int64 first_k, int64 length) const {
    const Layout& layout = operands_.layout;
    TileLoader<tiling, spec.a, tiling.tile_m(), tiling.swizzle() == Swizzle::a> a(
        operands_.a(corner.batch), corner.row, layout.m, first_k);
    TileLoader<tiling, spec.b, tiling.tile_n(), tiling.swizzle() == Swizzle::b> b(
        operands_.b(corner.batch), corner.column, layout.n, first_k);
    const int steps = static_cast<int>(ceil_div(length, tile_k));
    const int last_depth = static_cast<int>(length - int64{steps - 1} * tile_k);
    const auto depth = [&](int step) {
      constexpr bool even = spec.fixed_k != not_fixed && spec.fixed_k % tile_k == 0;
      return even || step < steps - 1 ? tile_k : last_depth;
    };

    ptx::wait_for_prior_grid();
    if constexpr (spec.copies_plainly()) {
      const auto copy = [&](int step, int into) {
        if (step < steps) a.copy(stage(into), depth(step)), b.copy(stage(into) + b_start, depth(step));
        ptx::commit_copies();
      };
#pragma unroll
      for (int step = 0; step < tiling.stages - 1; ++step) copy(step, step);
      // Unrolled over the stages, shared-memory addresses are constants.
      constexpr int together = tiling.unroll_stages ? tiling.stages : 1;
      int vacant = tiling.stages - 1;
#pragma unroll 1
      for (int first = 0; first < steps; first += together) {
        if constexpr (together > 1) vacant = tiling.stages - 1;
#pragma unroll
        for (int step = first; step < first + together; ++step) {
          if (step > first && step >= steps) break;
          const int current = vacant + 1 == tiling.stages ? 0 : vacant + 1;
          ptx::wait_for_copies<tiling.stages - 2>();
          a.settle(stage(current)), b.settle(stage(current) + b_start);
          __syncthreads();  // this step's stage is full, and everyone has left the last step's
          copy(step + tiling.stages - 1, vacant);
          add_stage(registers, stage(current), depth(step));
          vacant = current;
        }
      }
    } else {
      a.fetch(depth(0)), b.fetch(depth(0));
#pragma unroll 1
      for (int step = 0; step < steps; ++step) {
        a.deposit(stage(step % 2)), b.deposit(stage(step % 2) + b_start);
        __syncthreads();
        if (step + 1 < steps) a.fetch(depth(step + 1)), b.fetch(depth(step + 1));
        add_stage(registers, stage(step % 2), depth(step));
      }
    }
  }

  /// No padding would be neutral for every metric, so the loops stop at exactly `depth`.
  ST_DEVICE void add_stage(Registers& registers, const T* tile, int depth) const {
    constexpr int a_step = tiling.threads_m * tiling.pitch(), b_step = tiling.threads_n * tiling.pitch();
    constexpr int stride = vector * tiling.slices;
    const T* a = tile + row_ * tiling.pitch();
    const T* b = tile + b_start + column_ * tiling.pitch();
    const int turns =
        depth == tile_k ? tile_k / stride : (depth / vector - slice_ + tiling.slices - 1) / tiling.slices;
    const T *next_a = a + slice_ * vector, *next_b = b + slice_ * vector;
#pragma unroll tiling.unroll
    for (int turn = 0; turn < turns; ++turn, next_a += stride, next_b += stride) {
      registers.template add<vector, a_step, b_step>(operands_, next_a, next_b, 0);
    }
    if constexpr (max_of(spec.a.width, spec.b.width) < vector && spec.fixed_k % vector != 0) {
#pragma unroll 1
      for (int c = depth / vector * vector + slice_; c < depth; c += tiling.slices) {
        registers.template add<1, a_step, b_step>(operands_, a, b, c);
      }
    }
  }

  const Operands<spec>& operands_;
  int row_;  // this thread's first; its others follow at steps of threads_m
  int column_;
  int slice_;
};

}  // namespace shapetune::kernels::pairwise
