// A Pairing as its kernels see it.
#pragma once

#include "core/arithmetic.h"
#include "core/scalars.h"
#include "ops/pairwise/pairing.h"
#include "pairwise/layout.h"

namespace shapetune::impl::pairwise {

using kernels::pairwise::Args;
using kernels::pairwise::Grid;
using kernels::pairwise::Spec;

kernels::pairwise::Layout layout_of(const Pairing& pairing);

/// Fixes k at compile time unless it spans many tiles.
Spec spec_of(const Pairing& pairing, std::int64_t k);
inline Spec spec_of(const Pairing& pairing) { return spec_of(pairing, pairing.depth()); }

/// How many adjacent elements, up to `most`, of any row of an operand move as one aligned access.
int access_width(const Pairing& pairing, int slot, int most);

}  // namespace shapetune::impl::pairwise
