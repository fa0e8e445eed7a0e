// Saves and restores the driver's current context.
#include "python/device_scope.h"

#include <cuda.h>

#include "cuda/device.h"
#include "shapetune/error.h"

namespace shapetune::python {
namespace {

template <class Function>
Function* driver_function(const char* name) {
  impl::device_count();  // says why, if there is no driver
  void* function = nullptr;
  impl::check(cudaGetDriverEntryPointByVersion(name, &function, 12000, cudaEnableDefault, nullptr), name);
  if (function == nullptr) throw Error(ErrorCode::cuda, std::string("the driver lacks ") + name);
  return reinterpret_cast<Function*>(function);
}

struct Contexts {
  decltype(cuCtxGetCurrent)* get = driver_function<decltype(cuCtxGetCurrent)>("cuCtxGetCurrent");
  decltype(cuCtxSetCurrent)* set = driver_function<decltype(cuCtxSetCurrent)>("cuCtxSetCurrent");
};

const Contexts& contexts() {
  static const Contexts functions;
  return functions;
}

CUcontext current_context() {
  CUcontext context = nullptr;
  return contexts().get(&context) == CUDA_SUCCESS ? context : nullptr;
}

}  // namespace

// With no context, our copy of the runtime would name the GPU of this thread's last DeviceScope.
int current_gpu() { return current_context() == nullptr ? 0 : impl::current_device(); }

DeviceScope::DeviceScope(int device) {
  CUcontext context = current_context();
  if (context != nullptr && impl::current_device() == device) return;
  impl::check(cudaSetDevice(device), "cudaSetDevice");
  previous_ = context;
}

DeviceScope::~DeviceScope() {
  if (previous_) contexts().set(*previous_);
}

}  // namespace shapetune::python
