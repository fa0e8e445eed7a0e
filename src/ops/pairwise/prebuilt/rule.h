// Which prebuilt kernel and tile suit a Pairing, worked out in a few microseconds.
#pragma once

#include "ops/pairwise/prebuilt/variants.h"

namespace shapetune::impl::pairwise {

struct RatedTile {
  PrebuiltTile tile;
  double us;
};

/// Null if a prebuilt kernel may take the Pairing.
const char* why_not_prebuilt(const Pairing& pairing);

/// For each kernel that can take the Pairing, a few tiles; with `is_thorough`, more.
std::vector<RatedTile> rated_tiles(const Pairing& pairing, const GpuLimits& gpu, bool is_thorough);
std::optional<RatedTile> best_tile(const Pairing& pairing, const GpuLimits& gpu);

/// Of the first launch.
LaunchCost prebuilt_cost(const Pairing& pairing, const MetricCosts& costs, const PrebuiltTile& tile,
                         const PrebuiltBlock& block);
/// Of the second, if there are splits.
LaunchCost joining_cost(const Pairing& pairing, const Grid& grid);

}  // namespace shapetune::impl::pairwise
