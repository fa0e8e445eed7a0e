// Proposes tiles for each prebuilt kernel, and rates them with counts of instructions that were fitted to an
// H100.
#include "ops/pairwise/prebuilt/rule.h"

#include "ops/pairwise/families/lists.h"
#include "ops/pairwise/families/tilings.h"
#include "pairwise/general.h"

namespace shapetune::impl::pairwise {
namespace {

using kernels::pairwise_prebuilt::max_threads;
using kernels::pairwise_prebuilt::quad;
using std::int64_t;

constexpr double slots_to_start = 420;

/// Adds the tiles of one kernel.
class Proposer {
 public:
  Proposer(const Pairing& p, const GpuLimits& gpu, bool is_thorough, std::vector<RatedTile>& rated)
      : p_(p), gpu_(gpu), costs_(costs_of(p, gpu)), is_thorough_(is_thorough), rated_(rated) {}

  void add(const PrebuiltConfig& config) {
    const int64_t all_down = ceil_div(p_.m, config.side), all_across = ceil_div(p_.n, config.side);
    std::vector<std::pair<int, int>> blocks;
    for (const int threads : {32, 64, 128, max_threads}) {
      for (int most_across = p_.searches() ? config.search_span() / config.side : 4; most_across <= threads;
           most_across *= 2) {
        const auto across =
            static_cast<int>(p_.searches() ? most_across : even_tile(all_across, most_across, 1));
        const auto down = static_cast<int>(even_tile(all_down, threads / across, 1));
        const bool is_lopsided = (down < all_down && (p_.searches() ? 16 : 4) * down < across) ||
                                 (across < all_across && 4 * across < down);
        if (!is_lopsided && std::ranges::find(blocks, std::pair{down, across}) == blocks.end())
          blocks.emplace_back(down, across);
      }
    }
    for (const auto& [down, across] : blocks) {
      int last = 0;
      for (const int most : {16, 32, 64}) {
        const auto depth = static_cast<int>(even_tile(std::max<int64_t>(p_.depth(), 1), most, quad));
        if ((is_thorough_ || most >= 32) && std::exchange(last, depth) != depth)
          add_splits({config, down, across, depth, 1});
      }
    }
  }

 private:
  void add_splits(PrebuiltTile tile) {
    const PrebuiltBlock whole = block_of(p_, tile);
    const int room =
        gpu_.resident_blocks(tile.threads(), whole.shared_bytes, registers_of(tile.config)) * gpu_.sm_count;
    if (room == 0) return;
    const int64_t blocks = p_.entries() * whole.grid.tiles_m * whole.grid.tiles_n;
    // A matrix gives up its Order if k is split, so that is only for a k of a great length.
    constexpr int64_t shortest_split = 256, long_k = 4096;
    const int64_t most = p_.searches()          ? ceil_div(p_.n, tile.tile_n())
                         : p_.depth() >= long_k ? p_.depth() / shortest_split
                                                : 1;
    int last = 0;
    for (const int64_t wanted :
         {int64_t{1}, int64_t{gpu_.sm_count}, int64_t{room} / 2, int64_t{room}, int64_t{3} * room}) {
      tile.splits =
          static_cast<int>(std::clamp<int64_t>(wanted / blocks, 1, std::min<int64_t>(most, max_splits)));
      if (tile.splits <= last) continue;
      last = tile.splits;
      const PrebuiltBlock block = block_of(p_, tile);
      double us = time_us(prebuilt_cost(p_, costs_, tile, block), gpu_);
      if (block.grid.splits > 1) {
        const LaunchCost second = joining_cost(p_, block.grid);
        if (second.cached_bytes > max_optional_workspace) break;
        us += time_us(second, gpu_);
      }
      rated_.push_back({tile, us});
    }
  }

