// The family of prebuilt kernels, for matrices and searches alike.
#include "ops/pairwise/families/lists.h"
#include "ops/pairwise/families/tilings.h"
#include "ops/pairwise/prebuilt/rule.h"
#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_prebuilt;
using kernels::Scalar;
using kernels::SmallDivisor;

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
      all.push_back(rated.tile.values());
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

    const Launches launches{lowering, p, gpu};
    const Grid grid = block_of(p, tile).grid;
    if (p.searches() || grid.splits == 1) lowering.order = sequential_order(p);
    launches.add_summaries(true);
    if (grid.splits > 1) launches.reserve_partials(joining_cost(p, grid).cached_bytes, true);
    add_prebuilt(launches, tile);
  }
};

}  // namespace

const Family& prebuilt_family() { return family_instance<PrebuiltFamily>(); }

void add_prebuilt(const Launches& launches, const PrebuiltTile& tile, std::int64_t doubts) {
  const Pairing& p = launches.pairing;
  const auto expected = [&](const LaunchCost& cost) {
    if (doubts == kernels::pairwise::all_in_doubt) return cost;
    return LaunchCost{cost.blocks, cost.threads, cost.shared_bytes, cost.registers, 60};  // only to look
  };
  const PrebuiltBlock block = block_of(p, tile);
  const bool is_split = block.grid.splits > 1;
  const Args plain{layout_of(p), block.grid};
  launches.add(source_of(tile.config), expected(prebuilt_cost(p, costs_of(p, launches.gpu), tile, block)),
               kernel::Args{plain.layout, block.grid, tile.threads_m, SmallDivisor::of(tile.threads_n),
                            SmallDivisor::of(tile.tile_n()), SmallDivisor::of(tile.tile_k / kernel::quad),
                            block.quads_m, block.quads, block.pitch, block.staged_pitch, block.lists_offset,
                            is_split, doubts});
  launches.spread_last_grid(block.grid);
  if (!is_split) return;
  const LaunchCost second = expected(joining_cost(p, block.grid));
  if (!p.searches()) return launches.add(general_source(p), second, plain);
  launches.add(merge_source(tile.config.accumulator, false), second,
               kernels::pairwise_prebuilt_merge::Args{plain, doubts});
}

}  // namespace shapetune::impl::pairwise
