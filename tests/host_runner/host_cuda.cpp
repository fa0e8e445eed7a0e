// The runtime and driver calls on a dispatcher's path, and a twin of cuda/kernel.cpp.
#include "host_runner/host_cuda.h"

#include <cstdlib>
#include <cstring>
#include <map>

#include "cuda/driver.h"
#include "cuda/kernel.h"
#include "host_runner/fiber_grid.h"
#include "host_runner/host_compiler.h"
#include "shapetune/error.h"

namespace shapetune::host_runner {
namespace {

struct Allocation {
  std::size_t bytes;
  std::uint64_t id;
};
std::map<const char*, Allocation, std::greater<>> allocations;

const Allocation* allocation_at(const void* pointer) {
  const auto* byte = static_cast<const char*>(pointer);
  const auto found = allocations.lower_bound(byte);
  return found != allocations.end() && byte < found->first + found->second.bytes ? &found->second : nullptr;
}

CUresult get_context(CUcontext* context) {
  return *context = reinterpret_cast<CUcontext>(&allocations), CUDA_SUCCESS;
}
CUresult set_context(CUcontext) { return CUDA_SUCCESS; }
CUresult get_context_id(CUcontext, unsigned long long* id) {
  return *id = host_cuda().context_id, CUDA_SUCCESS;
}

CUresult get_pointer_attribute(void* value, CUpointer_attribute attribute, CUdeviceptr pointer) {
  const Allocation* allocation = allocation_at(reinterpret_cast<void*>(pointer));
  if (allocation == nullptr || attribute != CU_POINTER_ATTRIBUTE_BUFFER_ID) return CUDA_ERROR_INVALID_VALUE;
  return *static_cast<unsigned long long*>(value) = allocation->id, CUDA_SUCCESS;
}

CUresult get_pointer_attributes(unsigned count, CUpointer_attribute* attributes, void** values,
                                CUdeviceptr pointer) {
  if (allocation_at(reinterpret_cast<void*>(pointer)) == nullptr) return CUDA_SUCCESS;
  for (unsigned i = 0; i < count; ++i)
    *static_cast<unsigned*>(values[i]) =
        attributes[i] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE ? CU_MEMORYTYPE_DEVICE : 0;
  return CUDA_SUCCESS;
}

}  // namespace

HostCuda& host_cuda() {
  static HostCuda state;
  return state;
}

void HostCuda::reset_device() {
  while (!allocations.empty()) cudaFree(const_cast<char*>(allocations.begin()->first));
  ++context_id;
}

}  // namespace shapetune::host_runner

namespace shapetune::impl {

Kernel::Kernel(const KernelSource& source, const void*, const GpuLimits&, std::span<const std::string>) {
  if (!source.builtin && host_runner::host_cuda().is_full)
    throw_cuda_error(cudaErrorMemoryAllocation, "cudaLibraryLoadData");
}

void Kernel::launch(const Launch& launch, const Buffers& buffers, cudaStream_t) const {
  host_runner::run_grid(host_runner::load_on_host(launch.kernel), launch, buffers, false);
}

}  // namespace shapetune::impl

using namespace shapetune::host_runner;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cudaError_t cudaGetDeviceCount(int* count) { return *count = 1, cudaSuccess; }
cudaError_t cudaGetDevice(int* device) { return *device = 0, cudaSuccess; }
cudaError_t cudaGetLastError() { return cudaSuccess; }
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode*) { return cudaSuccess; }
cudaError_t cudaStreamGetId(cudaStream_t, unsigned long long* id) { return *id = 1, cudaSuccess; }
cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t*) {
  return *free = host_cuda().is_full ? 0 : 1 << 30, cudaSuccess;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* card, int) {
  const auto gpu = shapetune::impl::typical_gpu(90);
  std::strcpy(card->name, HostCuda::gpu_name);
  card->major = 9;
  card->multiProcessorCount = 2;
  card->maxThreadsPerMultiProcessor = gpu.threads_per_sm;
  card->maxBlocksPerMultiProcessor = gpu.blocks_per_sm;
  card->regsPerMultiprocessor = gpu.registers_per_sm;
  card->sharedMemPerMultiprocessor = gpu.shared_bytes_per_sm;
  card->sharedMemPerBlockOptin = gpu.shared_bytes_per_block;
  card->l2CacheSize = static_cast<int>(gpu.l2_bytes);
  card->totalGlobalMem = gpu.memory_bytes;
  return cudaSuccess;
}

cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function, unsigned, unsigned long long,
                                             cudaDriverEntryPointQueryResult*) {
  const std::map<std::string_view, void*> calls{
      {"cuCtxGetCurrent", reinterpret_cast<void*>(get_context)},
      {"cuCtxSetCurrent", reinterpret_cast<void*>(set_context)},
      {"cuPointerGetAttributes", reinterpret_cast<void*>(get_pointer_attributes)},
      {"cuCtxGetId", reinterpret_cast<void*>(get_context_id)},
      {"cuPointerGetAttribute", reinterpret_cast<void*>(get_pointer_attribute)}};
  return *function = calls.at(name), cudaSuccess;
}

cudaError_t cudaStreamGetCaptureInfo(cudaStream_t, cudaStreamCaptureStatus* status, unsigned long long*,
                                     cudaGraph_t*, const cudaGraphNode_t**,
#if CUDART_VERSION >= 13000
                                     const cudaGraphEdgeData**,
#endif
                                     std::size_t*) {
  return *status = cudaStreamCaptureStatusNone, cudaSuccess;
}

cudaError_t cudaMalloc(void** data, std::size_t bytes) {
  static std::uint64_t ids = 0;
  if (host_cuda().is_full || posix_memalign(data, 256, bytes) != 0) return cudaErrorMemoryAllocation;
  allocations[static_cast<char*>(*data)] = {bytes, ++ids};
  host_cuda().allocated_bytes += bytes;
  return cudaSuccess;
}

cudaError_t cudaFree(void* data) {
  const auto allocation = allocations.extract(static_cast<char*>(data));
  if (!allocation) return ++host_cuda().stale_frees, cudaErrorInvalidValue;
  host_cuda().allocated_bytes -= allocation.mapped().bytes;
  return std::free(data), cudaSuccess;
}

cudaError_t cudaFreeAsync(void* data, cudaStream_t) {
  return host_cuda().has_memory_pools ? cudaFree(data) : cudaErrorNotSupported;
}

cudaError_t cudaMemcpy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind) {
  return std::memcpy(to, from, bytes), cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t) {
  return cudaMemcpy(to, from, bytes, kind);
}
cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned) {
  return *stream = nullptr, cudaSuccess;
}
cudaError_t cudaStreamSynchronize(cudaStream_t) { return cudaSuccess; }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
