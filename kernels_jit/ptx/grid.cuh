// How a kernel meets its launch: arguments, shared memory, and the kernels before and after it.
#pragma once

/// The arguments are read in place from constant memory, even where they are indexed at run time.
#define ST_ENTRY(entry, Args, max_threads, min_blocks_per_sm)                         \
  extern "C" __global__ void __launch_bounds__(max_threads, min_blocks_per_sm) entry( \
      const __grid_constant__ Args args, const __grid_constant__ ::shapetune::kernels::Buffers buffers)

namespace shapetune::kernels::ptx {

/// The block's dynamic shared memory, 1024-byte aligned. Kernels declare no other.
ST_DEVICE unsigned char* shared_memory() {
  extern __shared__ __align__(1024) unsigned char shared_bytes[];
  return shared_bytes;
}

ST_DEVICE uint32 shared_address(const void* pointer) {
  return static_cast<uint32>(__cvta_generic_to_shared(pointer));
}

/// From sm_90 on, a kernel is launched while the one before it drains. This waits until that one has ended
/// and its writes are visible, so it must come before any access to global memory.
ST_DEVICE void wait_for_prior_grid() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/// Lets the next kernel's blocks take free room on the SMs once every block has called this or ended.
ST_DEVICE void launch_dependents() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

}  // namespace shapetune::kernels::ptx
