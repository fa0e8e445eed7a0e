// The family for products whose whole k fits in shared memory.
#include "gemm/small.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/arithmetic.h"
#include "ops/gemm/cost_model.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/tiling/lookahead.h"
#include "ops/gemm/tiling/shortlist.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::gemm_small::Config;
using std::int64_t;

constexpr int most_threads = 512, most_heads = 64;
constexpr int64_t kib = 1024;
// How far to prefetch: about what memory delivers in one latency, and in the time a large tile is multiplied.
constexpr int near_mb = 3, far_mb = 8;

/// The bytes of a tile: those that each matrix of a group adds, and those that the group shares.
struct Footprint {
  int64_t each = 0, shared = 0;
};

Footprint footprint_of(const Product& p, const TileShape& params) {
  const int64_t rows = params.tile_m, columns = params.tile_n, heads = heads_of(p, params);
  Footprint bytes{.each = heads * rows * columns * p.out.bytes};
  const auto add = [&](const Matrix& matrix, int64_t count) {
    (matrix.batch_strides[grouped_dimension(p, params)] == 0 ? bytes.shared : bytes.each) +=
        heads * count * p.k * p.in.bytes;
  };
  add(p.a, rows);
  if (!p.b_is_a || rows < p.m || columns < p.n) add(p.b, columns);
  return bytes;
}

/// Whole matrices if they are small, and otherwise panels of several sizes along the longer side.
std::set<std::pair<int, int>> tile_sizes(const Product& p) {
  const auto bytes = [&](int64_t rows, int64_t columns) {
    return (rows + columns) * p.k * p.in.bytes + rows * columns * p.out.bytes;
  };
  std::set<std::pair<int, int>> sizes;
  for (const int64_t target : {12 * kib, 24 * kib, 48 * kib, 60 * kib, 72 * kib, 96 * kib, 136 * kib}) {
    const bool wide = p.n > 256 && p.n > p.m;
    const int64_t length = wide ? p.n : p.m;
    const int across = tile_within(wide ? p.m : p.n, 256, 16);
    const int64_t fitting = (target - bytes(0, across)) / (bytes(1, across) - bytes(0, across));
    // A panel much shorter than it is broad spends its time loading the other operand again.
    const int64_t shortest = std::max<int64_t>(8, std::min<int64_t>(across / 5, p.k));
    if (fitting < std::min(length, shortest) || (fitting < length && length <= 32)) continue;
    if (target > 96 * kib && fitting < length) continue;
    const int along = tile_within(length, fitting, fitting >= 512 ? 256 : fitting >= 32 ? 16 : 8);
    sizes.insert(wide ? std::pair{across, along} : std::pair{along, across});
  }
  return sizes;
}

/// Groups that keep every thread busy for a whole number of rounds, at several sizes of tile and block.
std::set<std::pair<int, int>> groups_and_threads(const Product& p, const TileParams& params) {
  const int per_matrix = static_cast<int>(heads_of(p, params)) * worker_grid(p, params).threads();
  const Footprint bytes = footprint_of(p, params);
  const int64_t batch =
      params.tile_m == p.m && params.tile_n == p.n ? p.batch[grouped_dimension(p, params)] : 1;
  std::set<std::pair<int, int>> found;
  for (const int threads : {64, 128, 256, most_threads}) {
    for (int rounds = 1; rounds <= 32; rounds *= 2) {
      const auto group = static_cast<int>(std::clamp<int64_t>(rounds * threads / per_matrix, 1, batch));
      const int64_t per_thread = group * bytes.each / threads;
      const bool too_little = per_thread < 48 && (group < batch || threads > 64),
                 too_much = per_thread > (rounds == 1 ? 1024 : 320);
      if (too_little || (too_much && (group > 1 || threads < most_threads)) ||
          (group > 1 && group * bytes.each > 64 * kib))
        continue;
      if (threads == most_threads && group * bytes.each + bytes.shared < 48 * kib) continue;
      const int tasks = group * per_matrix;
      found.insert({group, static_cast<int>(even_tile(tasks, threads, warp_size))});
    }
  }
  return found;
}

