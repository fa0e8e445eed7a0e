// An asynchronous copy that stops short of its size, for the end of a range. See async_copy.cuh.
#pragma once

#include "ptx/async_copy.cuh"

namespace shapetune::kernels::ptx {

/// Reads the first `bytes` (even, 0 to `size`) and writes zeros for the rest. Both addresses are aligned to
/// `size`.
template <int size = 16>
ST_DEVICE void copy_async_partly(void* shared, const void* global, int bytes) {
#if __CUDA_ARCH__ >= 800
  if constexpr (size < 16) {
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(shared_address(shared)), "l"(global),
                 "n"(size), "r"(bytes)
                 : "memory");
    return;
  }
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(shared_address(shared)), "l"(global),
               "r"(bytes)
               : "memory");
#else
  if (bytes == size) return copy_async<size>(shared, global);
#pragma unroll 1
  for (int i = 0; i < size / 2; ++i) {
    static_cast<uint16*>(shared)[i] = 2 * i < bytes ? static_cast<const uint16*>(global)[i] : 0;
  }
#endif
}

}  // namespace shapetune::kernels::ptx
