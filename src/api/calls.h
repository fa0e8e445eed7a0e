// Each public call as a Request. Nothing below this names an operation.
#pragma once

#include "api/engine.h"
#include "shapetune/metric.h"
#include "shapetune/options.h"

namespace shapetune::impl {

/// The views are out, a and b.
Request matmul_request(std::span<ConstTensorView> views, const ComplexMatmulOptions& options);

/// The views are out, a and b; or for a search distances, a, b and indices.
Request pairwise_request(std::span<ConstTensorView> views, const Metric& metric, bool largest = false);

/// The views are dst and src. Throws Error if one is on a GPU that the current one cannot reach.
Request copy_request(std::span<ConstTensorView> views);

/// Also between GPUs that cannot reach each other.
void run_copy(Engine& engine, const ConstTensorView& dst, const ConstTensorView& src, cudaStream_t stream);

}  // namespace shapetune::impl
