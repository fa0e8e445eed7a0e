// Sorts CUDA's failures into ours.
#include "cuda/check.h"

#include <fmt/core.h>

#include "shapetune/error.h"

namespace shapetune::impl {

void throw_cuda_error(cudaError_t status, const char* call) {
  cudaGetLastError();
  switch (status) {
    case cudaErrorInsufficientDriver:
    case cudaErrorStubLibrary:
      throw Error(ErrorCode::no_device,
                  fmt::format("no usable GPU: the NVIDIA driver is missing or too old for CUDA {}.{}",
                              CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10));
    case cudaErrorNoDevice:
    case cudaErrorDevicesUnavailable:
    case cudaErrorSystemDriverMismatch:
    case cudaErrorSystemNotReady:
    case cudaErrorCompatNotSupportedOnDevice:
      throw Error(ErrorCode::no_device, fmt::format("no usable GPU: {}", cudaGetErrorString(status)));
    case cudaErrorInitializationError:
      throw Error(
          ErrorCode::cuda,
          fmt::format("{} failed: CUDA could not be initialised. It cannot be used in a process that was "
                      "forked after its parent used it; start the process with spawn or exec instead",
                      call));
    default:
      throw Error(
          status == cudaErrorMemoryAllocation ? ErrorCode::out_of_memory : ErrorCode::cuda,
          fmt::format("{} failed: {} ({})", call, cudaGetErrorString(status), cudaGetErrorName(status)));
  }
}

}  // namespace shapetune::impl