/// Adds the TileParams with this tile and block.
void add_pipelines(std::vector<TileParams>& all, const Product& p, TileParams params, const GpuLimits& gpu) {
  const int64_t tiles = tile_count(p, params);
  const bool many = tiles > 2 * gpu.sm_count && tiles <= most_tiles;
  // A persistent grid drifts apart and so loses memory's locality. It pays only by keeping an operand.
  if (many &&
      ((p.distinct(p.a) == 1 && params.tile_m == p.m) || (p.distinct(p.b) == 1 && params.tile_n == p.n))) {
    for (const int stages : {2, 3}) {
      all.push_back(params);
      all.back().stages = stages;
    }
  }
  // Prefetching always pays but for the smallest tiles, and looking far only for the largest.
  const int64_t bytes = params.group * footprint_of(p, params).each;
  const std::size_t before = all.size();
  for (const int megabytes : {near_mb, far_mb}) {
    params.ahead_mb = megabytes;
    const bool suits = many && bytes >= (megabytes == far_mb ? 32 : 5) * kib;
    if (suits && lookahead_of(p, params, megabytes, gpu).is_on()) all.push_back(params);
  }
  params.ahead_mb = 0;
  if (all.size() == before || bytes < 8 * kib) all.push_back(params);
}

std::vector<TileParams> all_params(const Product& p, bool has_heads, const GpuLimits& gpu) {
  std::vector<TileParams> all;
  for (const auto& [rows, columns] : tile_sizes(p)) {
    if (has_heads && (rows < p.m || columns < p.n)) continue;
    for (TileParams params :
         with_worker_grids(p, {{.tile_m = rows, .tile_n = columns, .heads = has_heads}}, gpu)) {
      const auto blocks = groups_and_threads(p, params);
      for (params.staged = params.heads; params.staged <= 1; ++params.staged) {
        for (const auto& block : blocks) {
          std::tie(params.group, params.threads) = block;
          add_pipelines(all, p, params, gpu);
        }
      }
    }
  }
  return all;
}

Workload workload_of(const Product& p, const TileParams& params, const TilePlan& plan, const Config& config,
                     int resident, const GpuLimits& gpu) {
  const int warps = config.threads / warp_size;
  const Cost loads = plan.load_a * (config.constant_a ? 0 : 1) + plan.load_b * (config.constant_b ? 0 : 1);
  const double idling =
      1.0 * config.rounds() * config.threads / (config.tile.products() * config.tile.workers.threads());
  const int divisions = config.cuts_m + config.cuts_n + config.tile.batch_rank - 1;
  const Cost bookkeeping{.instructions = warps * (70.0 + 25 * divisions + 14 * config.rounds())};
  const Cost rest = plan.output + loads + bookkeeping;
  const double working =
      cycles_alone(plan.multiply * idling + rest, warps) + (config.tile.realigns() ? cycles_to_realign : 0);
  const double waiting = cycles_to_arrive(loads.l2_bytes, params.ahead_mb > 0);
  const bool persists = config.stages > 1;
  const int64_t tiles = tile_count(p, params);
  const double without_prefetch = params.ahead_mb == 0 && tiles > 2 * gpu.sm_count ? 1.15 : 1;
  return {.tiles = static_cast<double>(tiles),
          .each = plan.multiply + rest,
          .cycles_in_flight =
              persists ? std::max(working, (working + waiting) / config.stages) : working + waiting,
          .resident = resident,
          .warps = warps,
          .persistent = persists,
          .scatter = persists ? 1.05 : without_prefetch};
}

