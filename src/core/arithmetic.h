// The integer rounding that kernels use, for host code.
#pragma once

#include "common/integer.h"

namespace shapetune::impl {

using kernels::ceil_div;
using kernels::round_up;

}  // namespace shapetune::impl
