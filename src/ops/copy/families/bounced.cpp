// The family that moves a pinned operand's whole span in flat transfers, and rearranges it on the device.
#include "ops/copy/cost_model.h"
#include "ops/copy/operation.h"
#include "ops/copy/transfer/device_stage.h"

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
  BouncedPlan(const Copy& copy, const WireLayout& wire, DeviceStage device)
      : Plan(device.scratch_bytes()),
        uploads_(copy.uploads()),
        host_offset_(wire.host.dst_offset),
        device_(std::move(device)) {}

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
  DeviceStage device_;
};

class BouncedFamily : public Family {
 public:
  BouncedFamily() : Family("bounced", {}, Kind::hosted) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Copy& copy = copy_of(problem);
    const WireLayout wire = span_wire_layout(copy);
    DeviceStage::build(lowering, copy, wire, true, gpu);
    lowering.estimate_us += transfer_us + bus_us(static_cast<double>(wire.bytes));
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe& recipe,
                                   const Kernels& kernels, Resources& resources) const override {
    const Copy& copy = copy_of(problem);
    const WireLayout wire = span_wire_layout(copy);
    return std::make_shared<BouncedPlan>(copy, wire, DeviceStage(copy, wire, recipe, kernels, resources));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Copy& copy = copy_of(problem);
    if (copy.touches(Memory::pageable) || !(copy.uploads() || copy.downloads())) {
      return "it needs pinned memory on one side only";
    }
    if (copy.layout.rank() == 0) return "there is nothing to rearrange";
    const WireLayout wire = span_wire_layout(copy);
    if (!is_nested(wire)) return "the host's rows overlap or interleave";
    if (copy.downloads() && wire.bytes != copy.layout.bytes()) return "it would overwrite the gaps";
    return gaps_are_mapped(wire.device.layout) ? nullptr : "the gaps may not be readable";
  }

  bool is_worth_timing(const Problem& problem, const Choice&) const override {
    const Copy& copy = copy_of(problem);
    constexpr std::int64_t line = 64;
    const Side host = copy.uploads() ? &Axis::src : &Axis::dst;
    return static_cast<double>(span_wire_layout(copy).bytes) < 1.5 * line_bytes(copy.layout, host, line);
  }
};

}  // namespace

const Family& bounced_family() { return family_instance<BouncedFamily>(); }

}  // namespace shapetune::impl::copy
