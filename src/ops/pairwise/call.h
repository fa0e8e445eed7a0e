// From the views of a pairwise or nearest call to its Problem, and back.
#pragma once

#include "core/problem.h"
#include "shapetune/metric.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl::pairwise {

/// out[..., m, n] from a[..., m, k] and b[..., n, k], with the leading dimensions of a and b broadcast to
/// those of out. Throws Error, naming the argument.
Call canonical_call(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                    const Metric& metric);

/// distances[..., m, count] and indices[..., m, count], which is i32 or i64. `distances` takes `slot_out`.
Call canonical_nearest_call(const ConstTensorView& distances, const ConstTensorView& indices,
                            const ConstTensorView& a, const ConstTensorView& b, const Metric& metric);

/// With the views of `operands()`, it makes the call that gives this Problem: a nearest call if there is a
/// `slot_indices`. Throws Error for a custom metric that is known only by its hash.
Metric metric_of(const Problem& problem);

}  // namespace shapetune::impl::pairwise
