// Lays a tile's operands out in shared memory for the prebuilt product.
#pragma once

#include "ops/gemm/prebuilt/variants.h"

namespace shapetune::impl::gemm {

/// The product with the batch dimensions in the order that the kernel walks them.
Product arranged_for(const Product& product, const TileParams& params);

struct PrebuiltLaunch {
  kernels::gemm_prebuilt::Args args;
  std::int64_t tiles;
  int shared_bytes;
};

/// Takes the first pass of an arranged product, and a tile of no more than a few times shared memory's size.
PrebuiltLaunch prebuilt_launch(const Product& product, const TileParams& params, const Variant& variant);

}  // namespace shapetune::impl::gemm
