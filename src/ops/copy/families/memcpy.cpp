// The families that are one call of the CUDA runtime: a flat copy, and cudaMemcpy2DAsync, the baseline.
#include "ops/copy/transfer/device_stage.h"

#include <algorithm>
#include <cstring>

#include "cuda/device.h"
#include "cuda/resources.h"
#include "ops/copy/cost_model.h"
#include "ops/copy/operation.h"

namespace shapetune::impl::copy {
namespace {

/// Whether the call may return before it has finished with pageable memory.
bool outlives_call(const Copy& copy, int device) {
  if (copy.dst == Memory::pageable) return true;
  if (copy.src != Memory::pageable) return false;
  int reads_in_place = 0;
  check(cudaDeviceGetAttribute(&reads_in_place, cudaDevAttrPageableMemoryAccessUsesHostPageTables, device),
        "cudaDeviceGetAttribute");
  return reads_in_place != 0 || copy.dst != Memory::device;
}

class RuntimePlan : public Plan {
 public:
  RuntimePlan(const Copy& copy, bool pitched, int device)
      : width_(copy.layout.width),
        rows_(copy.layout.inner()),
        pitched_(pitched),
        dst_is_pageable_(copy.dst == Memory::pageable),
        src_is_pageable_(copy.src == Memory::pageable),
        waits_(outlives_call(copy, device)) {}

  void run(const Buffers& buffers, cudaStream_t stream, Resources&) const override {
    const bool is_pageable = dst_is_pageable_ || src_is_pageable_;
    if (is_pageable) refuse_capture(stream);
    const Rows dst{static_cast<std::byte*>(buffers[slot_dst]), rows_.dst},
        src{static_cast<std::byte*>(buffers[slot_src]), rows_.src};
    const cudaError_t status = enqueue(dst, src, stream);
    if (is_pageable && status == cudaErrorInvalidValue) return copy_through_heap(dst, src, stream);
    check(status, call());
    if (waits_) check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
  }

 private:
  struct Rows {
    std::byte* data;
    std::int64_t pitch;
  };

  const char* call() const { return pitched_ ? "cudaMemcpy2DAsync" : "cudaMemcpyAsync"; }

  cudaError_t enqueue(Rows dst, Rows src, cudaStream_t stream) const {
    if (!pitched_) return cudaMemcpyAsync(dst.data, src.data, width_, cudaMemcpyDefault, stream);
    return cudaMemcpy2DAsync(dst.data, dst.pitch, src.data, src.pitch, width_, rows_.extent,
                             cudaMemcpyDefault, stream);
  }

  /// The runtime refuses host memory of which only a part is registered.
  void copy_through_heap(Rows dst, Rows src, cudaStream_t stream) const {
    cudaGetLastError();
    const auto heap = std::make_unique_for_overwrite<std::byte[]>(width_ * rows_.extent);
    const auto leg = [&](Rows to, Rows from, bool by_host) {
      if (!by_host) check(enqueue(to, from, stream), call());
      check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
      for (std::int64_t row = 0; by_host && row < rows_.extent; ++row)
        std::memcpy(to.data + row * to.pitch, from.data + row * from.pitch, width_);
    };
    leg({heap.get(), width_}, src, src_is_pageable_);
    leg(dst, {heap.get(), width_}, dst_is_pageable_);
  }

  std::int64_t width_;
  Axis rows_;
  bool pitched_, dst_is_pageable_, src_is_pageable_, waits_;
};

double flat_us(const Copy& copy, const GpuLimits& gpu) {
  const auto bytes = static_cast<double>(copy.layout.bytes());
  // The driver stages pageable memory on one thread.
  if (copy.touches(Memory::pageable))
    return 2 * transfer_us + bus_us(bytes) + host_us({copy.layout.bytes()}, 1);
  if (copy.touches(Memory::pinned)) return transfer_us + bus_us(bytes);
  return transfer_us + 1.15 * hardware::memory_us(2 * bytes, gpu);
}

double pitched_us(const Copy& copy, const GpuLimits& gpu) {
  const auto rows = static_cast<double>(copy.layout.rows());
  const double flat = flat_us(copy, gpu);
  if (copy.touches(Memory::pageable)) return 1.1 * flat + 0.1 * rows;
  if (!copy.touches(Memory::pinned)) return 1.3 * flat + 0.0006 * rows;
  // The copy engine takes a row at a time, and is slower still to read one of a few bytes.
  const double row_us = copy.dst == Memory::pinned ? 0.0014 : copy.layout.width < 8 ? 0.005 : 0.0025;
  return std::max(1.05 * flat, row_us * rows) + 0.0002 * rows;
}

/// The runtime does these on the calling thread, which then waits for the stream.
const char* blocks_caller(const Copy& copy) {
  return copy.dst == Memory::pinned && copy.src == Memory::pinned ? "it would not return at once" : nullptr;
}

class FlatFamily : public Family {
 public:
  FlatFamily() : Family("flat", {}, Kind::hosted) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    lowering.estimate_us = flat_us(copy, gpu);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe&, const Kernels&,
                                   Resources& resources) const override {
    return std::make_shared<RuntimePlan>(copy_of(problem), false, resources.device());
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    return copy.layout.rank() > 0 ? "the bytes are not contiguous" : blocks_caller(copy);
  }
};

class Memcpy2dFamily : public Family {
 public:
  Memcpy2dFamily() : Family("memcpy_2d", {}, Kind::vendor) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    lowering.estimate_us = pitched_us(copy, gpu);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe&, const Kernels&,
                                   Resources& resources) const override {
    return std::make_shared<RuntimePlan>(copy_of(problem), true, resources.device());
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    const Axis rows = copy.layout.inner();
    if (copy.layout.rank() > 1) return "the layout has more than two dimensions";
    if (rows.src < copy.layout.width) return "the source's pitch is below its width";
    if (std::max(rows.dst, rows.src) > INT32_MAX) return "a pitch is past the device's limit";
    return blocks_caller(copy);
  }
};

}  // namespace

const Family& flat_family() { return family_instance<FlatFamily>(); }

const Family& memcpy_2d_family() { return family_instance<Memcpy2dFamily>(); }

}  // namespace shapetune::impl::copy
