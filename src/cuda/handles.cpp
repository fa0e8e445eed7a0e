// Creates what the owners own.
#include "cuda/handles.h"

namespace shapetune::impl {

OwnedStream make_stream() {
  const RelaxedCapture relaxed;
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "cudaStreamCreate");
  return OwnedStream(stream);
}

OwnedEvent make_event(unsigned flags) {
  const RelaxedCapture relaxed;
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, flags), "cudaEventCreate");
  return OwnedEvent(event);
}

double us_between(const OwnedEvent& start, const OwnedEvent& stop) {
  float ms = 0;
  check(cudaEventElapsedTime(&ms, start.get(), stop.get()), "cudaEventElapsedTime");
  return 1000.0 * ms;
}

DeviceMemory allocate_device(std::size_t bytes) {
  const RelaxedCapture relaxed;
  void* data = nullptr;
  check(cudaMalloc(&data, bytes), "cudaMalloc");
  return DeviceMemory(static_cast<std::byte*>(data));
}

DeviceMemory allocate_managed(std::size_t bytes) {
  const RelaxedCapture relaxed;
  void* data = nullptr;
  check(cudaMallocManaged(&data, bytes), "cudaMallocManaged");
  return DeviceMemory(static_cast<std::byte*>(data));
}

PinnedMemory allocate_pinned(std::size_t bytes) {
  const RelaxedCapture relaxed;
  void* data = nullptr;
  check(cudaHostAlloc(&data, bytes, cudaHostAllocPortable), "cudaHostAlloc");
  return PinnedMemory(static_cast<std::byte*>(data));
}

}  // namespace shapetune::impl
