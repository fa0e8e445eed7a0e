// Owners of CUDA handles and memory. Their destructors never throw, and do nothing once the context is gone.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

#include "cuda/check.h"
#include "cuda/context.h"

namespace shapetune::impl {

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
