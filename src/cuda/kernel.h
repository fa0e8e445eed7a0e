// A loaded kernel.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/gpu_limits.h"
#include "core/recipe.h"
#include "cuda/handles.h"

namespace shapetune::impl {

class Kernel {
 public:
  /// Loads the source's entry point for the current device, from a cubin or a fatbin. `lowered` has the
  /// image's name for each of the source's `symbols`.
  Kernel(const KernelSource& source, const void* image, const GpuLimits& gpu,
         std::span<const std::string> lowered = {});

  void launch(const Launch& launch, const Buffers& buffers, cudaStream_t stream) const;

 private:
  struct Constant {
    std::string name;
    std::string lowered_name;
  };

  void upload(const Launch& launch, const Buffers& buffers, cudaStream_t stream) const;

  Owned<cudaLibrary_t, cudaLibraryUnload> library_;
  cudaKernel_t handle_ = nullptr;
  std::vector<Constant> constants_;
  bool is_dependent_launch_ = false;
};

}  // namespace shapetune::impl
