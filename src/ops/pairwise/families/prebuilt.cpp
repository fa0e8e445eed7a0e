// The family of prebuilt kernels, for matrices and searches alike, and the quick choice among them.
#include "ops/pairwise/families/lists.h"
#include "ops/pairwise/families/tilings.h"
#include "ops/pairwise/prebuilt/points_rule.h"
#include "ops/pairwise/prebuilt/rule.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_prebuilt;
using kernels::Scalar;
using kernels::SmallDivisor;

Family::Values values_of(const PrebuiltTile& tile) {
  return {tile.config.side, tile.threads_m, tile.threads_n, tile.tile_k, tile.splits};
}

const char* why_not_prebuilt(const Pairing& p) {
  for (const Placement& place : p.places) {
    if (std::max(std::abs(place.row), std::abs(place.column)) > INT32_MAX)
      return "it keeps strides in 32 bits";
  }
  return p.searches() ? why_no_search(p) : nullptr;
}

class PrebuiltFamily : public Family {
 public:
  PrebuiltFamily()
      : Family("prebuilt",
               {{"side", 2, 8, powers_of_two},
                {"threads_m", 1, kernel::max_threads},
                {"threads_n", 1, kernel::max_threads},
                {"tile_k", kernel::quad, 256},
                {"splits", 1, max_splits}},
               Kind::kernel, 8) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int) const override {
    std::vector<KernelSource> kernels;
    for (const PrebuiltConfig& config : prebuilt_configs()) kernels.push_back(source_of(config));
    for (const Scalar accumulator : {Scalar::f32, Scalar::f64})
      kernels.push_back(merge_source(accumulator, false));
    return kernels;
  }

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return why_not_prebuilt(pairing_of(problem));
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    std::vector<Values> all;
    for (const RatedTile& rated : rated_tiles(pairing_of(problem), gpu, true))
      all.push_back(values_of(rated.tile));
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const std::optional<PrebuiltConfig> config = prebuilt_config(p, choice["side"]);
    if (!lowering.require(config.has_value(), "no prebuilt kernel has that side for this metric and type"))
      return;
    const PrebuiltTile tile{*config, choice["threads_m"], choice["threads_n"], choice["tile_k"],
                            choice["splits"]};
    lowering.require(tile.threads() <= kernel::max_threads, "a block would have too many threads");
    lowering.require(tile.tile_k % kernel::quad == 0, "tile_k must be a multiple of 4");
    lowering.require(!p.searches() || tile.tile_n() % config->search_span() == 0,
                     "a tile's rows must be whole warps wide");
    if (lowering.error) return;

    const PrebuiltBlock block = block_of(p, tile);
    const bool is_split = block.grid.splits > 1;
    const Args plain{layout_of(p), block.grid};
    const Launches launches{lowering, p, gpu};
    if (p.searches() || !is_split) lowering.order = sequential_order(p);
    launches.add_summaries(true);
    launches.add(source_of(*config), prebuilt_cost(p, costs_of(p, gpu), tile, block),
                 kernel::Args{plain.layout, block.grid, tile.threads_m, SmallDivisor::of(tile.threads_n),
                              SmallDivisor::of(tile.tile_n()), SmallDivisor::of(tile.tile_k / kernel::quad),
                              block.quads_m, block.quads, block.pitch, block.staged_pitch, block.lists_offset,
                              is_split});
    launches.spread_last_grid(block.grid);
    if (!is_split) return;
    const LaunchCost second = p.searches() ? merge_cost(p, block.grid, false) : combine_cost(p, block.grid);
    launches.reserve_partials(second.cached_bytes, true);
    launches.add(p.searches() ? merge_source(config->accumulator, false) : general_source(p), second, plain);
  }
};

}  // namespace

const Family& prebuilt_family() { return family_instance<PrebuiltFamily>(); }

std::vector<Choice> quick_choices_for(const Pairing& p, const GpuLimits& gpu) {
  const auto tiles = why_not_prebuilt(p) == nullptr ? rated_tiles(p, gpu, false) : std::vector<RatedTile>();
  const auto points = why_not_points(p) == nullptr ? rated_points(p, gpu) : std::vector<RatedPoints>();
  const auto tile = std::ranges::min_element(tiles, {}, &RatedTile::us);
  const auto point = std::ranges::min_element(points, {}, &RatedPoints::us);
  if (!points.empty() && (tiles.empty() || point->us < tile->us))
    return {prebuilt_points_family().choice(point->block.values())};
  return {tiles.empty() ? general_family().choice({}) : prebuilt_family().choice(values_of(tile->tile))};
}

}  // namespace shapetune::impl::pairwise
