// Plans the kernel for rows of a few coordinates, which is also the second pass of diff_sum.
#include <algorithm>
#include <bit>
#include <numeric>

#include "ops/pairwise/families/launches.h"
#include "pairwise/points.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_points;

/// The most results that a thread can store at once, if it may skew its columns.
int widest_store(const Pairing& p) {
  if (p.places[slot_out].column != 1) return 1;
  return std::min(kernel::columns, max_alignment / static_cast<int>(p.output.bytes));
}

/// Rows so far apart have the same skew.
int skew_period(const Pairing& p) {
  return widest_store(p) / static_cast<int>(std::gcd(p.places[slot_out].row, widest_store(p)));
}

int greatest_skew(const Pairing& p) {
  return access_width(p, slot_out, kernel::columns) < widest_store(p) ? widest_store(p) - 1 : 0;
}

class PointsFamily : public Family {
 public:
  PointsFamily()
      : Family("points", {{"threads_m", 1, 256, powers_of_two}, {"threads_n", 1, 256}, {"rows", 1, 64}},
               Kind::kernel, 30) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    if (p.searches()) return "it does not search";
    return p.depth() > kernel::max_k ? "k is more than 8" : nullptr;
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    std::vector<Values> all;
    const int least_m = p.m >= skew_period(p) ? skew_period(p) : 1;
    const std::int64_t across = ceil_div(p.n + greatest_skew(p), kernel::columns);
    for (const int threads : {128, 256}) {
      for (const int most_n : {32, 64, std::min(threads, 512 / least_m)}) {
        // Whole warps across are better, unless an eighth of their lanes would be idle.
        const auto even = static_cast<int>(even_tile(across, most_n, 1));
        const int threads_n = 8 * even > 7 * round_up(even, warp_size) ? round_up(even, warp_size) : even;
        const auto down = static_cast<int>(std::bit_floor<unsigned>(threads / threads_n));
        const int threads_m = std::clamp(down, least_m, power_of_two_for(p.m, 256));
        for (const std::int64_t rows : {2, 4, 8, 16, 32}) {
          all.push_back({threads_m, threads_n, static_cast<int>(std::min(rows, ceil_div(p.m, threads_m)))});
        }
      }
    }
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const bool is_skewed = greatest_skew(p) > 0 && choice["threads_m"] % skew_period(p) == 0;
    const kernel::Config config{spec_of(p),
                                choice["threads_m"],
                                choice["threads_n"],
                                choice["rows"],
                                is_skewed ? widest_store(p) : access_width(p, slot_out, kernel::columns),
                                is_skewed};
    const Args args = launches.tiled_args(config.tile_m(), config.tile_n(), is_skewed ? greatest_skew(p) : 0);
    const MetricCosts costs = costs_of(p, gpu);
    const int k = config.spec.fixed_k, words = config.spec.accumulator_bytes() / 4;
    const double per_row =
        kernel::columns * (k * costs.map + costs.finish + 2.0 / config.out_width) + (is_skewed ? 14 : 8);
    // A store of one element to each sector moves eight times its size.
    const double scatter = p.is_column_major(slot_out) ? 8 : 1;
    lowering.order = sequential_order(p);
    launches.add_summaries();
    launches.add_tiles(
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

const Family& points_family() { return family_instance<PointsFamily>(); }

}  // namespace shapetune::impl::pairwise
