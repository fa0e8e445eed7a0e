// Takes a worker's sums through the k of a tile whose inputs are in shared memory.
#pragma once

#include "gemm/fma_accumulators.cuh"
#include "gemm/mma_accumulators.cuh"

namespace shapetune::kernels::gemm {

template <Tile tile>
using Accumulators =
    Conditional<tile.workers.unit == Unit::fma, FmaAccumulators<tile>, MmaAccumulators<tile>>;

/// `a` and `b` point at a matrix's first element. Of several `slices`, each takes steps in its turn.
template <Tile tile, int slices = 1>
ST_DEVICE void multiply(Accumulators<tile>& sums, const uint8* a, const uint8* b, int slice = 0) {
  using In = Element<tile.a.type>;
  constexpr int step = tile.step(), steps = tile.k / (step * slices), rest = tile.k % (step * slices);
  static_assert(slices == 1 || rest == 0);
  constexpr int a_step = step * tile.a.column_pitch(), b_step = step * tile.b.column_pitch();
  // A few hundred instructions hide the loop; more only slow the compiler and crowd the instruction cache.
  constexpr int step_size = tile.workers.unit == Unit::fma ? (Accumulators<tile>::count + 8) * step
                                                           : (Accumulators<tile>::count + 8) * step / 4;
  constexpr int unroll = steps * step_size <= 400 ? max_of(steps, 1)
                         : step_size <= 80        ? 4
                         : step_size <= 300       ? 2
                                                  : 1;

  const In* const x = reinterpret_cast<const In*>(a) + slice * a_step;
  const In* const y = reinterpret_cast<const In*>(b) + slice * b_step;
#pragma unroll unroll
  for (int i = 0; i < steps; ++i) sums.template add<step>(x + i * slices * a_step, y + i * slices * b_step);
  if constexpr (rest > 0) sums.template add<rest>(x + steps * a_step, y + steps * b_step);
}

}  // namespace shapetune::kernels::gemm
