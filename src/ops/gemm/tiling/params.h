// The parameters of the tuned families, and the multiplies that are worth trying on a tile.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gemm/tile.h"
#include "ops/gemm/problem.h"

namespace shapetune::impl::gemm {

/// The parameters that decide a Tile.
struct TileShape {
  int tile_m = 1;
  int tile_n = 1;
  int tile_k = 0;  // 0 for the whole of k
  int group = 1;
  int heads = 0;  // a tile takes the whole last batch dimension, and its group along the one before
  int unit = 0;   // a kernels::gemm::Unit
  int rows = 1;
  int columns = 1;
  int slices = 1;
  int staged = 0;
  int split_k = 1;  // stored as `parts`

  bool operator==(const TileShape&) const = default;
};

/// A Choice of either family. Those parameters that a family lacks keep these values.
struct TileParams : TileShape {
  int threads = 0;
  int stages = 1;
  int ahead_mb = 0;
};

/// The batch dimension along which a tile takes its group, and the products in each member of that.
inline int grouped_dimension(const Product& p, const TileShape& params) {
  return p.batch.size() - 1 - params.heads;
}
inline std::int64_t heads_of(const Product& p, const TileShape& params) {
  return params.heads != 0 ? p.batch[p.batch.size() - 1] : 1;
}

kernels::gemm::WorkerGrid worker_grid(const Product& product, const TileShape& params);

/// The unit, and how it adds, where each sum takes the whole of k from first to last. Otherwise none.
std::optional<Order> order_of(const Product& product, const TileShape& params);

bool can_use(kernels::gemm::Unit unit, const Product& product, const GpuLimits& gpu);
/// Whether the unit can take tiles of this size, and no other one is sure to do better.
bool is_promising(kernels::gemm::Unit unit, const Product& product, std::int64_t tile_m, std::int64_t tile_n,
                  const GpuLimits& gpu);

/// Takes values that are within their parameters' ranges.
const char* why_invalid_tile(const Product& product, const TileShape& params, const GpuLimits& gpu);

/// `params` with each of a few units, rows and columns: for each size of a worker's share, the least
/// wasteful.
std::vector<TileParams> with_worker_grids(const Product& product, const TileParams& params,
                                          const GpuLimits& gpu);

}  // namespace shapetune::impl::gemm
