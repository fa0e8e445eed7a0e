// The families that are one call of the CUDA runtime: a flat copy, and cudaMemcpy2DAsync, the baseline.
#include "ops/copy/transfers.h"

#include <algorithm>

#include "cuda/device.h"
#include "cuda/resources.h"
#include "ops/copy/costs.h"
#include "ops/copy/families.h"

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
        pageable_(copy.touches(Memory::pageable)),
        waits_(outlives_call(copy, device)) {}

  std::size_t workspace_bytes() const override { return 0; }

  void run(const Buffers& buffers, cudaStream_t stream, Resources&) const override {
    if (pageable_) refuse_capture(stream);
    if (pitched_) {
      check(cudaMemcpy2DAsync(buffers.out, rows_.dst, buffers.a, rows_.src, width_, rows_.extent,
                              cudaMemcpyDefault, stream),
            "cudaMemcpy2DAsync");
    } else {
      transfer(buffers.out, buffers.a, width_, stream);
    }
    if (waits_) check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
  }

 private:
  std::int64_t width_;
  Axis rows_;
  bool pitched_, pageable_, waits_;
};

double flat_us(const Copy& copy, const GpuLimits& gpu) {
  const auto bytes = static_cast<double>(copy.layout.bytes());
  // The driver stages pageable memory on one thread.
  if (copy.touches(Memory::pageable))
    return 2 * transfer_us + bus_us(bytes) + host_us({copy.layout.bytes()}, 1);
  if (copy.touches(Memory::pinned)) return transfer_us + bus_us(bytes);
  return transfer_us + 1.15 * device_us(2 * bytes, gpu);
}

/// The runtime does these on the calling thread, which then waits for the stream.
const char* blocks_caller(const Copy& copy) {
  return copy.dst == Memory::pinned && copy.src == Memory::pinned ? "it would not return at once" : nullptr;
}

class FlatFamily : public CopyFamily {
 public:
  FlatFamily() : CopyFamily("flat", Kind::hosted) {}

  double estimate_us(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    return flat_us(problem.as<Copy>(), gpu);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe&, const Kernels&,
                                   Resources& resources) const override {
    return std::make_shared<RuntimePlan>(problem.as<Copy>(), false, resources.device());
  }

 private:
  const char* unfit(const Copy& copy) const override {
    return copy.layout.rank() > 0 ? "the bytes are not contiguous" : blocks_caller(copy);
  }
};

class Memcpy2dFamily : public CopyFamily {
 public:
  Memcpy2dFamily() : CopyFamily("memcpy_2d", Kind::vendor) {}

  double estimate_us(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    const auto rows = static_cast<double>(copy.layout.rows());
    const double flat = flat_us(copy, gpu);
    if (copy.touches(Memory::pageable)) return 1.1 * flat + 0.1 * rows;
    if (!copy.touches(Memory::pinned)) return 1.3 * flat + 0.0006 * rows;
    // The copy engine takes a row at a time, and is slower still to read one of a few bytes.
    const double row_us = copy.dst == Memory::pinned ? 0.0014 : copy.layout.width < 8 ? 0.005 : 0.0025;
    return std::max(1.05 * flat, row_us * rows) + 0.0002 * rows;
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe&, const Kernels&,
                                   Resources& resources) const override {
    return std::make_shared<RuntimePlan>(problem.as<Copy>(), true, resources.device());
  }

 private:
  const char* unfit(const Copy& copy) const override {
    const Axis rows = copy.layout.inner();
    if (copy.layout.rank() > 1) return "the layout has more than two dimensions";
    if (rows.src < copy.layout.width) return "the source's pitch is below its width";
    if (std::max(rows.dst, rows.src) > INT32_MAX) return "a pitch is past the device's limit";
    return blocks_caller(copy);
  }
};

}  // namespace

void refuse_capture(cudaStream_t stream) {
  if (!capture_id(stream)) return;
  throw Error(ErrorCode::unsupported,
              "copy: a copy to or from pageable memory cannot be captured in a graph; allocate the host "
              "side with cudaMallocHost, or pin it with cudaHostRegister");
}

const Family& flat_family() {
  static const FlatFamily family;
  return family;
}

const Family& memcpy_2d_family() {
  static const Memcpy2dFamily family;
  return family;
}

}  // namespace shapetune::impl::copy
