// CUDA contexts, and the owners of the memory, events and streams that belong to one. Those end with their
// context, when the program resets the device or destroys it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include "cuda/device.h"

struct CUctx_st;

namespace shapetune::impl {

/// There is one object for each context that was ever used, and it is never destroyed, so its address
/// identifies the context. Thread-safe.
class Context {
 public:
  /// This thread's. If it has none, the current device's primary context becomes current.
  static Context& current();

  int device() const { return device_; }

  /// Call it before making something that `release` will destroy.
  Context& watch();
  /// False once a watched context is gone; also in a forked child, and late in the process's exit.
  bool is_alive() const;
  /// Calls `destroy` with this context current, unless the context is gone.
  void release(const std::function<void()>& destroy) const;

 private:
  Context(CUctx_st* handle, int device) : handle_(handle), device_(device) {}

  CUctx_st* handle_;
  int device_;
  // A destroyed context's handle dangles, so no call may ask about it. An allocation ends with its context,
  // and its id is never used again.
  mutable std::mutex mutex_;
  void* sentinel_ = nullptr;
  std::optional<unsigned long long> sentinel_id_;
};

/// Null if this thread has no context. It makes none.
CUctx_st* current_context_handle();

/// Makes a GPU current while it lives.
class DeviceScope {
 public:
  explicit DeviceScope(int device);
  ~DeviceScope();
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;

 private:
  // The context rather than the device: it may not be the device's primary one, and going back to a device
  // would make a context there, at a cost of hundreds of megabytes, even if the program never uses it.
  std::optional<CUctx_st*> previous_;
};

/// While it lives, this thread may allocate and load modules although some stream is being captured.
class RelaxedCapture {
 public:
  RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  ~RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  RelaxedCapture(const RelaxedCapture&) = delete;
  RelaxedCapture& operator=(const RelaxedCapture&) = delete;

 private:
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
};

template <auto destroy>
struct Destroy {
  const Context* context = nullptr;  // null if the handle belongs to none, or surely ends before it

  template <class Handle>
  void operator()(Handle handle) const {
    if (context != nullptr) return context->release([&] { destroy(handle); });
    const RelaxedCapture relaxed;
    destroy(handle);
  }
};

template <class Handle, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroy<destroy>>;

using OwnedStream = Owned<cudaStream_t, cudaStreamDestroy>;
using OwnedEvent = Owned<cudaEvent_t, cudaEventDestroy>;
using OwnedGraph = Owned<cudaGraph_t, cudaGraphDestroy>;
using OwnedGraphExec = Owned<cudaGraphExec_t, cudaGraphExecDestroy>;
using DeviceMemory = Owned<std::byte*, cudaFree>;
using PinnedMemory = Owned<std::byte*, cudaFreeHost>;

/// Whether the handle's context still exists. For those that the functions below make.
template <class SomeOwned>
bool is_alive(const SomeOwned& owned) {
  return owned.get_deleter().context->is_alive();
}

/// One that does not wait for the legacy stream.
OwnedStream make_stream();
OwnedEvent make_event(unsigned flags = cudaEventDefault);
/// Both must have happened.
double us_between(const OwnedEvent& start, const OwnedEvent& stop);

/// These are safe during a capture.
DeviceMemory allocate_device(std::size_t bytes);
DeviceMemory allocate_managed(std::size_t bytes);
PinnedMemory allocate_pinned(std::size_t bytes);

}  // namespace shapetune::impl
