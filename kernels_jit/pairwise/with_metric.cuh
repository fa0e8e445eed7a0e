// For kernels that serve several metrics: from a run-time MetricKind to code that is compiled for it.
#pragma once

#include "common/entry.cuh"
#include "pairwise/metric_kind.h"

namespace shapetune::kernels::pairwise {

template <MetricKind value>
struct Kind {
  static constexpr MetricKind kind = value;
};

/// Calls `use` with the Kind of `kind`, which is one of the set.
template <MetricSet metrics, int first = 0, class Use>
ST_DEVICE void with_metric(MetricKind kind, const Use& use) {
  using First = Kind<static_cast<MetricKind>(first)>;
  if constexpr (metrics >> first == 1) {
    use(First{});
  } else if constexpr (!holds(metrics, First::kind)) {
    with_metric<metrics, first + 1>(kind, use);
  } else if (kind == First::kind) {
    use(First{});
  } else {
    with_metric<metrics, first + 1>(kind, use);
  }
}

}  // namespace shapetune::kernels::pairwise
