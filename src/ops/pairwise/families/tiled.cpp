// Plans the tiled kernel, with a second that joins partial results where blocks share k.
#include <algorithm>
#include <numeric>

#include "ops/pairwise/families/tilings.h"

namespace shapetune::impl::pairwise {
namespace {

/// The costs of one Tiling's launches, for a Pairing whose constants are worked out once.
class TiledCosts {
 public:
  TiledCosts(const Pairing& p, const GpuLimits& gpu)
      : p_(p), costs_(costs_of(p, gpu)), entries_(p.entries()), widest_(access_width(p, slot_out, 4)) {}

  std::int64_t split_length(const Tiling& t, int splits) const {
    return round_up(ceil_div(p_.depth(), splits), t.tile_k);
  }
  std::int64_t used_splits(const Tiling& t, int splits) const {
    return splits == 1 ? 1 : ceil_div(p_.depth(), split_length(t, splits));
  }
  int out_width(const Tiling& t, int splits) const { return splits > 1 ? 1 : std::gcd(widest_, t.tile_n()); }
  double partial_bytes(const Tiling& t, int splits) const {
    return p_.pairs() * static_cast<double>(used_splits(t, splits)) * 2 * t.spec.accumulator_bytes();
  }

  LaunchCost reducing(const Tiling& t, int splits) const {
    LaunchCost cost = tile_cost(p_, costs_, t, std::min(split_length(t, splits), p_.depth()));
    cost.blocks = entries_ * ceil_div(p_.m, t.tile_m()) * ceil_div(p_.n, t.tile_n()) * used_splits(t, splits);
    const int width = out_width(t, splits), stores = ceil_div(t.tile_m() * t.tile_n() / width, t.threads());
    cost.slots +=
        stores * (10 + width * costs_.finish + (t.slices - 1) * (2 + width * std::max(costs_.map / 2, 1.0)));
    cost.cached_bytes = cost.cached_bytes * static_cast<double>(cost.blocks) +
                        (splits > 1 ? partial_bytes(t, splits) : costs_.output_bytes);
    // Memory is slow to take lines that several tiles each write a part of.
    const std::int64_t piece = t.tile_n() * p_.output.bytes;
    if (p_.n > t.tile_n() && !p_.is_column_major(slot_out) &&
        (piece | p_.places[slot_out].row * p_.output.bytes) % 32 != 0)
      cost.memory_bytes += costs_.output_bytes * 96 / static_cast<double>(piece);
    return cost;
  }

  static int combining_lanes(int splits) { return power_of_two_for(splits / 8, kernels::warp_size); }

  LaunchCost combining(const Tiling& t, int splits) const {
    const int lanes = combining_lanes(splits), threads = kernels::pairwise_combine::threads;
    return {.blocks = ceil_div(entries_ * p_.m * p_.n, threads / lanes),
            .threads = threads,
            .registers = 64,
            .slots = 150 + 10.0 * splits / lanes,
            .round_trips = 1 + 0.1 * splits / lanes,
            .cached_bytes = partial_bytes(t, splits)};
  }

 private:
  const Pairing& p_;
  MetricCosts costs_;
  std::int64_t entries_;
  int widest_;
};

class TiledFamily : public Family {
 public:
  TiledFamily() : Family("tiled", tiling_parameters(), Kind::kernel, 110) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    return p.searches() ? "it does not search" : nullptr;
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    return candidates_of_order(problem, gpu, std::nullopt);
  }

  std::vector<Values> candidates_of_order(const Problem& problem, const GpuLimits& gpu,
                                          const std::optional<Order>& order) const override {
    const Pairing& p = pairing_of(problem);
    const TiledCosts costs(p, gpu);
    return promising_tilings(p, gpu, [&](const Tiling& t, int splits) {
      if (order && (t.slices > 1 || splits > 1)) return HUGE_VAL;
      return time_us(costs.reducing(t, splits), gpu) +
             (splits > 1 ? time_us(costs.combining(t, splits), gpu) : 0);
    });
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const std::optional<Tiling> tiling = read_tiling(lowering, p, choice);
    const int splits = choice["splits"];
    if (!tiling ||
        !lowering.require(splits == 1 || splits <= p.depth(), "there are more splits than coordinates"))
      return;
    const TiledCosts costs(p, gpu);
    Args args = launches.tiled_args(tiling->tile_m(), tiling->tile_n());
    args.grid.splits = costs.used_splits(*tiling, splits);
    args.grid.split_length = costs.split_length(*tiling, splits);

    if (tiling->slices == 1 && splits == 1) lowering.order = sequential_order(p);
    launches.add_summaries();
    const kernels::pairwise_tiled::Config config{*tiling, splits > 1, costs.out_width(*tiling, splits),
                                                 splits == 1 && p.is_column_major(slot_out)};
    launches.add_tiles("tiled", config, costs.reducing(*tiling, splits), args);
    if (splits == 1) return;
    launches.reserve_partials(costs.partial_bytes(*tiling, splits), true);
    launches.add("combine",
                 kernels::pairwise_combine::Config{tiling->spec, TiledCosts::combining_lanes(splits)},
                 costs.combining(*tiling, splits), args);
  }
};

}  // namespace

const Family& tiled_family() { return family_instance<TiledFamily>(); }

}  // namespace shapetune::impl::pairwise
