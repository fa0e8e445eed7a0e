// The grid of a search, and the cost of its lists.
#include "ops/pairwise/families/lists.h"

#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {

const char* why_no_search(const Pairing& p) {
  if (!p.searches()) return "it only searches";
  return p.n > INT32_MAX ? "its lists hold 32-bit indices" : nullptr;
}

const char* why_no_short_lists(const Pairing& p) {
  return has_long_lists(p) ? "it finds at most 32 neighbours" : why_no_search(p);
}

const char* why_no_runs(const Pairing& p) {
  return p.largest ? "it finds only the smallest" : why_no_short_lists(p);
}

bool has_long_lists(const Pairing& p) { return p.count > kernels::pairwise::max_short_list; }

double offer_weight(const Pairing& p) { return has_long_lists(p) ? 1 + p.count / 300.0 : 1; }

double insertions(double count, double seen) {
  return seen <= count ? seen : count * (1 + std::log(seen / count));
}

Grid search_grid(const Pairing& p, int tile_m, int unit, int splits) {
  const std::int64_t length = round_up(ceil_div(p.n, splits), unit);
  const auto tiles_m = static_cast<unsigned>(std::min<std::int64_t>(ceil_div(p.m, tile_m), UINT32_MAX));
  return {tiles_m, 1, ceil_div(p.n, length), length};
}

double list_bytes(const Pairing& p, const Grid& grid) {
  return static_cast<double>(p.entries() * p.m * grid.splits) * p.count * (p.input == f64 ? 16 : 8);
}

LaunchCost merge_cost(const Pairing& p, const Grid& grid, bool of_runs) {
  constexpr int threads = kernels::pairwise_nearest_merge::threads;
  const auto listed = static_cast<double>(grid.splits * p.count);
  const double runs = of_runs ? p.count : 0,
               offers = insertions(p.count, listed) * offer_weight(p) + 3 * runs;
  return {.blocks = ceil_div(p.entries() * p.m, threads / warp_size),
          .threads = threads,
          .shared_bytes = has_long_lists(p) ? threads / warp_size * p.count * (p.input == f64 ? 16 : 8) : 0,
          .registers = 64,
          .slots = 200 + listed / 2 + runs * static_cast<double>(p.depth()) * 6 + offers * slots_per_offer,
          .round_trips = 1 + listed / 200 + runs / 2 + offers / 16,
          .cached_bytes = list_bytes(p, grid)};
}

}  // namespace shapetune::impl::pairwise
