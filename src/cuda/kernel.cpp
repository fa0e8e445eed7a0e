// Loads and launches kernels through the runtime's library calls, which need no link to the driver.
#include "cuda/kernel.h"

#include <array>

#include "cuda/device.h"

namespace shapetune::impl {

// Only our own kernels wait for their predecessor by themselves.
Kernel::Kernel(const KernelSource& source, const void* image, const GpuLimits& gpu)
    : is_dependent_launch_(gpu.arch >= 90 && source.is_ours()) {
  const RelaxedCapture relaxed;
  cudaLibrary_t library = nullptr;
  check(cudaLibraryLoadData(&library, image, nullptr, nullptr, 0, nullptr, nullptr, 0),
        "cudaLibraryLoadData");
  library_.reset(library);
  check(cudaLibraryGetKernel(&handle_, library, source.entry_point().c_str()), "cudaLibraryGetKernel");

  // Asking for the attributes loads the code now rather than at the first launch.
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, handle_), "cudaFuncGetAttributes");
  const int dynamic_bytes = gpu.shared_bytes_per_block - static_cast<int>(attributes.sharedSizeBytes);
  check(cudaKernelSetAttributeForDevice(handle_, cudaFuncAttributeMaxDynamicSharedMemorySize, dynamic_bytes,
                                        current_device()),
        "cudaKernelSetAttributeForDevice");
}

void Kernel::launch(const Launch& launch, const Buffers& buffers, cudaStream_t stream) const {
  const auto extents = [](const Dim3& dims) { return dim3(dims.x, dims.y, dims.z); };
  cudaLaunchAttribute dependent_launch{};
  dependent_launch.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  dependent_launch.val.programmaticStreamSerializationAllowed = 1;
  const cudaLaunchConfig_t config{.gridDim = extents(launch.grid),
                                  .blockDim = extents(launch.block),
                                  .dynamicSmemBytes = static_cast<std::size_t>(launch.shared_bytes),
                                  .stream = stream,
                                  .attrs = &dependent_launch,
                                  .numAttrs = is_dependent_launch_ ? 1U : 0U};
  auto arguments = launch.argument_addresses(buffers);
  check(cudaLaunchKernelExC(&config, handle_, arguments.data()), "cudaLaunchKernel");
}

}  // namespace shapetune::impl
