// Plans the two searches for nearest neighbours, and the kernel that merges their lists.
#include <algorithm>
#include <cmath>

#include "ops/pairwise/families/lists.h"
#include "ops/pairwise/families/tilings.h"
#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {
namespace {

using kernels::pairwise::run_length;
namespace points = kernels::pairwise_nearest_points;

void add_merge(const Launches& launches, const Args& args, bool of_runs) {
  const Pairing& p = launches.pairing;
  launches.reserve_partials(list_bytes(p, args.grid), args.grid.splits > 1);
  const std::int64_t queries = p.entries() * p.m;
  // With fewer queries, a warp to each is needed to fill the card.
  if (of_runs && p.count == 1 && args.grid.splits <= warp_size && queries >= 0x2000 &&
      queries <= 0x40000000) {
    constexpr int threads = kernels::pairwise_nearest_one::threads;
    return launches.add("nearest_one", kernels::pairwise_nearest_one::Config{spec_of(p)},
                        {.blocks = ceil_div(queries, threads),
                         .threads = threads,
                         .registers = 96,
                         .slots = 200 + warp_size * (40 + 6 * static_cast<double>(p.depth())),
                         .round_trips = 10,
                         .cached_bytes = list_bytes(p, args.grid)},
                        args);
  }
  launches.add("nearest_merge", kernels::pairwise_nearest_merge::Config{spec_of(p), of_runs},
               merge_cost(p, args.grid, of_runs), args);
}

class NearestTiledFamily : public Family {
 public:
  NearestTiledFamily() : Family("nearest_tiled", tiling_parameters(), Kind::kernel, 48) {}

 private:
  using Config = kernels::pairwise_nearest_tiled::Config;

  static LaunchCost cost_of(const Pairing& p, const MetricCosts& costs, const Tiling& t, const Grid& grid) {
    LaunchCost cost = tile_cost(p, costs, t, p.depth());
    const auto length = static_cast<double>(grid.split_length), tiles = length / t.tile_n();
    const double rows_per_warp = std::ceil(1.0 * t.tile_m() * warp_size / t.threads());
    const double scanning = 30 + t.tile_n() * (costs.finish + 2 * t.slices) / warp_size;
    const double offers = insertions(p.count, length);
    cost.blocks = p.entries() * grid.tiles_m * grid.splits;
    cost.shared_bytes = Config{t, p.count}.shared_bytes();
    cost.registers += 8;
    cost.slots = tiles * cost.slots +
                 rows_per_warp * (tiles * scanning + (offers + std::min(offers, tiles)) * slots_per_offer);
    // An offer is a chain of shuffles, which a warp with few others beside it waits for.
    cost.round_trips = tiles * cost.round_trips + rows_per_warp * offers / 5;
    cost.cached_bytes *= tiles * static_cast<double>(cost.blocks);
    return cost;
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return why_no_short_lists(pairing_of(problem));
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    return candidates_of_order(problem, gpu, std::nullopt);
  }

  std::vector<Values> candidates_of_order(const Problem& problem, const GpuLimits& gpu,
                                          const std::optional<Order>& order) const override {
    const Pairing& p = pairing_of(problem);
    const MetricCosts costs = costs_of(p, gpu);
    return promising_tilings(p, gpu, [&](const Tiling& t, int splits) {
      if (t.tile_n() % warp_size != 0 || (order && t.slices > 1)) return HUGE_VAL;
      const Grid grid = search_grid(p, t.tile_m(), t.tile_n(), splits);
      return time_us(cost_of(p, costs, t, grid), gpu) +
             (grid.splits > 1 ? time_us(merge_cost(p, grid, false), gpu) : 0);
    });
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const std::optional<Tiling> tiling = read_tiling(lowering, p, choice);
    if (!tiling ||
        !lowering.require(tiling->tile_n() % warp_size == 0, "a tile's rows must be whole warps wide"))
      return;
    const Args args{layout_of(p), search_grid(p, tiling->tile_m(), tiling->tile_n(), choice["splits"])};
    const bool is_split = args.grid.splits > 1;
    if (tiling->slices == 1) lowering.order = sequential_order(p);
    launches.add_summaries();
    launches.add_tiles("nearest_tiled", Config{*tiling, p.count, is_split, p.largest},
                       cost_of(p, costs_of(p, gpu), *tiling, args.grid), args);
    if (is_split) add_merge(launches, args, false);
  }
};

class NearestPointsFamily : public Family {
 public:
  NearestPointsFamily()
      : Family("nearest_points",
               {{"threads", warp_size, 256, powers_of_two}, {"rows", 1, 8}, {"splits", 1, max_splits}},
               Kind::kernel, 32) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    return p.depth() > points::max_k ? "k is more than 16" : why_no_runs(p);
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    std::vector<Values> all;
    for (const int threads : {32, 64, 128, 256}) {
      for (const int rows : {1, 2, 4, 8}) {
        if (threads * rows >= 2 * std::max<std::int64_t>(p.m, warp_size)) continue;
        if (!is_compact(p, 4 * rows, static_cast<int>(p.depth()))) continue;
        const std::int64_t blocks = p.entries() * ceil_div(p.m, threads * rows);
        for (const int splits : filling_splits(blocks, p.n / (4 * run_length), gpu))
          all.push_back({threads, rows, splits});
      }
    }
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const Spec spec = spec_of(p);
    const int rows = choice["rows"], k = spec.fixed_k, vector = spec.vector_length();
    int unroll = run_length / vector;
    while (unroll > 1 && !is_compact(p, rows * vector * unroll, k + 1)) unroll /= 2;
    const points::Config config{spec, p.count, choice["threads"], rows, unroll};
    const Args args{layout_of(p), search_grid(p, config.tile_m(), run_length, choice["splits"])};

    const MetricCosts costs = costs_of(p, gpu);
    const auto length = static_cast<double>(args.grid.split_length), runs = length / run_length;
    const double per_pair = k * costs.map + 1 + (is_root(p.metric.kind) ? 0 : costs.finish);
    const double per_point =
        rows * per_pair + 1.0 * config.pitch() / vector + k * (8 + costs.prepare) / config.threads;
    // A warp inserts whenever one of its lanes does.
    const double inserting = runs * 5 + insertions(1.0 * p.count * warp_size, runs) * 5 * (p.count - 1);
    const int words = spec.accumulator_bytes() / 4;
    // A cube root is not correctly rounded, so a run's least sum need not have its least root.
    if (p.metric.kind != MetricKind::minkowski_3) lowering.order = sequential_order(p);
    launches.add_summaries();
    launches.add_tiles(
        "nearest_points", config,
        {.threads = config.threads,
         .shared_bytes = config.shared_bytes(),
         .registers = rows * ((k + 2) * words + p.count * (words + 1)) + 4 * k + (costs.map > 4 ? 56 : 32),
         .slots = 200 + length * per_point + rows * inserting,
         .round_trips = 1 + length / config.threads / 4,
         .memory_bytes = costs.bytes()},
        args);
    add_merge(launches, args, true);
  }
};

}  // namespace

const Family& nearest_tiled_family() { return family_instance<NearestTiledFamily>(); }

const Family& nearest_points_family() { return family_instance<NearestPointsFamily>(); }

}  // namespace shapetune::impl::pairwise
