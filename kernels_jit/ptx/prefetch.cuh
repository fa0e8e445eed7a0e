// Asks for a range of global memory to be brought into L2. Before sm_90 it does nothing.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// The address and the size are multiples of 16, and the size is not 0.
ST_DEVICE void prefetch_to_l2(const void* global, uint32 bytes) {
#if __CUDA_ARCH__ >= 900
  asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"(global), "r"(bytes) : "memory");
#endif
}

}  // namespace shapetune::kernels::ptx
