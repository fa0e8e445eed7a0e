// CUDA's keywords and intrinsics in plain C++. It is included before every kernel that runs on the CPU.
#pragma once

#include "../runtime.h"
#include "cuda_math.h"

#define __device__
#define __host__
#define __global__
#define __forceinline__ inline
#define __noinline__
#define __align__(bytes) alignas(bytes)

inline shapetune::host_runner::Runtime* host_runtime;

#define threadIdx (host_runtime->thread)
#define blockIdx (host_runtime->block)
#define blockDim (host_runtime->block_size)
#define gridDim (host_runtime->grid_size)

template <unsigned...>
struct Indices {};

template <class... Parameters, unsigned... index>
void call_kernel(void (*kernel)(Parameters...), void* const* arguments, Indices<index...>) {
  kernel(*static_cast<Parameters*>(arguments[index])...);
}
template <class... Parameters>
void call_kernel(void (*kernel)(Parameters...), void* const* arguments) {
  call_kernel(kernel, arguments, Indices<__integer_pack(sizeof...(Parameters))...>{});
}

/// Exports the Entry of a kernel with any parameters.
#define HOST_ENTRY(kernel, max_threads)                                                                 \
  extern "C" __attribute__((visibility("default"))) void host_##kernel(                                 \
      ::shapetune::host_runner::Runtime* runtime, void* const* arguments) {                             \
    host_runtime = runtime;                                                                             \
    if (blockDim.x > (max_threads)) runtime->fail("the block has more threads than its launch bounds"); \
    call_kernel(kernel, arguments);                                                                     \
  }

#define ST_ENTRY(entry, Args, max_threads, min_blocks_per_sm) \
  static void entry(Args, ::shapetune::kernels::Buffers);     \
  HOST_ENTRY(entry, max_threads)                              \
  static void entry(const Args args, const ::shapetune::kernels::Buffers buffers)

inline void __trap() { host_runtime->fail("the kernel trapped"); }
inline void __threadfence() {}
inline void __threadfence_block() {}
inline void __syncthreads() { host_runtime->sync_threads(0, 0, false); }
inline int __syncthreads_count(int vote) { return host_runtime->sync_threads(0, 0, vote != 0); }
inline int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
inline int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }
inline void __syncwarp(unsigned mask = ~0U) { host_runtime->exchange(mask, nullptr, 0); }

inline int host_lane() { return static_cast<int>(host_runtime->rank % 32); }

/// Every lane's `mine`, for the twins of warp-wide instructions: `gather_warp(x)[lane]`.
template <class T>
auto gather_warp(const T& mine, unsigned mask = ~0U) {
  static_assert(sizeof(T) <= shapetune::host_runner::Lanes::max_bytes);
  struct Gathered {
    const shapetune::host_runner::Lanes& lanes;
    const T& operator[](int lane) const { return *reinterpret_cast<const T*>(lanes.bytes[lane]); }
  };
  return Gathered{host_runtime->exchange(mask, &mine, sizeof(T))};
}

template <class T>
T __shfl_sync(unsigned mask, T value, int source, int width = 32) {
  return gather_warp(value, mask)[host_lane() / width * width + (source & (width - 1))];
}
template <class T>
T __shfl_xor_sync(unsigned mask, T value, int bits, int width = 32) {
  const int lane = host_lane(), source = lane ^ bits;
  return gather_warp(value, mask)[source / width > lane / width ? lane : source];
}
template <class T>
T __shfl_down_sync(unsigned mask, T value, int delta, int width = 32) {
  const int lane = host_lane();
  return gather_warp(value, mask)[lane % width + delta < width ? lane + delta : lane];
}
template <class T>
T __shfl_up_sync(unsigned mask, T value, int delta, int width = 32) {
  const int lane = host_lane();
  return gather_warp(value, mask)[lane % width >= delta ? lane - delta : lane];
}
inline unsigned __ballot_sync(unsigned mask, int vote) {
  const auto votes = gather_warp(vote, mask);
  unsigned bits = 0;
  for (int lane = 0; lane < 32; ++lane) bits |= (votes[lane] != 0 ? 1U : 0U) << lane;
  return bits & mask;
}
inline int __any_sync(unsigned mask, int vote) { return __ballot_sync(mask, vote) != 0; }
inline int __all_sync(unsigned mask, int vote) { return __ballot_sync(mask, !vote) == 0; }

// One thread runs at a time.
template <class T, class U>
T atomicAdd(T* address, U value) {
  const T old = *address;
  *address = old + value;
  return old;
}

template <class T>
T atomicMax(T* address, T value) {
  const T old = *address;
  *address = max(old, value);
  return old;
}

template <class T>
T atomicMin(T* address, T value) {
  const T old = *address;
  *address = min(old, value);
  return old;
}

template <class T>
T __ldg(const T* address) {
  return *address;
}
