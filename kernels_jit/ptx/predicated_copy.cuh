// An asynchronous copy that may be skipped. Under an `if`, the compiler would work out the base of shared
// memory afresh for each copy, from a special register that is slow to read.
#pragma once

#include "ptx/async_copy.cuh"

namespace shapetune::kernels::ptx {

/// As `copy_async` if `wanted`; otherwise neither address is touched.
template <int bytes>
ST_DEVICE void copy_async_if(bool wanted, void* shared, const void* global) {
#if __CUDA_ARCH__ >= 800
  const uint32 target = shared_address(shared), flag = wanted;
  if constexpr (bytes == 16) {
    asm volatile(
        "{ .reg .pred p; setp.ne.u32 p, %2, 0; @p cp.async.cg.shared.global [%0], [%1], 16; }" ::"r"(target),
        "l"(global), "r"(flag)
        : "memory");
  } else {
    asm volatile(
        "{ .reg .pred p; setp.ne.u32 p, %2, 0; @p cp.async.ca.shared.global [%0], [%1], %3; }" ::"r"(target),
        "l"(global), "r"(flag), "n"(bytes)
        : "memory");
  }
#else
  if (wanted) copy_async<bytes>(shared, global);
#endif
}

}  // namespace shapetune::kernels::ptx
