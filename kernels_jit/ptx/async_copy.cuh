// Copies of 4, 8 or 16 bytes from global to shared memory that skip the registers. Before sm_80 they are
// ordinary loads and stores, so a kernel written with them runs everywhere.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

/// Both addresses are aligned to `bytes`. If not `valid`, writes zeros and does not read `global`.
template <int bytes>
ST_DEVICE void copy_async(void* shared, const void* global, bool valid = true) {
  static_assert(bytes == 4 || bytes == 8 || bytes == 16);
#if __CUDA_ARCH__ >= 800
  const int read = valid ? bytes : 0;
  if constexpr (bytes == 16) {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(shared_address(shared)), "l"(global),
                 "r"(read)
                 : "memory");
  } else {
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(shared_address(shared)), "l"(global),
                 "n"(bytes), "r"(read)
                 : "memory");
  }
#else
  using Chunk = Vector<uint32, bytes / 4>;
  *static_cast<Chunk*>(shared) = valid ? *static_cast<const Chunk*>(global) : Chunk{};
#endif
}

/// Closes a group of this thread's copies.
ST_DEVICE void commit_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

/// Waits until at most `pending` of this thread's groups are in flight. Other threads need a barrier too.
template <int pending>
ST_DEVICE void wait_for_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" ::"n"(pending) : "memory");
#endif
}

}  // namespace shapetune::kernels::ptx