void build_small(Lowering& lowering, const Product& p, const TileParams& params, TilePlanner& planner,
                 const GpuLimits& gpu) {
  lowering.require(params.threads % warp_size == 0, "threads come in whole warps");
  lowering.require(params.group <= p.batch[grouped_dimension(p, params)],
                   "the group is larger than the batch");
  lowering.require(params.heads == 0 || (params.staged != 0 && params.tile_m == p.m && params.tile_n == p.n),
                   "a tile of several heads has them whole, and is staged");
  if (lowering.error) return;
  const TilePlan& plan = planner.plan(p, params, gpu);
  const bool cuts_m = p.m > params.tile_m, cuts_n = p.n > params.tile_n, persists = params.stages > 1;
  const auto is_constant = [&](const Matrix& matrix, bool cut) {
    return persists && !cut && !matrix.pointers && p.distinct(matrix) == 1;
  };
  const Config config{plan.tile, params.threads,           params.stages,           cuts_m,
                      cuts_n,    is_constant(p.a, cuts_m), is_constant(p.b, cuts_n)};
  const int resident = require_resident(lowering, config.threads, config.shared_bytes(),
                                        plan.registers + (persists ? 44 : 26), gpu);
  if (lowering.error) return;
  kernels::gemm_small::Args args{tiling_of(p, params), lookahead_of(p, params, params.ahead_mb, gpu)};
  const int64_t tiles = args.tiling.tiles;
  args.launches_dependents = tiles <= gpu.sm_count;
  lowering.add(launch_of(kernel_source("gemm/small.cuh", "gemm_small", config, config.threads, resident),
                         {persists ? std::min<int64_t>(tiles, resident * gpu.sm_count) : tiles},
                         config.threads, config.shared_bytes(), args),
               time_us(workload_of(p, params, plan, config, resident, gpu), p, gpu));
}

constexpr TileParameter parameters[] = {{{"tile_m", 1, 1 << 14}, &TileParams::tile_m},
                                        {{"tile_n", 1, 1 << 14}, &TileParams::tile_n},
                                        {{"group", 1, 1 << 14}, &TileParams::group},
                                        {{"unit", 0, 3}, &TileParams::unit},
                                        {{"rows", 1, 80}, &TileParams::rows},
                                        {{"columns", 1, 80}, &TileParams::columns},
                                        {{"threads", warp_size, most_threads}, &TileParams::threads},
                                        {{"stages", 1, 4}, &TileParams::stages},
                                        {{"staged", 0, 1}, &TileParams::staged},
                                        {{"ahead_mb", 0, 64}, &TileParams::ahead_mb},
                                        {{"heads", 1, 1}, &TileParams::heads}};

class SmallFamily : public Family {
 public:
  /// The last parameter belongs to `interleaved` alone.
  explicit SmallFamily(bool has_heads)
      : Family(has_heads ? "interleaved" : "small", ranges_of(own_parameters(has_heads))),
        has_heads_(has_heads) {}

 private:
  static TileParameters own_parameters(bool has_heads) {
    return TileParameters(parameters).first(std::size(parameters) - (has_heads ? 0 : 1));
  }

  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Product& p = product_of(problem);
    if (!has_heads_) return nullptr;
    if (const char* reason = why_no_heads(p)) return reason;
    return p.batch[p.batch.size() - 1] > most_heads ? "there are more than 64 heads" : nullptr;
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    return candidates_of_order(problem, gpu, std::nullopt);
  }

  std::vector<Values> candidates_of_order(const Problem& problem, const GpuLimits& gpu,
                                          const std::optional<Order>& order) const override {
    const Product p = arranged_for(product_of(problem), {.heads = has_heads_});
    if (p.k == 0 || p.k > gpu.shared_bytes_per_block) return {};
    return shortlist(all_params(p, has_heads_, gpu), own_parameters(has_heads_), build_small, p, gpu, order);
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    build_tile(lowering, own_parameters(has_heads_), build_small, product_of(problem), choice, gpu);
  }

  bool has_heads_;
};

}  // namespace

const Family& small_family() {
  static const SmallFamily family(false);
  return family;
}

const Family& interleaved_family() {
  static const SmallFamily family(true);
  return family;
}

}  // namespace shapetune::impl::gemm
