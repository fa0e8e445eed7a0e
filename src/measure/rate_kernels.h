// Launches of the kernels of measure/rates.cuh.
#pragma once

#include "core/recipe.h"
#include "shapetune/dtype.h"

namespace shapetune::impl {

/// With no bytes it is an empty launch.
Launch streaming_copy(int unroll, std::int64_t bytes);

/// It touches no memory, and does `flops_of_multiply_adds` operations.
Launch multiply_adds(DType dtype, unsigned blocks, int rounds);
double flops_of_multiply_adds(unsigned blocks, int rounds);

/// One block for some 150 microseconds: its time follows the SMs' clock, and it draws little power.
Launch clock_probe();

}  // namespace shapetune::impl
