// What `small` and `tiled` share: TileParams to and from a Choice, and the way from many of them to a few.
#pragma once

#include "ops/gemm/tiling/tile_plan.h"

namespace shapetune::impl::gemm {

struct TileParameter {
  Parameter range;
  int TileParams::*member;
};

using TileParameters = std::span<const TileParameter>;

std::vector<Parameter> ranges_of(TileParameters parameters);

/// A family's `build`, for an arranged product and a valid tile.
using TileBuilder = void(Lowering&, const Product&, const TileParams&, TilePlanner&, const GpuLimits&);

void build_tile(Lowering& lowering, TileParameters parameters, TileBuilder* builder, const Product& product,
                const Choice& choice, const GpuLimits& gpu);

/// A varied few of the valid ones with the lowest estimates. `product` is arranged. With an `order`, of those
/// that have it.
std::vector<Family::Values> shortlist(const std::vector<TileParams>& all, TileParameters parameters,
                                      TileBuilder* builder, const Product& product, const GpuLimits& gpu,
                                      const std::optional<Order>& order);

/// The tile that cuts `extent` into equal pieces of at most about `most`. It is a multiple of `multiple`,
/// unless it is the whole.
int tile_within(std::int64_t extent, std::int64_t most, int multiple);

/// How many such blocks fit on an SM; makes the Choice invalid if none does.
int require_resident(Lowering& lowering, int threads, int shared_bytes, int registers, const GpuLimits& gpu);

}  // namespace shapetune::impl::gemm
