// What every kernel file starts from, and the entry point that instantiates one.
#pragma once

#include "common/buffers.h"
#include "common/integer.h"

#define ST_DEVICE __device__ __forceinline__

#include "ptx/grid.cuh"

/// Defines the entry point `entry` for the namespace `kernel`, with a constant of its Config.
#define ST_KERNEL(entry, kernel, config, max_threads, min_blocks_per_sm)                \
  ST_ENTRY(entry, ::shapetune::kernels::kernel::Args, max_threads, min_blocks_per_sm) { \
    using Config = ::shapetune::kernels::kernel::Config;                                \
    if constexpr (!::shapetune::kernels::waits_by_itself<Config>)                       \
      ::shapetune::kernels::ptx::wait_for_prior_grid();                                 \
    ::shapetune::kernels::kernel::run<config>(buffers, args);                           \
  }

namespace shapetune::kernels {

/// A kernel may set this for its Config and call `ptx::wait_for_prior_grid` itself, after its index
/// arithmetic. Until then the previous kernel may still be running, so no thread may read or write global
/// memory.
template <class Config>
inline constexpr bool waits_by_itself = false;

/// The bytes of a Config, as the host hands them to the compiler.
template <int count>
struct Words {
  uint32 words[count];
};

}  // namespace shapetune::kernels