  const Pairing& p_;
  const GpuLimits& gpu_;
  MetricCosts costs_;
  bool is_thorough_;
  std::vector<RatedTile>& rated_;
};

}  // namespace

const char* why_not_prebuilt(const Pairing& p) {
  for (const Placement& place : p.places) {
    if (std::max(std::abs(place.row), std::abs(place.column)) > INT32_MAX)
      return "it keeps strides in 32 bits";
  }
  return p.searches() ? why_no_search(p) : nullptr;
}

LaunchCost prebuilt_cost(const Pairing& p, const MetricCosts& costs, const PrebuiltTile& tile,
                         const PrebuiltBlock& block) {
  const int side = tile.config.side, pairs = side * side, warps = tile.threads() / warp_size;
  const auto depth =
      static_cast<double>(p.searches() ? p.depth() : std::min<int64_t>(block.grid.split_length, p.depth()));
  const double stages = std::ceil(depth / tile.tile_k), squares = 1.0 * block.quads * tile.tile_k / quad;
  const double passes = std::ceil(squares / tile.threads()), loading = std::ceil(squares / warp_size) / warps;
  const double per_stage = 69 + loading * (130 + 1.6 * quad * quad * costs.prepare);
  const double reducing = stages * per_stage + depth * (pairs * costs.map + 5.5 + 0.55 * side) + 13 * pairs;
  const double waits = stages * (2.3 + 1.7 * (passes - 1));
  LaunchCost cost{.blocks = p.entries() * block.grid.tiles_m * block.grid.tiles_n * block.grid.splits,
                  .threads = tile.threads(),
                  .shared_bytes = block.shared_bytes,
                  .registers = registers_of(tile.config),
                  .slots = slots_to_start + reducing + pairs * (24 + costs.finish) + side,
                  .round_trips = 1 + waits,
                  .memory_bytes = costs.bytes(),
                  .cached_bytes = (tile.tile_m() + tile.tile_n()) * depth * p.input.bytes};
  if (p.searches()) {
    const auto length = static_cast<double>(block.grid.split_length);
    const double tiles = length / tile.tile_n(), offers = insertions(p.count, length) * offer_weight(p);
    const double looks =
        std::min(insertions(1.0 * p.count, tiles), tiles) * tile.tile_n() / tile.config.search_span();
    const double rows = 1.0 * tile.tile_m() / warps;
    cost.slots = slots_to_start + tiles * (reducing + 62) + rows * (170 * looks + 57 * offers);
    cost.round_trips = 1 + tiles * waits + 0.17 * rows * (offers + 4 * looks);
    cost.cached_bytes *= tiles;
  }
  cost.cached_bytes = cost.cached_bytes * static_cast<double>(cost.blocks) + costs.output_bytes;
  return cost;
}

LaunchCost joining_cost(const Pairing& p, const Grid& grid) {
  if (p.searches()) return merge_cost(p, grid, false);
  constexpr int threads = kernels::pairwise_general::threads;
  const double each = static_cast<double>(grid.splits) / warp_size;
  return {.blocks = ceil_div(p.entries() * p.m * p.n, threads / warp_size),
          .threads = threads,
          .registers = 64,
          .slots = 400 + 10 * each,
          .round_trips = 1 + each,
          .cached_bytes = p.pairs() * static_cast<double>(grid.splits) * (p.input == f64 ? 16 : 8)};
}

std::vector<RatedTile> rated_tiles(const Pairing& p, const GpuLimits& gpu, bool is_thorough) {
  std::vector<RatedTile> rated;
  Proposer proposer(p, gpu, is_thorough, rated);
  for (const int side : {8, 4, 2}) {
    if (const std::optional<PrebuiltConfig> config = prebuilt_config(p, side)) proposer.add(*config);
  }
  return rated;
}

std::optional<RatedTile> best_tile(const Pairing& p, const GpuLimits& gpu) {
  const std::vector<RatedTile> rated = rated_tiles(p, gpu, false);
  if (rated.empty()) return std::nullopt;
  return *std::ranges::min_element(rated, {}, &RatedTile::us);
}

}  // namespace shapetune::impl::pairwise
