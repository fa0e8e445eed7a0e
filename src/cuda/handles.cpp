// Tells contexts apart by the driver's ids, notices their end, and creates what belongs to them.
#include "cuda/handles.h"
#include <map>
#include "cuda/device.h"
#include "cuda/driver.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

std::optional<unsigned long long> allocation_id(const void* pointer) {
  unsigned long long id = 0;
  const CUresult status = driver().cuPointerGetAttribute(&id, CU_POINTER_ATTRIBUTE_BUFFER_ID,
                                                         reinterpret_cast<CUdeviceptr>(pointer));
  return status == CUDA_SUCCESS ? std::optional(id) : std::nullopt;
}

unsigned long long current_context_id() {
  unsigned long long id = 0;
  if (driver().cuCtxGetId(nullptr, &id) == CUDA_SUCCESS) return id;
  const RelaxedCapture relaxed;
  check(cudaSetDevice(current_device()), "cudaSetDevice");
  if (driver().cuCtxGetId(nullptr, &id) != CUDA_SUCCESS) throw Error(ErrorCode::cuda, "cuCtxGetId failed");
  return id;
}

}  // namespace

Context& Context::current() {
  const unsigned long long id = current_context_id();
  thread_local std::pair<unsigned long long, Context*> last;
  if (last.second != nullptr && last.first == id) return *last.second;

  static std::mutex mutex;
  static auto& known = *new std::map<unsigned long long, Context*>;
  const std::lock_guard lock(mutex);
  Context*& context = known[id];
  if (context == nullptr) context = new Context(current_context_handle(), current_device());
  last = {id, context};
  return *context;
}

Context& Context::watch() {
  const std::lock_guard lock(mutex_);
  if (sentinel_id_) return *this;
  const RelaxedCapture relaxed;
  // On a full card the context counts as alive until a later call finds room.
  if (cudaMalloc(&sentinel_, 1) == cudaSuccess) {
    sentinel_id_ = allocation_id(sentinel_);
  } else {
    cudaGetLastError();
  }
  return *this;
}

bool Context::is_alive() const {
  const std::lock_guard lock(mutex_);
  return !sentinel_id_ || allocation_id(sentinel_) == sentinel_id_;
}

void Context::release(const std::function<void()>& destroy) const {
  if (!is_alive()) return;
  CUcontext previous = current_context_handle();
  if (previous != handle_) driver().cuCtxSetCurrent(handle_);
  {
    const RelaxedCapture relaxed;
    destroy();
  }
  if (previous != handle_) driver().cuCtxSetCurrent(previous);
}

CUctx_st* current_context_handle() {
  CUcontext context = nullptr;
  return driver().cuCtxGetCurrent(&context) == CUDA_SUCCESS ? context : nullptr;
}

DeviceScope::DeviceScope(int device) {
  CUcontext context = current_context_handle();
  if (context != nullptr && current_device() == device) return;
  check(cudaSetDevice(device), "cudaSetDevice");
  previous_ = context;
}

DeviceScope::~DeviceScope() {
  if (previous_) driver().cuCtxSetCurrent(*previous_);
}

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
