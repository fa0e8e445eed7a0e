// Loads and launches kernels through the runtime's library calls, which need no link to the driver.
#include "cuda/kernel.h"

#include <array>

#include "cuda/device.h"

namespace shapetune::impl {
namespace {

class KernelPlan : public Plan {
 public:
  KernelPlan(Recipe recipe, Kernels kernels) : recipe_(std::move(recipe)), kernels_(std::move(kernels)) {}

  std::size_t workspace_bytes() const override { return recipe_.workspace_bytes; }

  void run(const Buffers& buffers, cudaStream_t stream, Resources&) const override {
    for (std::size_t i = 0; i < kernels_.size(); ++i)
      kernels_[i]->launch(recipe_.launches[i], buffers, stream);
  }

 private:
  Recipe recipe_;
  Kernels kernels_;
};

}  // namespace

Kernel::Module Kernel::load_module(const void* image) {
  const RelaxedCapture relaxed;
  cudaLibrary_t library = nullptr;
  check(cudaLibraryLoadData(&library, image, nullptr, nullptr, 0, nullptr, nullptr, 0),
        "cudaLibraryLoadData");
  return {library, Destroy<cudaLibraryUnload>{}};
}

Kernel::Kernel(Module module, const std::string& entry, const GpuLimits& gpu)
    : module_(std::move(module)), starts_early_(gpu.arch >= 90) {
  const RelaxedCapture relaxed;
  check(cudaLibraryGetKernel(&handle_, module_.get(), entry.c_str()), "cudaLibraryGetKernel");
  // Asking for the attributes loads the code now rather than at the first launch.
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, handle_), "cudaFuncGetAttributes");
  const int dynamic_bytes = gpu.shared_bytes_per_block - static_cast<int>(attributes.sharedSizeBytes);
  check(cudaKernelSetAttributeForDevice(handle_, cudaFuncAttributeMaxDynamicSharedMemorySize, dynamic_bytes,
                                        current_device()),
        "cudaKernelSetAttributeForDevice");
}

void Kernel::launch(const Launch& launch, const Buffers& buffers, cudaStream_t stream,
                    const void* args) const {
  cudaLaunchAttribute early_start{};
  early_start.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early_start.val.programmaticStreamSerializationAllowed = 1;
  const cudaLaunchConfig_t config{.gridDim = {launch.grid[0], launch.grid[1], launch.grid[2]},
                                  .blockDim = {static_cast<unsigned>(launch.threads), 1, 1},
                                  .dynamicSmemBytes = static_cast<std::size_t>(launch.shared_bytes),
                                  .stream = stream,
                                  .attrs = &early_start,
                                  .numAttrs = starts_early_ ? 1U : 0U};
  std::array<const void*, 2> arguments{&buffers, args != nullptr ? args : launch.args.data()};
  check(cudaLaunchKernelExC(&config, handle_, const_cast<void**>(arguments.data())), "cudaLaunchKernel");
}

std::shared_ptr<const Plan> kernel_plan(const Recipe& recipe, const Kernels& kernels) {
  return std::make_shared<KernelPlan>(recipe, kernels);
}

}  // namespace shapetune::impl
