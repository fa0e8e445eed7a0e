// Splits a copy across the bus in two: the host's side to or from a wire layout, which is what travels, and
// the wire to or from the device's side.
#pragma once

#include <cstdint>
#include <vector>

#include "ops/copy/problem.h"

namespace shapetune::impl::copy {

/// In both halves the wire layout is `src`, whichever way the copy goes, and its pitches fall from axis to
/// axis.
struct WireLayout {
  PlacedLayout host;
  PlacedLayout device;  // not simplified, and with a pitch of 0 where the host's side repeats
  std::int64_t bytes = 0;

  /// Whether the device's side is the wire layout itself, so that no kernel is needed.
  bool is_device_side() const;
};

/// The host's bytes in their own order, with no gaps and no repeats.
WireLayout packed_wire_layout(const Copy& copy);
/// The host's whole span, gaps included.
WireLayout span_wire_layout(const Copy& copy);
/// Whether each axis of a wire layout steps clear over all that lies within it.
bool is_nested(const WireLayout& wire);

/// A wire layout cut into consecutive boxes, each of which fits a scratch buffer.
class Slabs {
 public:
  struct Slab {
    std::int64_t begin, end;  // in the wire layout
    std::int64_t device_offset;
    std::size_t shape;
  };

  /// The wire layout must be nested.
  Slabs(const WireLayout& wire, std::int64_t max_bytes);

  std::int64_t count() const { return count_; }
  Slab operator[](std::int64_t index) const;
  /// One or two, with the scratch as `src`: of a whole slab, and of one that ends the axis which is cut.
  const std::vector<Layout>& shapes() const { return shapes_; }
  std::int64_t scratch_bytes() const { return bytes_.front(); }

 private:
  std::vector<Axis> steps_;  // from slab to slab, innermost first
  std::vector<Layout> shapes_;
  std::vector<std::int64_t> bytes_;
  std::int64_t device_offset_;
  std::int64_t count_ = 1;
};

}  // namespace shapetune::impl::copy
