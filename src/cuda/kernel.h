// A loaded kernel.
#pragma once

#include <memory>

#include "core/gpu_limits.h"
#include "core/recipe.h"
#include "cuda/handles.h"

namespace shapetune::impl {

class Kernel {
 public:
  /// Loads the source's entry point for the current device, from a cubin or a fatbin.
  Kernel(const KernelSource& source, const void* image, const GpuLimits& gpu);

  void launch(const Launch& launch, const Buffers& buffers, cudaStream_t stream) const;

 private:
  Owned<cudaLibrary_t, cudaLibraryUnload> library_;
  cudaKernel_t handle_ = nullptr;
  bool is_dependent_launch_ = false;
};

}  // namespace shapetune::impl
