// A strided copy as nested loops over one contiguous run of bytes, and its simplest form.
#pragma once

#include <cstdint>
#include <vector>

#include "core/operand.h"

namespace shapetune::impl::copy {

/// One loop of a copy. Pitches are in bytes.
struct Axis {
  std::int64_t extent = 1;
  std::int64_t dst = 0;
  std::int64_t src = 0;
  bool operator==(const Axis&) const = default;
};

/// `&Axis::dst` or `&Axis::src`.
using Side = std::int64_t Axis::*;

struct Layout {
  std::int64_t width = 1;  // of a row: bytes that are contiguous on both sides
  std::vector<Axis> axes;  // outermost first
  int dst_alignment = max_alignment;
  int src_alignment = max_alignment;

  int rank() const { return static_cast<int>(axes.size()); }
  std::int64_t rows() const;
  std::int64_t bytes() const { return width * rows(); }
  /// The innermost axis; a single row if there is none.
  Axis inner() const { return axes.empty() ? Axis{1, width, width} : axes.back(); }

  Dims extents() const;
  Dims pitches(Side side) const;
  ByteSpan span(Side side) const;
  /// What the start of every row is aligned to.
  int row_alignment(Side side) const;
  /// The widest aligned access that can move any part of any row.
  int grain() const;

  /// The same copy in the other direction.
  Layout reversed() const;

  bool operator==(const Layout&) const = default;
};

/// A Layout that starts some bytes from the pointers that it was described for.
struct PlacedLayout {
  Layout layout;
  std::int64_t dst_offset = 0;
  std::int64_t src_offset = 0;

  /// Moves the start, keeping the alignments true.
  void shift(std::int64_t dst_bytes, std::int64_t src_bytes);
  /// Walks an axis from its other end.
  void flip(Axis& axis);
};

/// Moves the same bytes with the fewest axes and the widest rows, in order of falling, positive destination
/// pitch. Extents must be positive.
PlacedLayout simplify(PlacedLayout placed);

/// The bytes of one side that move if memory is reached in aligned lines, and each line only once.
double line_bytes(const Layout& layout, Side side, std::int64_t line);

/// The axis along which the source is most nearly contiguous, if that is not the innermost, as in a
/// transpose; otherwise -1.
int crossing_axis(const Layout& layout);

}  // namespace shapetune::impl::copy
