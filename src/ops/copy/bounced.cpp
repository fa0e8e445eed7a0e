// The family that moves a pinned operand's whole span in flat transfers, and rearranges it on the device.
#include "ops/copy/costs.h"
#include "ops/copy/device_half.h"
#include "ops/copy/families.h"

namespace shapetune::impl::copy {
namespace {

/// Whether every gap in the span is shorter than a page, and so lies in memory that the rows do.
bool gaps_are_mapped(const Layout& device_half) {
  constexpr std::int64_t page = 4096;
  std::int64_t within = device_half.width;
  for (auto axis = device_half.axes.rbegin(); axis != device_half.axes.rend(); ++axis) {
    if (axis->src - within >= page) return false;
    within += (axis->extent - 1) * axis->src;
  }
  return true;
}

class BouncedPlan : public Plan {
 public:
  BouncedPlan(const Copy& copy, const Image& image, DeviceHalf device)
      : uploads_(copy.uploads()), host_offset_(image.host.dst_offset), device_(std::move(device)) {}

  std::size_t workspace_bytes() const override { return device_.scratch_bytes(); }

  void run(const Buffers& buffers, cudaStream_t stream, Resources&) const override {
    std::byte* host = host_operand(buffers, uploads_) + host_offset_;
    for (std::int64_t index = 0; index < device_.slabs().count(); ++index) {
      const Slabs::Slab slab = device_.slabs()[index];
      device_.enqueue(slab, slab.begin, slab.end, host + slab.begin, buffers, stream);
    }
  }

 private:
  bool uploads_;
  std::int64_t host_offset_;
  DeviceHalf device_;
};

class BouncedFamily : public CopyFamily {
 public:
  BouncedFamily() : CopyFamily("bounced", Kind::hosted) {}

  double estimate_us(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    const Image image = span_image(copy);
    return transfer_us + bus_us(static_cast<double>(image.bytes)) +
           DeviceHalf::estimate_us(copy, image, true, gpu);
  }

  Recipe recipe(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = problem.as<Copy>();
    return DeviceHalf::recipe(copy, span_image(copy), true, gpu);
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe& recipe,
                                   const Kernels& kernels, Resources& resources) const override {
    const Copy& copy = problem.as<Copy>();
    const Image image = span_image(copy);
    return std::make_shared<BouncedPlan>(copy, image, DeviceHalf(copy, image, recipe, kernels, resources));
  }

 private:
  const char* unfit(const Copy& copy) const override {
    if (copy.touches(Memory::pageable) || !(copy.uploads() || copy.downloads())) {
      return "it needs pinned memory on one side only";
    }
    if (copy.layout.rank() == 0) return "there is nothing to rearrange";
    const Image image = span_image(copy);
    if (!is_nested(image)) return "the host's rows overlap or interleave";
    if (copy.downloads() && image.bytes != copy.layout.bytes()) return "it would overwrite the gaps";
    return gaps_are_mapped(image.device.layout) ? nullptr : "the gaps may not be readable";
  }

  bool worth_timing(const Copy& copy, const Choice&) const override {
    constexpr std::int64_t line = 64;
    const Side host = copy.uploads() ? &Axis::src : &Axis::dst;
    return static_cast<double>(span_image(copy).bytes) < 1.5 * line_bytes(copy.layout, host, line);
  }
};

}  // namespace

const Family& bounced_family() {
  static const BouncedFamily family;
  return family;
}

}  // namespace shapetune::impl::copy
