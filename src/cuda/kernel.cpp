// Loads and launches kernels through the runtime's library calls, which need no link to the driver.
#include "cuda/kernel.h"

#include <fmt/core.h>

#include <array>

#include "cuda/device.h"
#include "shapetune/error.h"

namespace shapetune::impl {

// Only our own kernels wait for their predecessor by themselves.
Kernel::Kernel(const KernelSource& source, const void* image, const GpuLimits& gpu,
               std::span<const std::string> lowered)
    : is_dependent_launch_(gpu.arch >= 90 && source.is_ours()) {
  const RelaxedCapture relaxed;
  cudaLibrary_t library = nullptr;
  check(cudaLibraryLoadData(&library, image, nullptr, nullptr, 0, nullptr, nullptr, 0),
        "cudaLibraryLoadData");
  library_.reset(library);
  const std::string entry = lowered.empty() ? source.entry_point() : lowered.front();
  check(cudaLibraryGetKernel(&handle_, library, entry.c_str()), "cudaLibraryGetKernel");
  for (std::size_t i = 1; i < lowered.size(); ++i)
    constants_.push_back({source.symbols[i].substr(1), lowered[i]});

  // Asking for the attributes loads the code now rather than at the first launch.
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, handle_), "cudaFuncGetAttributes");
  const int dynamic_bytes = gpu.shared_bytes_per_block - static_cast<int>(attributes.sharedSizeBytes);
  check(cudaKernelSetAttributeForDevice(handle_, cudaFuncAttributeMaxDynamicSharedMemorySize, dynamic_bytes,
                                        current_device()),
        "cudaKernelSetAttributeForDevice");
}

void Kernel::upload(const Launch& launch, const Buffers& buffers, cudaStream_t stream) const {
  for (std::size_t i = 0; i < launch.uploads.size(); ++i) {
    const auto [slot, bytes] = launch.uploads[i];
    const Constant& constant = constants_.at(i);
    // Each context has the variable at an address of its own, and a Kernel serves them all.
    void* address = nullptr;
    std::size_t capacity = 0;
    const RelaxedCapture relaxed;
    check(cudaLibraryGetGlobal(&address, &capacity, library_.get(), constant.lowered_name.c_str()),
          "cudaLibraryGetGlobal");
    if (bytes > capacity) {
      throw Error(ErrorCode::invalid_argument,
                  fmt::format("{} has {} bytes, but the __constant__ of that name holds {}", constant.name,
                              bytes, capacity));
    }
    check(cudaMemcpyAsync(address, buffers[slot], bytes, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
  }
}

void Kernel::launch(const Launch& launch, const Buffers& buffers, cudaStream_t stream) const {
  upload(launch, buffers, stream);
  const auto extents = [](const Dim3& dims) { return dim3(dims.x, dims.y, dims.z); };
  // Only our kernels are dependent launches, and only users' are cooperative.
  cudaLaunchAttribute attribute{};
  if (launch.is_cooperative) {
    attribute.id = cudaLaunchAttributeCooperative;
    attribute.val.cooperative = 1;
  } else {
    attribute.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    attribute.val.programmaticStreamSerializationAllowed = 1;
  }
  const cudaLaunchConfig_t config{.gridDim = extents(launch.grid),
                                  .blockDim = extents(launch.block),
                                  .dynamicSmemBytes = static_cast<std::size_t>(launch.shared_bytes),
                                  .stream = stream,
                                  .attrs = &attribute,
                                  .numAttrs = is_dependent_launch_ || launch.is_cooperative ? 1U : 0U};
  auto arguments = launch.argument_addresses(buffers);
  check(cudaLaunchKernelExC(&config, handle_, arguments.data()), "cudaLaunchKernel");
}

}  // namespace shapetune::impl
