// The space of block shapes that the two tiled families share, and the cost of one tile.
#pragma once

#include <functional>

#include "ops/pairwise/families/launches.h"
#include "pairwise/tiling.h"

namespace shapetune::impl::pairwise {

using kernels::pairwise::Tiling;

/// Those of a Tiling, and then `splits`.
std::vector<Parameter> tiling_parameters();

/// Makes the Choice invalid, and gives nothing, unless the parameters fit together.
std::optional<Tiling> read_tiling(Lowering& lowering, const Pairing& p, const Choice& choice);

/// One block's work on one tile, `length` coordinates deep, up to where its Totals are in shared memory.
/// `cached_bytes` is that block's alone.
LaunchCost tile_cost(const Pairing& pairing, const MetricCosts& costs, const Tiling& tiling,
                     std::int64_t length);

/// The time with a Tiling and a number of splits; infinite if the family cannot use them.
using TilingTime = std::function<double(const Tiling&, int splits)>;

/// Values for tiling_parameters(): the quickest of each kind of thread tile, each with a few pipelines.
std::vector<std::vector<int>> promising_tilings(const Pairing& pairing, const GpuLimits& gpu,
                                                const TilingTime& time);

inline constexpr int max_splits = 4096;

/// Numbers of splits, from 1 to `most`, that bring `blocks` near to whole rounds of the card's SMs.
std::vector<int> filling_splits(std::int64_t blocks, std::int64_t most, const GpuLimits& gpu);

}  // namespace shapetune::impl::pairwise
