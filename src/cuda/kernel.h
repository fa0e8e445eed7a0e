// A loaded kernel, and the Plan and Family that are nothing but launches of such kernels.
#pragma once

#include <memory>
#include <string>

#include "core/family.h"
#include "cuda/handles.h"

namespace shapetune::impl {

/// Loaded for the current device.
class Kernel {
 public:
  /// A cubin or fatbin. Its code is unloaded when the last Kernel from it goes.
  using Module = std::shared_ptr<std::remove_pointer_t<cudaLibrary_t>>;
  static Module load_module(const void* image);

  Kernel(Module module, const std::string& entry, const GpuLimits& gpu);

  /// Enqueues it with the geometry of `launch`. `args`, if given, replaces the launch's own.
  void launch(const Launch& launch, const Buffers& buffers, cudaStream_t stream,
              const void* args = nullptr) const;

 private:
  Module module_;
  cudaKernel_t handle_ = nullptr;
  bool starts_early_;
};

/// Runs the Recipe's launches in order.
std::shared_ptr<const Plan> kernel_plan(const Recipe& recipe, const Kernels& kernels);

class KernelFamily : public Family {
 public:
  Kind kind() const override { return Kind::kernel; }
  std::shared_ptr<const Plan> bind(const Problem&, const Choice&, const Recipe& recipe,
                                   const Kernels& kernels, Resources&) const override {
    return kernel_plan(recipe, kernels);
  }
};

}  // namespace shapetune::impl
