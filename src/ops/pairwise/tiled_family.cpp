// Plans the tiled kernel, with a second that joins partial results where blocks share k.
#include <algorithm>
#include <numeric>

#include "ops/pairwise/operation.h"
#include "ops/pairwise/tilings.h"

namespace shapetune::impl::pairwise {
namespace {

/// The launches of one Tiling, for a Pairing whose constants are worked out once.
class TiledLaunches {
 public:
  TiledLaunches(const Pairing& p, const GpuLimits& gpu)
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

  Load reducing(const Tiling& t, int splits) const {
    Load load = tile_load(p_, costs_, t, std::min(split_length(t, splits), p_.depth()));
    load.blocks = entries_ * ceil_div(p_.m, t.tile_m()) * ceil_div(p_.n, t.tile_n()) * used_splits(t, splits);
    const int width = out_width(t, splits), stores = ceil_div(t.tile_m() * t.tile_n() / width, t.threads());
    load.slots +=
        stores * (10 + width * costs_.finish + (t.slices - 1) * (2 + width * std::max(costs_.map / 2, 1.0)));
    load.cached_bytes = load.cached_bytes * static_cast<double>(load.blocks) +
                        (splits > 1 ? partial_bytes(t, splits) : costs_.output_bytes);
    return load;
  }

  static int combining_lanes(int splits) { return power_of_two_for(splits / 8, kernels::warp_size); }

  Load combining(const Tiling& t, int splits) const {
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
  Costs costs_;
  std::int64_t entries_;
  int widest_;
};

class TiledFamily : public PairwiseFamily {
 public:
  TiledFamily() : PairwiseFamily("tiled", tiling_parameters(), 110) {}

 private:
  const char* unsuited(const Pairing& p) const override {
    return p.searches() ? "it does not search" : nullptr;
  }

  std::vector<Values> candidates(const Pairing& p, const GpuLimits& gpu) const override {
    const TiledLaunches launches(p, gpu);
    return promising_tilings(p, gpu, [&](const Tiling& t, int splits) {
      return time_us(launches.reducing(t, splits), gpu) +
             (splits > 1 ? time_us(launches.combining(t, splits), gpu) : 0);
    });
  }

  void draft(Draft& draft, const Choice& choice) const override {
    const Pairing& p = draft.pairing;
    const std::optional<Tiling> tiling = read_tiling(draft, choice);
    const int splits = choice["splits"];
    if (!tiling ||
        !draft.require(splits == 1 || splits <= p.depth(), "there are more splits than coordinates"))
      return;
    const TiledLaunches launches(p, draft.gpu);
    Args args = draft.tiled_args(tiling->tile_m(), tiling->tile_n());
    args.grid.splits = launches.used_splits(*tiling, splits);
    args.grid.split_length = launches.split_length(*tiling, splits);

    draft.summarise();
    const kernels::pairwise_tiled::Config config{*tiling, splits > 1, launches.out_width(*tiling, splits),
                                                 splits == 1 && p.is_column_major(slot_out)};
    draft.launch_tiles("tiled", config, launches.reducing(*tiling, splits), args);
    if (splits == 1) return;
    draft.reserve_partials(launches.partial_bytes(*tiling, splits), true);
    draft.launch("combine",
                 kernels::pairwise_combine::Config{tiling->spec, TiledLaunches::combining_lanes(splits)},
                 launches.combining(*tiling, splits), args);
  }
};

}  // namespace

const Family& tiled_family() {
  static const TiledFamily family;
  return family;
}

}  // namespace shapetune::impl::pairwise
