// A CUDA stream, without the CUDA headers.
#pragma once

#include <cstdint>

#include "shapetune/standard_library.h"

struct CUstream_st;

namespace shapetune {

/// A borrowed `cudaStream_t`. Stream 0 means what it means in the calling file: the per-thread stream under
/// `--default-stream per-thread`, otherwise the legacy one.
class Stream {
  enum class Zero : std::uintptr_t { legacy = 1, per_thread = 2 };  // cudaStreamLegacy, cudaStreamPerThread

 public:
  // A default argument is evaluated in the calling file; of a body, the linker keeps one copy for all files.
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
  Stream(CUstream_st* handle = nullptr, Zero zero = Zero::per_thread)
#else
  Stream(CUstream_st* handle = nullptr, Zero zero = Zero::legacy)
#endif
      : handle_(handle ? handle : reinterpret_cast<CUstream_st*>(static_cast<std::uintptr_t>(zero))) {
  }

  CUstream_st* handle() const { return handle_; }

 private:
  CUstream_st* handle_;
};

}  // namespace shapetune
