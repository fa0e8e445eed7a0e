// An Operation unlike any built-in one, which no file outside the tests knows of. It has six operands, two of
// them outputs, a scalar, a plain CUDA kernel, and a 3-D block.
#pragma once

#include "core/operation.h"

namespace shapetune::impl {

/// On packed f32 arrays of [depth, height, width]: sum = a + b + scalar * c, and product = a * d. Its one
/// family, `bricks`, has the block's extents x, y and z as parameters.
const Operation& blend_operation();

}  // namespace shapetune::impl
