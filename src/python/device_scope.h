// Runs a call on its operands' GPU, whichever one the thread has current.
#pragma once

#include <optional>

struct CUctx_st;

namespace shapetune::python {

/// The GPU that frameworks take as current on this thread.
int current_gpu();

/// Makes a GPU current while it lives.
class DeviceScope {
 public:
  explicit DeviceScope(int device);
  ~DeviceScope();
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;

 private:
  // The context rather than the device, because going back to a device would make a context on it, at a
  // cost of hundreds of megabytes, even if the program never uses it.
  std::optional<CUctx_st*> previous_;
};

}  // namespace shapetune::python
