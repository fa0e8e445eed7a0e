// Lets a search compare sums with the worst result of its list, and finish only those that may enter it.
#pragma once

#include "pairwise/formula.cuh"

namespace shapetune::kernels::pairwise {

/// A sum of greater magnitude has no result below `limit`. NaN where no such bound is known.
template <MetricKind kind, class T>
ST_DEVICE T bound_of(T limit) {
  if constexpr (kind == MetricKind::l2) {
    constexpr T tiny = sizeof(T) == 4 ? 0x1p-99 : 0x1p-959;  // below it, sums are recomputed
    return ptx::max_or_nan(limit * limit * (1 + T{0x1p-20}), tiny);
  } else if constexpr (kind == MetricKind::cosine || kind == MetricKind::correlation) {
    return 2 * limit;
  } else {
    return kind == MetricKind::sq_l2 || kind == MetricKind::l1 || kind == MetricKind::linf
               ? limit
               : not_a_number<T>();
  }
}

}  // namespace shapetune::kernels::pairwise
