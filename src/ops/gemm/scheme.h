// The parameters of the tuned families, and the multiplies that are worth trying on a tile.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gemm/tile.h"
#include "ops/gemm/product.h"

namespace shapetune::impl::gemm {

/// The parameters that decide a Tile.
struct TileScheme {
  int tile_m = 1;
  int tile_n = 1;
  int tile_k = 0;  // 0 for the whole of k
  int group = 1;
  int unit = 0;  // a kernels::gemm::Unit
  int rows = 1;
  int columns = 1;
  int slices = 1;
  int staged = 0;
  int parts = 1;

  bool operator==(const TileScheme&) const = default;
};

/// A Choice of either family. Those parameters that a family lacks keep these values.
struct Scheme : TileScheme {
  int threads = 0;
  int stages = 1;
  int ahead_mb = 0;
};

kernels::gemm::Multiply multiply_of(const Product& product, const TileScheme& scheme);

/// Takes values that are within their parameters' ranges.
std::optional<std::string> tile_objection(const Product& product, const TileScheme& scheme,
                                          const GpuLimits& gpu);

/// `scheme` with each of a few units, rows and columns: for each size of a worker's share, the least
/// wasteful.
std::vector<Scheme> with_multiplies(const Product& product, const Scheme& scheme, const GpuLimits& gpu);

/// The tile that cuts `extent` into equal pieces of at most about `most`. It is a multiple of `multiple`,
/// unless it is the whole.
int even_tile(std::int64_t extent, std::int64_t most, int multiple);

}  // namespace shapetune::impl::gemm
