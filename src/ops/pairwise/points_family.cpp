// Plans the kernel for rows of a few coordinates, which is also the second pass of diff_sum.
#include <algorithm>

#include "ops/pairwise/family.h"
#include "ops/pairwise/operation.h"
#include "pairwise/points.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_points;

class PointsFamily : public PairwiseFamily {
 public:
  PointsFamily()
      : PairwiseFamily("points", {{"threads_m", 1, 256, true}, {"threads_n", 1, 256, true}, {"rows", 1, 64}},
                       30) {}

 private:
  const char* unsuited(const Pairing& p) const override {
    if (p.searches()) return "it does not search";
    return p.depth() > kernel::max_k ? "k is more than 8" : nullptr;
  }

  std::vector<Values> candidates(const Pairing& p, const GpuLimits&) const override {
    std::vector<Values> all;
    const int across = power_of_two_for(ceil_div(p.n, kernel::columns), 256);
    for (const int threads : {128, 256}) {
      for (const int threads_n : {std::min(across, 32), std::min(across, 64), std::min(across, threads)}) {
        const int threads_m = std::min(threads / threads_n, power_of_two_for(p.m, 256));
        for (const std::int64_t rows : {2, 4, 8, 16, 32}) {
          all.push_back({threads_m, threads_n, static_cast<int>(std::min(rows, ceil_div(p.m, threads_m)))});
        }
      }
    }
    return all;
  }

  void draft(Draft& draft, const Choice& choice) const override {
    const Pairing& p = draft.pairing;
    const kernel::Config config{spec_of(p), choice["threads_m"], choice["threads_n"], choice["rows"],
                                access_width(p, slot_out, kernel::columns)};
    const Args args = draft.tiled_args(config.tile_m(), config.tile_n());
    const Costs costs = costs_of(p, draft.gpu);
    const int k = config.spec.fixed_k, words = config.spec.accumulator_bytes() / 4;
    const double per_row = kernel::columns * (k * costs.map + costs.finish + 2.0 / config.out_width) + 8;
    // A store of one element to each sector moves eight times its size.
    const double scatter = p.is_column_major(slot_out) ? 8 : 1;
    draft.summarise();
    draft.launch_tiles(
        "points", config,
        {.threads = config.threads(),
         .shared_bytes = config.shared_bytes(),
         .registers = (kernel::columns + 1) * k * words + 64,
         .slots = 120 + (kernel::columns + 1) * k * (4 + costs.prepare) + config.rows * per_row,
         .round_trips = 1.5,
         .memory_bytes = costs.bytes(),
         .cached_bytes = p.bytes(slot_out) * scatter},
        args);
  }
};

}  // namespace

const Family& points_family() {
  static const PointsFamily family;
  return family;
}

}  // namespace shapetune::impl::pairwise
