// Turns a failed CUDA call into an Error that names it.
#pragma once

#include <cuda_runtime_api.h>

namespace shapetune::impl {

[[noreturn]] void throw_cuda_error(cudaError_t status, const char* call);

inline void check(cudaError_t status, const char* call) {
  if (status != cudaSuccess) [[unlikely]] {
    throw_cuda_error(status, call);
  }
}

}  // namespace shapetune::impl
