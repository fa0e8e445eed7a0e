// The parts that every copy kernel's Launch is built from.
#pragma once

#include <span>

#include "copy/walk.h"
#include "core/recipe.h"
#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

using kernels::copy::Divisor;

kernels::copy::Walk walk_of(std::span<const Axis> axes);
kernels::copy::Bounds readable_bytes(const Layout& layout);

/// A Config's `huge`: whether a grid over this many slots, with its last block's spare ones, needs 64 bits.
int needs_huge_index(std::int64_t slots);

inline constexpr const char* out_of_reach = "a kernel cannot reach pageable memory";

/// The built-in kernel, on any Layout.
Launch general_launch(const Layout& layout);

}  // namespace shapetune::impl::copy
