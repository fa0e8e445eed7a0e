// Which prebuilt kernel and tile suit a Pairing, worked out in a few microseconds.
#pragma once

#include "ops/pairwise/prebuilt/variants.h"

namespace shapetune::impl::pairwise {

struct RatedTile {
  PrebuiltTile tile;
  double us;
};

/// For each kernel that can take the Pairing, a few tiles; with `is_thorough`, more.
std::vector<RatedTile> rated_tiles(const Pairing& pairing, const GpuLimits& gpu, bool is_thorough);

/// Of the first launch.
LaunchCost prebuilt_cost(const Pairing& pairing, const MetricCosts& costs, const PrebuiltTile& tile,
                         const PrebuiltBlock& block);
LaunchCost combine_cost(const Pairing& pairing, const Grid& grid);

}  // namespace shapetune::impl::pairwise
