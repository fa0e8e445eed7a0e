// Their Configs and grids.
#include "measure/rate_kernels.h"

#include <algorithm>

#include "core/scalars.h"
#include "measure/rates.h"

namespace shapetune::impl {
namespace {

namespace chains = kernels::multiply_adds;

constexpr const char* rates_file = "measure/rates.cuh";

}  // namespace

Launch streaming_copy(int unroll, std::int64_t bytes) {
  const kernels::stream_copy::Args args{bytes / 16};
  const auto blocks =
      static_cast<unsigned>(std::max<std::int64_t>(args.chunks / kernels::rate_threads / unroll, 1));
  return {.kernel = kernel_source(rates_file, "stream_copy", kernels::stream_copy::Config{unroll},
                                  kernels::rate_threads),
          .grid = {blocks, 1, 1},
          .threads = kernels::rate_threads,
          .args = bytes_of(args)};
}

Launch multiply_adds(DType dtype, unsigned blocks, int rounds) {
  return {.kernel = kernel_source(rates_file, "multiply_adds", chains::Config{scalar_of(dtype)},
                                  kernels::rate_threads),
          .grid = {blocks, 1, 1},
          .threads = kernels::rate_threads,
          .args = bytes_of(chains::Args{rounds})};
}

double flops_of_multiply_adds(unsigned blocks, int rounds) {
  return 2.0 * blocks * kernels::rate_threads * rounds * chains::steps * chains::chains;
}

Launch pace_lap() { return multiply_adds(f32, 1, 512); }

}  // namespace shapetune::impl
