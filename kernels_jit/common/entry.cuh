// What every kernel file starts from, and the entry point that instantiates one.
#pragma once

#include "common/buffers.h"
#include "common/integer.h"

#define ST_DEVICE __device__ __forceinline__

#include "ptx/grid.cuh"

/// Defines the entry point `entry` for the namespace `kernel`, with a constant of its Config.
#define ST_KERNEL(entry, kernel, config, max_threads, min_blocks_per_sm)                \
  ST_ENTRY(entry, ::shapetune::kernels::kernel::Args, max_threads, min_blocks_per_sm) { \
    ::shapetune::kernels::ptx::wait_for_previous_kernel();                              \
    ::shapetune::kernels::kernel::run<config>(buffers, args);                           \
  }

namespace shapetune::kernels {

/// The bytes of a Config, as the host hands them to the compiler.
template <int count>
struct Words {
  uint32 words[count];
};

}  // namespace shapetune::kernels
