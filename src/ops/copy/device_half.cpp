// Picks the kernel for each shape of slab, and runs it around the slab's transfers.
#include "ops/copy/device_half.h"

#include <algorithm>

#include "core/operation.h"
#include "ops/copy/costs.h"
#include "ops/copy/launches.h"
#include "ops/copy/transfers.h"

namespace shapetune::impl::copy {
namespace {

/// Small enough to stay in L2 between the transfer and the kernel, large enough to hide the launch.
constexpr std::int64_t slab_bytes = 32 << 20;
constexpr std::int64_t least_slab_bytes = 4096;

Slabs slabs_of(const Image& image, std::int64_t cap = slab_bytes) {
  return {image, image.is_device_side() ? image.bytes : std::clamp(cap, least_slab_bytes, slab_bytes)};
}

PlacedLayout kernel_layout(const Layout& shape, bool uploads) {
  return simplify({uploads ? shape : shape.reversed()});
}

Choice kernel_choice(const Problem& problem, bool compiled, const GpuLimits& gpu) {
  if (compiled) {
    GpuLimits large = gpu;
    large.sm_count = reference_sm_count;
    for (const Choice& choice : ranked_choices(problem, large)) {
      if (family_of(problem, choice).kind() == Family::Kind::kernel) return choice;
    }
  }
  return problem.operation().general_choice(problem);
}

Launch kernel_launch(const Layout& layout, bool compiled, const GpuLimits& gpu) {
  const Problem problem = make_problem({layout});
  return recipe_of(problem, kernel_choice(problem, compiled, gpu), gpu).launches.front();
}

}  // namespace

Recipe DeviceHalf::recipe(const Copy& copy, const Image& image, bool compiled, const GpuLimits& gpu) {
  if (image.is_device_side()) return {};
  const Slabs slabs = slabs_of(image);
  Recipe recipe{{general_launch(kernel_layout(slabs.shapes().front(), copy.uploads()).layout)},
                static_cast<std::size_t>(slabs.scratch_bytes())};
  if (!compiled) return recipe;
  for (const Layout& shape : slabs.shapes()) {
    recipe.launches.push_back(kernel_launch(kernel_layout(shape, copy.uploads()).layout, true, gpu));
  }
  return recipe;
}

double DeviceHalf::estimate_us(const Copy& copy, const Image& image, bool compiled, const GpuLimits& gpu) {
  if (image.is_device_side()) return 0;
  const Slabs slabs = slabs_of(image);
  const Problem problem = make_problem({kernel_layout(slabs.shapes().front(), copy.uploads()).layout});
  const Choice choice = kernel_choice(problem, compiled, gpu);
  constexpr double handover_us = 4;  // between a copy engine and the SMs
  return static_cast<double>(slabs.count()) * (handover_us + impl::estimate_us(problem, choice, gpu));
}

DeviceHalf::DeviceHalf(const Copy& copy, const Image& image, const Recipe& recipe, const Kernels& kernels,
                       const Resources& resources)
    : uploads_(copy.uploads()),
      slabs_(slabs_of(image, static_cast<std::int64_t>(
                                 std::min<std::size_t>(resources.options().staging_bytes, slab_bytes)))) {
  if (image.is_device_side()) return;
  for (const Layout& shape : slabs_.shapes()) {
    const PlacedLayout placed = kernel_layout(shape, uploads_);
    Launch launch = kernel_launch(placed.layout, recipe.launches.size() > 1, resources.gpu());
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

void DeviceHalf::enqueue(const Slabs::Slab& slab, std::int64_t begin, std::int64_t end, std::byte* host,
                         const Buffers& buffers, cudaStream_t stream) const {
  std::byte* operand = host_operand(buffers, !uploads_) + slab.device_offset;
  const Step* step = steps_.empty() ? nullptr : &steps_[slab.shape];
  std::byte* image = step != nullptr ? static_cast<std::byte*>(buffers.workspace) : operand;
  if (uploads_) {
    transfer(image + (begin - slab.begin), host, end - begin, stream);
    if (step != nullptr && end == slab.end) launch(*step, operand, image, stream);
  } else {
    if (step != nullptr && begin == slab.begin) launch(*step, image, operand, stream);
    transfer(host, image + (begin - slab.begin), end - begin, stream);
  }
}

void DeviceHalf::launch(const Step& step, std::byte* dst, const std::byte* src, cudaStream_t stream) const {
  step.kernel->launch(step.launch, {dst + step.dst_offset, src + step.src_offset}, stream);
}

}  // namespace shapetune::impl::copy
