// Which prebuilt kernel and tile suit a product, worked out in a few microseconds.
#pragma once

#include "ops/gemm/prebuilt/variants.h"

namespace shapetune::impl::gemm {

struct RatedTile {
  TileParams params;
  double us;
};

/// For each kernel that can take the product, a few tiles; with `is_thorough`, more.
std::vector<RatedTile> rated_tiles(const Product& product, const GpuLimits& gpu, bool is_thorough);

double prebuilt_estimate_us(const Product& product, const TileParams& params, const Variant& variant,
                            const GpuLimits& gpu);

}  // namespace shapetune::impl::gemm
