// Creates what the owners own.
#include "cuda/handles.h"

namespace shapetune::impl {

OwnedStream make_stream() {
  const Context& context = Context::current().watch();
  const RelaxedCapture relaxed;
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "cudaStreamCreate");
  return {stream, {&context}};
}

OwnedEvent make_event(unsigned flags) {
  const Context& context = Context::current().watch();
  const RelaxedCapture relaxed;
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, flags), "cudaEventCreate");
  return {event, {&context}};
}

double us_between(const OwnedEvent& start, const OwnedEvent& stop) {
  float ms = 0;
  check(cudaEventElapsedTime(&ms, start.get(), stop.get()), "cudaEventElapsedTime");
  return 1000.0 * ms;
}

DeviceMemory allocate_device(std::size_t bytes) {
  const Context& context = Context::current().watch();
  const RelaxedCapture relaxed;
  void* data = nullptr;
  check(cudaMalloc(&data, bytes), "cudaMalloc");
  return {static_cast<std::byte*>(data), {&context}};
}

DeviceMemory allocate_managed(std::size_t bytes) {
  const Context& context = Context::current().watch();
  const RelaxedCapture relaxed;
  void* data = nullptr;
  check(cudaMallocManaged(&data, bytes), "cudaMallocManaged");
  return {static_cast<std::byte*>(data), {&context}};
}

PinnedMemory allocate_pinned(std::size_t bytes) {
  const Context& context = Context::current().watch();
  const RelaxedCapture relaxed;
  void* data = nullptr;
  check(cudaHostAlloc(&data, bytes, cudaHostAllocPortable), "cudaHostAlloc");
  return {static_cast<std::byte*>(data), {&context}};
}

}  // namespace shapetune::impl
