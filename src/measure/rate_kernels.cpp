// Their Configs and grids.
#include "measure/rate_kernels.h"

#include <algorithm>

#include "core/operand.h"
#include "measure/rates.h"

namespace shapetune::impl {
namespace {

namespace chains = kernels::multiply_adds;

constexpr const char* rates_file = "measure/rates.cuh";

}  // namespace

Launch streaming_copy(int unroll, std::int64_t bytes) {
  const kernels::stream_copy::Args args{bytes / 16};
  const kernels::stream_copy::Config config{unroll};
  return launch_of(kernel_source(rates_file, "stream_copy", config, kernels::rate_threads),
                   {std::max<std::int64_t>(args.chunks / kernels::rate_threads / unroll, 1)},
                   kernels::rate_threads, 0, args);
}

Launch multiply_adds(DType dtype, unsigned blocks, int rounds) {
  return launch_of(
      kernel_source(rates_file, "multiply_adds", chains::Config{scalar_of(dtype)}, kernels::rate_threads),
      {blocks}, kernels::rate_threads, 0, chains::Args{rounds});
}

double flops_of_multiply_adds(unsigned blocks, int rounds) {
  return 2.0 * blocks * kernels::rate_threads * rounds * chains::steps * chains::chains;
}

Launch clock_probe() { return multiply_adds(f32, 1, 512); }

}  // namespace shapetune::impl
