// From a Product and a TileScheme to the Tile that a kernel is compiled for, with what its steps will cost.
#pragma once

#include "gemm/geometry.h"
#include "gemm/tile.h"
#include "ops/gemm/effort.h"
#include "ops/gemm/scheme.h"

namespace shapetune::impl::gemm {

/// The product as the tuned kernels walk it: with at least one batch dimension, of which the last is the best
/// to take groups along.
Product arranged(Product product);

struct TilePlan {
  kernels::gemm::Tile tile;
  Effort load_a, load_b, multiply, output;  // for one tile
  int registers;                            // that a thread needs for the multiply
};

/// These take an arranged product, and a scheme that draws no objection.
TilePlan plan_tile(const Product& product, const TileScheme& scheme, const GpuLimits& gpu);
std::int64_t tile_count(const Product& product, const TileScheme& scheme);
/// For up to `most_tiles`.
kernels::gemm::Tiling tiling_of(const Product& product, const TileScheme& scheme);

/// A kernel counts tiles in 32 bits, and a little past the last.
inline constexpr std::int64_t most_tiles = INT32_MAX;

}  // namespace shapetune::impl::gemm
