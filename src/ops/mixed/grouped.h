// Groups of equal products behind arrays of pointers, in as few launches as their count allows.
#pragma once

#include <span>

#include "core/gpu_limits.h"
#include "core/recipe.h"
#include "mixed/groups.h"
#include "shapetune/dtype.h"

namespace shapetune::impl::mixed {

/// `count` products. Their matrices follow those of the group before in the arrays of pointers.
struct Group {
  kernels::mixed_groups::Group product;  // but for its first matrix and its first Task
  std::int64_t count;
};

/// A bound on the tiles of a call that keeps every index within an int.
inline constexpr double max_grouped_tiles = 1 << 30;

double tiles_of(std::span<const Group> groups);

/// The operands are the arrays of pointers: out, a and b. Every launch has the same kernel.
Recipe grouped_recipe(std::span<const Group> groups, DType input, DType output, bool uses_mma);

/// Why cuBLAS's grouped call is likely to be as fast; null if it is not.
const char* why_not_faster(std::span<const Group> groups, DType input, const GpuLimits& gpu);

}  // namespace shapetune::impl::mixed
