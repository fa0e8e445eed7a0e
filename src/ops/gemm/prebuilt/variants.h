// The prebuilt product's kernels, and the parameters that say how one of them takes a product.
#pragma once

#include <span>

#include "gemm/prebuilt/kernel.h"
#include "ops/gemm/tiling/params.h"

namespace shapetune::impl::gemm {

struct Variant {
  kernels::gemm_prebuilt::Config config;
  int min_blocks;  // on an SM, of the largest size

  int registers() const { return 256 / min_blocks / 8 * 8; }
};

/// All that the build compiles, if the architecture has their unit.
std::span<const Variant> variants();

/// Whether the Variant has the types of this first pass, and adds as a compiled kernel would.
bool suits(const Variant& variant, const Product& first_pass, int split_k);

KernelSource source_of(const Variant& variant);

}  // namespace shapetune::impl::gemm
