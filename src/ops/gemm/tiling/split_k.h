// Split-K: blocks share a long k, and a second launch adds their parts.
#pragma once

#include "ops/gemm/tiling/params.h"

namespace shapetune::impl::gemm {

inline constexpr std::int64_t longest_split = 1 << 30;  // the kernels count k in an int

DType sum_dtype(const Product& product);
std::int64_t outputs_of(const Product& product);

std::int64_t split_length(const Product& product, const TileShape& params);
/// Fewer than asked for, where whole stages leave the last ones nothing.
int split_count(const Product& product, const TileShape& params);
/// As many as the workspace may hold.
std::int64_t most_splits(const Product& product);
void require_split_fits(Lowering& lowering, const Product& product, const TileShape& params);

/// The product whose output the first kernel writes: under a split, one packed part in the workspace.
Product first_pass(Product product, const TileShape& params);

/// The second launch, which adds the parts.
void add_reduction(Lowering& lowering, const Product& product, int splits, const GpuLimits& gpu);

}  // namespace shapetune::impl::gemm
