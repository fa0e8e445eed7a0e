// Chooses the wire layout of a copy, and cuts it into slabs.
#include "ops/copy/transfer/wire_layout.h"

#include <algorithm>
#include <cstdlib>

#include "core/arithmetic.h"

namespace shapetune::impl::copy {
namespace {

/// The device's side as `dst` and the host's as `src`, by falling host pitch. Host pitches down to
/// `-flip_limit` are made positive.
PlacedLayout in_host_order(const Copy& copy, std::int64_t flip_limit) {
  PlacedLayout placed{copy.uploads() ? copy.layout : copy.layout.reversed()};
  for (Axis& axis : placed.layout.axes) {
    if (axis.src < 0 && axis.src >= -flip_limit) placed.flip(axis);
  }
  std::stable_sort(placed.layout.axes.begin(), placed.layout.axes.end(),
                   [](const Axis& x, const Axis& y) { return std::abs(x.src) > std::abs(y.src); });
  return placed;
}

PlacedLayout device_half(const PlacedLayout& ordered) {
  PlacedLayout half = ordered;
  half.src_offset = 0;
  half.layout.src_alignment = max_alignment;
  return half;
}

}  // namespace

bool WireLayout::is_device_side() const {
  return std::all_of(device.layout.axes.begin(), device.layout.axes.end(),
                     [](const Axis& axis) { return axis.dst == axis.src; }) &&
         bytes == device.layout.bytes();
}

WireLayout packed_wire_layout(const Copy& copy) {
  // Wide rows can be taken in any order, but narrow ones are quick only if they join up.
  constexpr std::int64_t narrow_pitch = 64;
  const PlacedLayout ordered = in_host_order(copy, narrow_pitch);
  WireLayout wire{{}, device_half(ordered), ordered.layout.width};
  PlacedLayout packing{{ordered.layout.width}, 0, ordered.src_offset};
  for (int index = ordered.layout.rank() - 1; index >= 0; --index) {
    const Axis& axis = ordered.layout.axes[index];
    if (axis.src == 0) continue;
    wire.device.layout.axes[index].src = wire.bytes;
    packing.layout.axes.push_back({axis.extent, wire.bytes, axis.src});
    wire.bytes *= axis.extent;
  }
  wire.host = {simplify(packing).layout.reversed(), ordered.src_offset};
  return wire;
}

WireLayout span_wire_layout(const Copy& copy) {
  const PlacedLayout ordered = in_host_order(copy, INT64_MAX);
  const std::int64_t bytes = ordered.layout.span(&Axis::src).size();
  return {{{bytes}, ordered.src_offset}, device_half(ordered), bytes};
}

bool is_nested(const WireLayout& wire) {
  const Layout& layout = wire.device.layout;
  std::int64_t within = layout.width;
  for (auto axis = layout.axes.rbegin(); axis != layout.axes.rend(); ++axis) {
    if (axis->src != 0 && axis->src < within) return false;
    within += (axis->extent - 1) * axis->src;
  }
  return true;
}

Slabs::Slabs(const WireLayout& wire, std::int64_t max_bytes) : device_offset_(wire.device.dst_offset) {
  const Layout& whole = wire.device.layout;
  std::vector<Axis> axes{{whole.width, 1, 1}};  // innermost first, from the bytes of a row
  axes.insert(axes.end(), whole.axes.rbegin(), whole.axes.rend());

  std::size_t cut = 0;
  std::int64_t within = 1;  // the wire bytes of one step along the axis that is cut
  for (; cut + 1 < axes.size(); ++cut) {
    const std::int64_t grown = within + (axes[cut].extent - 1) * axes[cut].src;
    if (grown > max_bytes) break;
    within = grown;
  }
  const Axis along = axes[cut];
  std::int64_t length =
      along.src == 0 ? along.extent : std::min(along.extent, (max_bytes - within) / along.src + 1);
  constexpr std::int64_t round_length = 64;  // keeps slabs aligned, and made of whole tiles
  if (length < along.extent && length > round_length) length -= length % round_length;

  Layout shape{1, {}, whole.dst_alignment};
  steps_.push_back({ceil_div(along.extent, length), length * along.dst, length * along.src});
  for (std::size_t index = 0; index < axes.size(); ++index) {
    // An axis that repeats the wire layout stays whole in every slab.
    if (index != cut) (index < cut || axes[index].src == 0 ? shape.axes : steps_).push_back(axes[index]);
  }
  for (const Axis& step : steps_) {
    count_ *= step.extent;
    if (step.extent > 1) shape.dst_alignment = alignment_of(shape.dst_alignment | step.dst);
  }
  shape.axes.push_back(along);
  for (const std::int64_t extent : {length, along.extent % length}) {
    if (extent == 0) continue;
    shape.axes.back().extent = extent;
    shapes_.push_back(shape);
    bytes_.push_back(within + (extent - 1) * along.src);
  }
}

Slabs::Slab Slabs::operator[](std::int64_t index) const {
  const bool last_along_cut = (index + 1) % steps_.front().extent == 0;
  Slab slab{0, 0, device_offset_, last_along_cut ? shapes_.size() - 1 : 0};
  for (const Axis& step : steps_) {
    slab.begin += index % step.extent * step.src;
    slab.device_offset += index % step.extent * step.dst;
    index /= step.extent;
  }
  slab.end = slab.begin + bytes_[slab.shape];
  return slab;
}

}  // namespace shapetune::impl::copy
