// An Operation for testing the tuner itself: a copy of `n` bytes, with a space of any size.
#pragma once

#include "store/config.h"

namespace shapetune::impl {

/// The real Operations, `blend`, and `toy`, which has these keys and families:
///
///     n        the bytes to copy
///     side     family `tiles` has x and y from 1 to `side` (3)
///     host     the source is pageable memory
///     hazards  family `hazard` lists kernels that trap, spin for seconds, or skip the last byte
///
/// Family `stock` stands for a vendor's library. All of them run on a real GPU.
const Registry& test_operations();

enum Hazard : int { hazard_none, hazard_trap, hazard_spin, hazard_skip };

/// Named `toy/N`. `keys` adds to `op` and `n`.
Shape toy_shape(std::int64_t n, const Fields& keys = {});

}  // namespace shapetune::impl
