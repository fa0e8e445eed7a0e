// The kernels of measure/rates.h.
#pragma once

#include "common/element.cuh"
#include "measure/rates.h"

namespace shapetune::kernels {

namespace stream_copy {
template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using Chunk = Vector<uint32, 4>;
  const int64 first = int64{blockIdx.x} * rate_threads * config.unroll + threadIdx.x;
  if (first >= args.chunks) return;
  Chunk held[config.unroll];
#pragma unroll
  for (int i = 0; i < config.unroll; ++i)
    held[i] = static_cast<const Chunk*>(buffers[measure_in])[first + i * rate_threads];
#pragma unroll
  for (int i = 0; i < config.unroll; ++i)
    static_cast<Chunk*>(buffers[measure_out])[first + i * rate_threads] = held[i];
}
}  // namespace stream_copy

namespace multiply_adds {
template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.type>;
  const T factor = static_cast<T>(0.5 + threadIdx.x * 1e-3);
  T sums[chains];
#pragma unroll
  for (int i = 0; i < chains; ++i) sums[i] = static_cast<T>(threadIdx.x + i);
  for (int round = 0; round < args.rounds; ++round) {
#pragma unroll
    for (int i = 0; i < steps * chains; ++i) sums[i % chains] = sums[i % chains] * factor + T{0.375};
  }
  T total = 0;
#pragma unroll
  for (const T sum : sums) total += sum;
  // Never true, but the compiler cannot know, and so must do the work.
  if (total < 0) *static_cast<T*>(buffers[measure_out]) = total;
}
}  // namespace multiply_adds

}  // namespace shapetune::kernels
