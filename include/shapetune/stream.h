// A CUDA stream, without the CUDA headers.
#pragma once

#include <cstdint>

struct CUstream_st;

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
#define SHAPETUNE_PER_THREAD_STREAM true
#else
#define SHAPETUNE_PER_THREAD_STREAM false
#endif

namespace shapetune {

/// A borrowed `cudaStream_t`. Stream 0 means what it means in the calling file: the per-thread stream under
/// `--default-stream per-thread`, otherwise the legacy one. Leave the second argument alone.
class Stream {
 public:
  Stream(CUstream_st* handle = nullptr, bool zero_is_per_thread = SHAPETUNE_PER_THREAD_STREAM)
      : handle_(handle ? handle : reinterpret_cast<CUstream_st*>(zero_is_per_thread ? per_thread : legacy)) {}

  CUstream_st* handle() const { return handle_; }

 private:
  static constexpr std::uintptr_t legacy = 1, per_thread = 2;  // cudaStreamLegacy, cudaStreamPerThread
  CUstream_st* handle_;
};

}  // namespace shapetune
