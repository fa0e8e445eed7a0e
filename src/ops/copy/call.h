// From the views of a copy to its Problem.
#pragma once

#include "core/problem.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl::copy {

/// `src` broadcasts to the extents of `dst`. Both memory kinds must be known. Throws Error, naming the view.
Call canonical_call(const ConstTensorView& dst, const ConstTensorView& src);

}  // namespace shapetune::impl::copy
