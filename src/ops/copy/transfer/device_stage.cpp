// Picks the kernel for each shape of slab, and runs it around the slab's transfers.
#include "ops/copy/transfer/device_stage.h"

#include <algorithm>

#include "core/operation.h"
#include "cuda/device.h"
#include "ops/copy/cost_model.h"

namespace shapetune::impl::copy {
namespace {

/// Small enough to stay in L2 between the transfer and the kernel, large enough to hide the launch.
constexpr std::int64_t slab_bytes = 32 << 20;
constexpr std::int64_t least_slab_bytes = 4096;

Slabs slabs_of(const WireLayout& wire, std::int64_t cap = slab_bytes) {
  return {wire, wire.is_device_side() ? wire.bytes : std::clamp(cap, least_slab_bytes, slab_bytes)};
}

PlacedLayout kernel_layout(const Layout& shape, bool uploads) {
  return simplify({uploads ? shape : shape.reversed()});
}

Choice kernel_choice(const Problem& problem, bool compiled, const GpuLimits& gpu) {
  if (compiled) {
    GpuLimits large = gpu;
    large.sm_count = reference_sm_count;
    for (const Choice& choice : ranked_choices(problem, large)) {
      const Family& family = family_of(problem, choice);
      if (family.kind() == Family::Kind::kernel && !family.is_prebuilt()) return choice;
    }
  }
  return problem.operation().general_choice(problem);
}

Lowering lower_kernel(const Layout& layout, bool compiled, const GpuLimits& gpu) {
  const Problem problem = problem_of({layout});
  return lower(problem, kernel_choice(problem, compiled, gpu), gpu);
}

}  // namespace

void DeviceStage::build(Lowering& lowering, const Copy& copy, const WireLayout& wire, bool compiled,
                        const GpuLimits& gpu) {
  if (wire.is_device_side()) return;
  constexpr double handover_us = 4;  // between a copy engine and the SMs
  const Slabs slabs = slabs_of(wire);
  lowering.recipe = {{general_launch(kernel_layout(slabs.shapes().front(), copy.uploads()).layout)},
                     static_cast<std::size_t>(slabs.scratch_bytes())};
  for (const Layout& shape : slabs.shapes()) {
    Lowering kernel = lower_kernel(kernel_layout(shape, copy.uploads()).layout, compiled, gpu);
    if (&shape == &slabs.shapes().front())
      lowering.estimate_us = static_cast<double>(slabs.count()) * (handover_us + kernel.estimate_us);
    if (compiled) lowering.add(std::move(kernel.recipe.launches.front()), 0);
  }
}

DeviceStage::DeviceStage(const Copy& copy, const WireLayout& wire, const Recipe& recipe,
                         const Kernels& kernels, const Resources& resources)
    : uploads_(copy.uploads()),
      slabs_(slabs_of(wire, static_cast<std::int64_t>(
                                std::min<std::size_t>(resources.options().staging_bytes, slab_bytes)))) {
  if (wire.is_device_side()) return;
  for (const Layout& shape : slabs_.shapes()) {
    const PlacedLayout placed = kernel_layout(shape, uploads_);
    Launch launch =
        lower_kernel(placed.layout, recipe.launches.size() > 1, resources.gpu()).recipe.launches.front();
    auto listed = std::find_if(recipe.launches.begin(), recipe.launches.end(),
                               [&](const Launch& other) { return other.kernel == launch.kernel; });
    if (listed ==
        recipe.launches.end()) {  // a lower cap on scratch gave slabs that the Recipe did not foresee
      launch = general_launch(placed.layout);
      listed = recipe.launches.begin();
    }
    steps_.push_back(
        {std::move(launch), kernels[listed - recipe.launches.begin()], placed.dst_offset, placed.src_offset});
  }
}

void DeviceStage::enqueue(const Slabs::Slab& slab, std::int64_t begin, std::int64_t end, std::byte* host,
                          const Buffers& buffers, cudaStream_t stream) const {
  std::byte* operand = host_operand(buffers, !uploads_) + slab.device_offset;
  const Step* step = steps_.empty() ? nullptr : &steps_[slab.shape];
  std::byte* wire = step != nullptr ? static_cast<std::byte*>(buffers.workspace) : operand;
  if (uploads_) {
    transfer(wire + (begin - slab.begin), host, end - begin, stream);
    if (step != nullptr && end == slab.end) launch(*step, operand, wire, stream);
  } else {
    if (step != nullptr && begin == slab.begin) launch(*step, wire, operand, stream);
    transfer(host, wire + (begin - slab.begin), end - begin, stream);
  }
}

void DeviceStage::launch(const Step& step, std::byte* dst, std::byte* src, cudaStream_t stream) const {
  step.kernel->launch(step.launch, {.operands = {dst + step.dst_offset, src + step.src_offset}}, stream);
}

void refuse_capture(cudaStream_t stream) {
  if (!capture_id(stream)) return;
  throw Error(ErrorCode::unsupported,
              "copy: a copy to or from pageable memory cannot be captured in a graph; allocate the host "
              "side with cudaMallocHost, or pin it with cudaHostRegister");
}

}  // namespace shapetune::impl::copy
