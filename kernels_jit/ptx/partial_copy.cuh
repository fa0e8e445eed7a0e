// An asynchronous copy that stops short of its 16 bytes, for the end of a range. See async_copy.cuh.
#pragma once

#include "ptx/async_copy.cuh"

namespace shapetune::kernels::ptx {

/// Reads the first `bytes` (even, 0 to 16) and writes zeros for the rest. Both addresses are aligned to 16.
ST_DEVICE void copy_async_partly(void* shared, const void* global, int bytes) {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(shared_address(shared)), "l"(global),
               "r"(bytes)
               : "memory");
#else
  if (bytes == 16) return copy_async<16>(shared, global);
#pragma unroll 1
  for (int i = 0; i < 8; ++i) {
    static_cast<uint16*>(shared)[i] = 2 * i < bytes ? static_cast<const uint16*>(global)[i] : 0;
  }
#endif
}

}  // namespace shapetune::kernels::ptx
