// Walks through every block shape, and keeps a varied few of those that the cost model likes.
#include "ops/pairwise/families/tilings.h"

#include <algorithm>
#include <cmath>

namespace shapetune::impl::pairwise {
namespace {

using kernels::pairwise::Swizzle;

constexpr int max_threads = 512;
constexpr int max_loads_per_thread = 32;  // for each stage; they are unrolled
constexpr std::size_t kept_shapes = 14;
constexpr std::size_t kept_of_a_kind = 4;
constexpr std::size_t kept_pipelines = 3;

// Rows x columns of a thread. The odd ones fit extents that powers of two would overshoot.
constexpr auto thread_tiles = std::to_array<std::pair<int, int>>(
    {{8, 8}, {6, 8}, {5, 10}, {10, 5}, {8, 6}, {7, 7}, {6, 6}, {8, 4}, {4, 8}, {5, 5},
     {4, 4}, {8, 2}, {3, 4},  {2, 4},  {4, 2}, {2, 2}, {1, 4}, {4, 1}, {1, 2}, {1, 1}});

struct Scored {
  double us;
  Tiling tiling;
  int splits;
  bool operator<(const Scored& other) const { return us < other.us; }
};

/// A thread's global accesses for one stage.
int loads_per_thread(const Tiling& t) {
  const auto loads = [&](int rows, int width) {
    return ceil_div(rows * t.tile_k / std::min(width, t.tile_k), t.threads());
  };
  return loads(t.tile_m(), t.spec.a.width) + loads(t.tile_n(), t.spec.b.width);
}

const char* why_invalid_tiling(const Tiling& t) {
  if (t.threads() < kernels::warp_size || t.threads() > max_threads)
    return "a block must have 32 to 512 threads";
  if (t.tile_k < t.spec.vector_length() * t.slices) return "tile_k leaves a slice with nothing to do";
  if (!t.spec.copies_plainly() && t.stages != 2)
    return "coordinates that pass through registers take two stages";
  if (!t.spec.copies_plainly() && t.unroll_stages != 0) return "only plain copies unroll their stages";
  return loads_per_thread(t) > max_loads_per_thread ? "a stage is too large for so few threads" : nullptr;
}

/// The same block with each sensible depth and number of stages, quickest first.
std::vector<Scored> pipelines(const Pairing& p, Tiling t, int splits, const TilingTime& time) {
  const int vector = t.spec.vector_length(), least = vector * t.slices;
  const int most = std::max(power_of_two_for(p.depth(), 16 * std::max(vector, least / 4)), least);
  std::vector<Scored> all;
  for (t.tile_k = std::max(most / 8, least); t.tile_k <= most; t.tile_k *= 2) {
    for (t.stages = 2; t.stages <= 4 && (t.stages == 2 || t.stages <= ceil_div(p.depth(), t.tile_k));
         ++t.stages) {
      // Short steps are unrolled, so that their shared loads overlap.
      t.unroll = t.rows * t.columns * p.metric.map_cost() <= 64 && t.tile_k > least ? 2 : 1;
      if (why_invalid_tiling(t) == nullptr) all.push_back({time(t, splits), t, splits});
    }
  }
  std::stable_sort(all.begin(), all.end());
  return all;
}

/// Each way to lay out a block with this thread tile, with its best pipeline and number of splits.
std::vector<Scored> blocks_of(const Pairing& p, const GpuLimits& gpu, Tiling t, const TilingTime& time) {
  std::vector<Scored> all;
  for (const int threads : {64, 128, 256}) {
    for (t.threads_m = 1; t.threads_m <= threads && t.tile_m() < 2 * p.m + t.rows / 2; t.threads_m *= 2) {
      for (t.threads_n = 1;
           t.team() <= threads && t.tile_n() < std::max<std::int64_t>(2 * p.n, p.searches() ? 33 : 0);
           t.threads_n *= 2) {
        t.slices = threads / t.team();
        const std::int64_t tiles =
            p.entries() * ceil_div(p.m, t.tile_m()) * (p.searches() ? 1 : ceil_div(p.n, t.tile_n()));
        // Slices cost shared memory and a reduction, which pays only where there are few pairs to go round.
        const bool scarce = t.tile_m() >= p.m || t.tile_n() >= p.n || tiles < 32 * gpu.sm_count;
        if (t.slices > 1 && (!scarce || t.slices * t.spec.vector_length() > p.depth())) continue;
        const std::int64_t most =
            p.searches() ? ceil_div(p.n, t.tile_n()) : p.depth() / std::max(128, 16 * t.slices);
        std::optional<Scored> best;
        for (const int splits : filling_splits(tiles, most, gpu)) {
          const std::vector<Scored> tried =
              best ? std::vector{Scored{time(best->tiling, splits), best->tiling, splits}}
                   : pipelines(p, t, splits, time);
          if (tried.empty() || std::isinf(tried[0].us)) break;
          if (!best || tried[0] < *best) best = tried[0];
        }
        if (best) all.push_back(*best);
      }
    }
  }
  return all;
}

/// As it is, and with more of its loops unrolled while the code stays small.
void add_unrollings(std::vector<std::vector<int>>& values, const Pairing& p, const Scored& scored) {
  const Tiling& t = scored.tiling;
  const auto add = [&](int unroll, bool stages) {
    values.push_back({t.threads_m, t.threads_n, t.slices, t.rows, t.columns, t.tile_k, t.stages, unroll,
                      stages, scored.splits});
  };
  add(t.unroll, false);
  const int vector = t.spec.vector_length(), half = t.rows * t.columns / 2 + 1;
  if (t.tile_k >= 2 * t.unroll * vector * t.slices && is_compact(p, half, 2 * t.unroll * vector))
    add(2 * t.unroll, false);
  if (t.spec.copies_plainly() && p.depth() > t.stages * t.tile_k &&
      is_compact(p, half, t.stages * t.unroll * vector))
    add(t.unroll, true);
}

void keep_best(std::vector<Scored>& list, std::size_t count) {
  std::stable_sort(list.begin(), list.end());
  list.resize(std::min(list.size(), count));
}

}  // namespace

std::vector<Parameter> tiling_parameters() {
  return {{"threads_m", 1, 256, powers_of_two},
          {"threads_n", 1, 256, powers_of_two},
          {"slices", 1, 256, powers_of_two},
          {"rows", 1, 10},
          {"columns", 1, 10},
          {"tile_k", 2, 4096, powers_of_two},
          {"stages", 2, 4},
          {"unroll", 1, 4, powers_of_two},
          {"unroll_stages", 0, 1},
          {"splits", 1, max_splits}};
}

std::optional<Tiling> read_tiling(Lowering& lowering, const Pairing& p, const Choice& c) {
  const Tiling t{spec_of(p),   c["threads_m"], c["threads_n"], c["slices"], c["rows"],
                 c["columns"], c["tile_k"],    c["stages"],    c["unroll"], c["unroll_stages"]};
  const char* reason = p.k / t.tile_k < INT32_MAX ? why_invalid_tiling(t) : "k is too long for this tile_k";
  if (reason == nullptr) return t;
  lowering.require(false, reason);
  return std::nullopt;
}

LaunchCost tile_cost(const Pairing& p, const MetricCosts& costs, const Tiling& t, std::int64_t length) {
  const auto depth = static_cast<double>(length), steps = static_cast<double>(ceil_div(length, t.tile_k));
  const int vector = t.spec.vector_length(), pairs = t.rows * t.columns, reads = t.rows + t.columns;
  const int tile_rows = t.tile_m() + t.tile_n();
  // The SM's four schedulers share one shared-memory port, which a wide read holds for two cycles or four.
  const double port = 4.0 * (t.rows * (t.threads_n > 1 ? 2 : 4) + t.columns * (t.threads_m > 1 ? 2 : 4));
  const double issued = pairs * vector * costs.map + reads + 4.0 / t.unroll;
  const double turn = std::hypot(issued, port / 2) + std::max(port - issued, 0.0) / 2;
  const double coordinates = 1.0 * tile_rows * t.tile_k / t.threads();
  const double swizzling =
      t.swizzle() == Swizzle::none ? 0 : 1.5 * std::min(t.tile_m(), t.tile_n()) * t.tile_k / t.threads();
  const double step = (t.unroll_stages != 0 ? 25 : 40) + swizzling + 4 * loads_per_thread(t) +
                      1.7 * coordinates * costs.prepare;
  const int held = t.spec.copies_plainly() ? 0
                                           : std::max<int>(loads_per_thread(t),
                                                           static_cast<int>(coordinates * p.input.bytes / 4));
  // Memory is slow to give less than a cache line of each row at a time.
  const double piece = length > t.tile_k && !t.spec.b.column_major ? t.tile_k * p.input.bytes : 128.0;
  const double waste = piece < 128 ? 0.6 + 48 / piece : 1;
  return {
      .threads = t.threads(),
      .shared_bytes = t.shared_bytes(),
      .registers = registers_for(p, t.rows, t.columns) + held,
      .slots = 120 + 2 * pairs + std::ceil(depth / (vector * t.slices)) * turn + steps * step,
      .round_trips = 1 + std::max(steps - t.stages + 1, 0.0) / (t.stages - 1) *
                             std::max(1 - (t.stages - 1) * turn * t.tile_k / (vector * t.slices) / 500, 0.0),
      .first_bytes = tile_rows * std::min(depth, t.tile_k * (t.stages / 2.0)) * p.input.bytes,
      .memory_bytes = costs.input_bytes * waste + costs.output_bytes,
      .cached_bytes = tile_rows * depth * p.input.bytes * std::max(64 / piece, 1.0)};
}

std::vector<int> filling_splits(std::int64_t blocks, std::int64_t most, const GpuLimits& gpu) {
  std::vector<int> splits{1};
  for (const int per_sm : {1, 2, 4, 8, 12, 24}) {
    const auto count =
        static_cast<int>(std::min({per_sm * gpu.sm_count / blocks, most, std::int64_t{max_splits}}));
    if (count > splits.back()) splits.push_back(count);
  }
  return splits;
}

std::vector<std::vector<int>> promising_tilings(const Pairing& p, const GpuLimits& gpu,
                                                const TilingTime& time) {
  Tiling t{spec_of(p)};
  std::vector<Scored> shapes;
  for (const auto& [rows, columns] : thread_tiles) {
    t.rows = rows, t.columns = columns;
    if (!is_compact(p, rows * columns, t.spec.vector_length())) continue;
    std::vector<Scored> blocks = blocks_of(p, gpu, t, time);
    keep_best(blocks, kept_of_a_kind);
    shapes.insert(shapes.end(), blocks.begin(), blocks.end());
  }
  keep_best(shapes, kept_shapes);

  std::vector<std::vector<int>> values;
  for (const Scored& shape : shapes) {
    std::vector<Scored> best = pipelines(p, shape.tiling, shape.splits, time);
    keep_best(best, kept_pipelines);
    for (const Scored& each : best) add_unrollings(values, p, each);
  }
  return values;
}

}  // namespace shapetune::impl::pairwise
