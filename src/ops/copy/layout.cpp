// Measures a Layout and reduces it to its simplest form.
#include "ops/copy/layout.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shapetune::impl::copy {
namespace {

double real(std::int64_t value) { return static_cast<double>(value); }

/// Whether `outer` takes up just where `inner` ends, on both sides.
bool continues(const Axis& outer, const Axis& inner) {
  return outer.dst == inner.extent * inner.dst && outer.src == inner.extent * inner.src;
}

}  // namespace

std::int64_t Layout::rows() const {
  std::int64_t count = 1;
  for (const Axis& axis : axes) count *= axis.extent;
  return count;
}

Dims Layout::extents() const { return pitches(&Axis::extent); }

Dims Layout::pitches(Side side) const {
  Dims values;
  for (const Axis& axis : axes) values.push_back(axis.*side);
  return values;
}

ByteSpan Layout::span(Side side) const {
  const ByteSpan first_bytes = span_of(extents(), pitches(side), 1);
  return {first_bytes.begin, first_bytes.end - 1 + width};
}

int Layout::row_alignment(Side side) const {
  std::int64_t bits = side == &Axis::dst ? dst_alignment : src_alignment;
  for (const Axis& axis : axes) bits |= axis.*side;
  return alignment_of(bits);
}

int Layout::grain() const {
  return std::min({alignment_of(width), row_alignment(&Axis::dst), row_alignment(&Axis::src)});
}

Layout Layout::reversed() const {
  Layout other = *this;
  for (Axis& axis : other.axes) std::swap(axis.dst, axis.src);
  std::swap(other.dst_alignment, other.src_alignment);
  return other;
}

void PlacedLayout::shift(std::int64_t dst_bytes, std::int64_t src_bytes) {
  dst_offset += dst_bytes;
  src_offset += src_bytes;
  layout.dst_alignment = alignment_of(layout.dst_alignment | dst_bytes);
  layout.src_alignment = alignment_of(layout.src_alignment | src_bytes);
}

void PlacedLayout::flip(Axis& axis) {
  shift((axis.extent - 1) * axis.dst, (axis.extent - 1) * axis.src);
  axis.dst = -axis.dst;
  axis.src = -axis.src;
}

PlacedLayout simplify(PlacedLayout placed) {
  std::vector<Axis> axes = std::move(placed.layout.axes);
  std::erase_if(axes, [](const Axis& axis) { return axis.extent == 1; });
  for (Axis& axis : axes) {
    if (axis.dst < 0) placed.flip(axis);
  }
  std::sort(axes.begin(), axes.end(), [](const Axis& x, const Axis& y) { return x.dst < y.dst; });

  std::vector<Axis> merged{{placed.layout.width, 1, 1}};  // innermost first, from the bytes of a row
  for (const Axis& axis : axes) {
    if (continues(axis, merged.back())) {
      merged.back().extent *= axis.extent;
    } else {
      merged.push_back(axis);
    }
  }
  placed.layout.width = merged.front().extent;
  placed.layout.axes.assign(merged.rbegin(), merged.rend() - 1);
  return placed;
}

double line_bytes(const Layout& layout, Side side, std::int64_t line) {
  std::vector<Axis> axes = layout.axes;
  std::sort(axes.begin(), axes.end(),
            [side](const Axis& x, const Axis& y) { return std::abs(x.*side) < std::abs(y.*side); });
  double run = real(layout.width), runs = 1;
  for (const Axis& axis : axes) {
    const double pitch = real(std::abs(axis.*side));
    if (pitch < run + real(line)) {
      run += pitch * real(axis.extent - 1);
    } else {
      runs *= real(axis.extent);
    }
  }
  return runs * std::ceil(run / real(line)) * real(line);
}

int crossing_axis(const Layout& layout) {
  int nearest = -1;
  std::int64_t least = std::abs(layout.inner().src);
  for (int index = 0; index < layout.rank(); ++index) {
    const std::int64_t pitch = std::abs(layout.axes[index].src);
    if (pitch != 0 && pitch < least) {
      nearest = index;
      least = pitch;
    }
  }
  return nearest;
}

}  // namespace shapetune::impl::copy
