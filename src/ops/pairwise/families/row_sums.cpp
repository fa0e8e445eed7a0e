// Plans the kernel that computes diff_sum in one launch.
#include <algorithm>

#include "ops/pairwise/families/launches.h"
#include "pairwise/row_sums.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_row_sums;

class RowSumsFamily : public Family {
 public:
  RowSumsFamily()
      : Family("row_sums",
               {{"threads", 128, 1024, powers_of_two},
                {"lanes", 1, kernels::warp_size, powers_of_two},
                {"tile_m", 1, kernel::max_tile},
                {"tile_n", 1, kernel::max_tile}},
               Kind::kernel, 64) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    return p.metric.kind != MetricKind::diff_sum || p.searches() ? "it computes only the matrix of diff_sum"
                                                                 : nullptr;
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    std::vector<Values> all;
    const int lanes = power_of_two_for(p.k / spec_of(p).a.width / 8, kernels::warp_size);
    for (const int wanted_m : {40, 56, 72, 128, 256}) {
      for (const int wanted_n : {56, 72, 128, 256}) {
        const auto tile_m = static_cast<int>(even_tile(p.m, wanted_m, 1));
        const auto tile_n = static_cast<int>(even_tile(p.n, wanted_n, access_width(p, slot_out, 4)));
        for (const int threads : {256, 512, 1024}) {
          for (const int team : {std::max(lanes / 2, 1), lanes})
            all.push_back({threads, team, tile_m, tile_n});
        }
      }
    }
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const int tile_m = choice["tile_m"], tile_n = choice["tile_n"];
    const kernel::Config config{spec_of(p, p.k), choice["threads"],           choice["lanes"], tile_m,
                                tile_n,          access_width(p, slot_out, 4)};
    lowering.require(tile_n % config.out_width == 0, "tile_n splits a store");
    lowering.require(tile_n <= config.threads * config.out_width,
                     "a row of the tile is wider than the block");
    const Args args = launches.tiled_args(tile_m, tile_n);
    const std::int64_t blocks = launches.blocks_of(args.grid);
    const double row_bytes = static_cast<double>(p.k) * p.input.bytes;
    // Conversions to and from f64 run at a quarter of its arithmetic's rate.
    const double per_value = 4 * f64_slots(gpu), sums = 1.0 * (tile_m + tile_n) / config.threads;
    const std::int64_t chunks =
        ceil_div(p.k, std::min(config.spec.a.width, config.spec.b.width) * config.lanes * 8);
    launches.add_tiles(
        "row_sums", config,
        {.threads = config.threads,
         .shared_bytes = config.shared_bytes(),
         .registers = 64,
         .slots =
             150 + per_value * (sums * static_cast<double>(p.k) + 1.0 * tile_m * tile_n / config.threads),
         .round_trips =
             static_cast<double>(ceil_div((tile_m + tile_n) * config.lanes, config.threads) * chunks),
         .memory_bytes = p.bytes(slot_out) + p.bytes(slot_a) + p.bytes(slot_b),
         .cached_bytes = static_cast<double>(blocks) * (tile_m + tile_n) * row_bytes},
        args);
  }
};

}  // namespace

const Family& row_sums_family() { return family_instance<RowSumsFamily>(); }

}  // namespace shapetune::impl::pairwise
