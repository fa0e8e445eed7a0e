// Whether strided views share an element. Interleaved but disjoint views do not.
#pragma once

#include "shapetune/tensor_view.h"

namespace shapetune::impl {

/// Whether some byte belongs to an element of both views. Exact, except that a pair too tangled to settle in
/// a million steps counts as disjoint, so that no valid call is refused.
bool overlap(const ConstTensorView& x, const ConstTensorView& y);

/// Whether two different indices reach the same element, as with a zero stride.
bool overlaps_itself(const Dims& extents, const Dims& strides);

}  // namespace shapetune::impl
