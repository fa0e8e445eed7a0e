// Proposes blocks for the prebuilt search among points, and rates them with counts that were fitted to an
// H100.
#include "ops/pairwise/prebuilt/points_rule.h"

#include "ops/pairwise/families/tilings.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_prebuilt_points;
using kernels::pairwise::run_length;

constexpr int points_registers = 256 / kernel::min_blocks / 8 * 8;

}  // namespace

const char* why_not_points(const Pairing& p) {
  if (!holds(kernel::metrics, p.metric.kind) || p.input == f64)
    return "it has no kernel for that metric and type";
  return p.k < 1 || p.k > kernel::max_k ? "k is not from 1 to 32" : why_no_runs(p);
}

LaunchCost points_cost(const Pairing& p, const MetricCosts& costs, const PointsBlock& block) {
  const kernel::Config config{block.rows};
  const Grid grid = block.grid(p);
  const auto k = static_cast<int>(p.k);
  const auto length = static_cast<double>(grid.split_length), runs = length / run_length;
  const double per_point =
      block.rows * (2.0 * k + 1.6) + (k * (0.28 * config.columns() + 2.3) + 11) / config.columns();
  const double loading = (length / block.threads + block.rows) * round_up(k, 4) * (18 + costs.prepare);
  // A warp inserts whenever one of its lanes does.
  const double inserts = block.rows * insertions(1.0 * p.count * warp_size, runs);
  const double levels = std::bit_width(static_cast<unsigned>(p.count)) - 1;
  return {.blocks = p.entries() * grid.tiles_m * grid.splits,
          .threads = block.threads,
          .shared_bytes = config.shared_bytes(block.threads, k, p.count),
          .registers = points_registers,
          .slots =
              220 + length * per_point + loading + inserts * (87 + 34 * levels) + 42.0 * block.rows * p.count,
          .round_trips =
              1 + 0.39 * (length / block.threads + block.rows) * ceil_div(k, 4) + inserts * (1 + levels) / 4,
          .memory_bytes = costs.bytes()};
}

LaunchCost run_merge_cost(const Pairing& p, const Grid& grid) {
  LaunchCost cost = merge_cost(p, grid, true);
  cost.shared_bytes = cost.threads / warp_size * kernel::max_k * 4;
  cost.slots += 45.0 * p.count * static_cast<double>(round_up(p.k, 4));
  return cost;
}

std::vector<RatedPoints> rated_points(const Pairing& p, const GpuLimits& gpu) {
  const MetricCosts costs = costs_of(p, gpu);
  std::vector<RatedPoints> rated;
  for (const int rows : {4, 2, 1}) {
    for (const int threads : {warp_size, 64, 128, kernel::max_threads}) {
      if (threads * rows >= 2 * std::max<std::int64_t>(p.m, warp_size)) break;
      const int shared_bytes = kernel::Config{rows}.shared_bytes(threads, static_cast<int>(p.k), p.count);
      const int room = gpu.resident_blocks(threads, shared_bytes, points_registers) * gpu.sm_count;
      const std::int64_t blocks = p.entries() * ceil_div(p.m, threads * rows);
      const std::int64_t most = std::clamp<std::int64_t>(p.n / (4 * run_length), 1, max_splits);
      int last = 0;
      for (const int wanted : {room / 4, room / 2, room, 3 * room}) {
        const PointsBlock block{threads, rows,
                                static_cast<int>(std::clamp<std::int64_t>(wanted / blocks, 1, most))};
        if (room == 0 || std::exchange(last, block.splits) == block.splits) continue;
        const LaunchCost second = run_merge_cost(p, block.grid(p));
        if (block.splits > 1 && second.cached_bytes > max_optional_workspace) break;
        rated.push_back({block, time_us(points_cost(p, costs, block), gpu) + time_us(second, gpu)});
      }
    }
  }
  return rated;
}

}  // namespace shapetune::impl::pairwise
