// The family for products whose whole k fits in shared memory.
#include "gemm/small.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/arithmetic.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/rates.h"
#include "ops/gemm/tile_family.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::warp_size;
using kernels::gemm_small::Config;
using std::int64_t;

constexpr int most_threads = 512;
constexpr int64_t kib = 1024;
// How far to prefetch: about what memory delivers in one latency, and in the time a large tile is multiplied.
constexpr int near_mb = 3, far_mb = 8;

/// The bytes of a tile: those that each matrix of a group adds, and those that the group shares.
struct Footprint {
  int64_t each = 0, shared = 0;
};

Footprint footprint_of(const Product& p, int64_t rows, int64_t columns) {
  Footprint bytes{.each = rows * columns * p.out.bytes};
  const auto add = [&](const Matrix& matrix, int64_t count) {
    (matrix.batch_strides[p.batch.size() - 1] == 0 ? bytes.shared : bytes.each) += count * p.k * p.in.bytes;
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
    const int across = even_tile(wide ? p.m : p.n, 256, 16);
    const int64_t fitting = (target - bytes(0, across)) / (bytes(1, across) - bytes(0, across));
    // A panel much shorter than it is broad spends its time loading the other operand again.
    const int64_t shortest = std::max<int64_t>(8, std::min<int64_t>(across / 5, p.k));
    if (fitting < std::min(length, shortest) || (fitting < length && length <= 32)) continue;
    if (target > 96 * kib && fitting < length) continue;
    const int along = even_tile(length, fitting, fitting >= 512 ? 256 : fitting >= 32 ? 16 : 8);
    sizes.insert(wide ? std::pair{across, along} : std::pair{along, across});
  }
  return sizes;
}

/// Groups that keep every thread busy for a whole number of rounds, at several sizes of tile and block.
std::set<std::pair<int, int>> groups_and_threads(const Product& p, const Scheme& scheme) {
  const int per_matrix = multiply_of(p, scheme).threads();
  const Footprint bytes = footprint_of(p, scheme.tile_m, scheme.tile_n);
  const int64_t batch = scheme.tile_m == p.m && scheme.tile_n == p.n ? p.batch[p.batch.size() - 1] : 1;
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
      found.insert({group, round_up(ceil_div(tasks, ceil_div(tasks, threads)), warp_size)});
    }
  }
  return found;
}

/// Whether the tiles take different blocks of an operand, each nearly all of one range in device memory.
bool is_worth_prefetching(const Product& p, const Scheme& scheme, const Matrix& matrix, int64_t rows,
                          int64_t columns) {
  const int64_t stride = matrix.batch_strides[p.batch.size() - 1];
  if (matrix.pointers || matrix.memory != Memory::device || stride <= 0) return false;
  if (matrix.row_stride < 0 || matrix.column_stride < 0) return false;
  const double span = static_cast<double>((scheme.group - 1) * stride + (rows - 1) * matrix.row_stride +
                                          (columns - 1) * matrix.column_stride + 1);
  return span <= 1.25 * static_cast<double>(scheme.group * rows * columns);
}

kernels::gemm_small::Args args_of(const Product& p, const Scheme& scheme) {
  // Memory must also read a sector that is written only in part, as at the end of a padded row.
  const bool fetches_c = p.reads_c || (p.c.row_stride > p.n && p.n * p.out.bytes % 32 != 0);
  const bool whole = scheme.tile_m == p.m && scheme.tile_n == p.n;
  kernels::gemm_small::Args args{
      .tiling = tiling_of(p, scheme),
      .prefetches_a = is_worth_prefetching(p, scheme, p.a, scheme.tile_m, p.k),
      .prefetches_b = !(p.b_is_a && whole) && is_worth_prefetching(p, scheme, p.b, p.k, scheme.tile_n),
      .prefetches_c = fetches_c && is_worth_prefetching(p, scheme, p.c, scheme.tile_m, scheme.tile_n)};
  const double written = static_cast<double>(p.matrices() * p.m * p.n) * p.out.bytes;
  const double share = scheme.ahead_mb * 1e6 / std::max(work_of(p).device_bytes - written, 1.0);
  if (share < 1 && (args.prefetches_a || args.prefetches_b || args.prefetches_c)) {
    args.lead = static_cast<unsigned>(share * args.tiling.tiles);
  }
  return args;
}

/// Adds the Schemes with this tile and block.
void add_pipelines(std::vector<Scheme>& all, const Product& p, Scheme scheme, const GpuLimits& gpu) {
  const int64_t tiles = tile_count(p, scheme);
  const bool many = tiles > 2 * gpu.sm_count && tiles <= most_tiles;
  // A persistent grid drifts apart and so loses memory's locality. It pays only by keeping an operand.
  if (many &&
      ((p.distinct(p.a) == 1 && scheme.tile_m == p.m) || (p.distinct(p.b) == 1 && scheme.tile_n == p.n))) {
    for (const int stages : {2, 3}) {
      all.push_back(scheme);
      all.back().stages = stages;
    }
  }
  // Prefetching always pays but for the smallest tiles, and looking far only for the largest.
  const int64_t bytes = scheme.group * footprint_of(p, scheme.tile_m, scheme.tile_n).each;
  const std::size_t before = all.size();
  for (const int megabytes : {near_mb, far_mb}) {
    scheme.ahead_mb = megabytes;
    const bool suits = many && gpu.arch >= 90 && bytes >= (megabytes == far_mb ? 32 : 5) * kib;
    if (suits && args_of(p, scheme).lead > 0) all.push_back(scheme);
  }
  scheme.ahead_mb = 0;
  if (all.size() == before || bytes < 8 * kib) all.push_back(scheme);
}

class Small : public TileFamily {
 public:
  std::string_view name() const override { return "small"; }

 private:
  std::span<const Parameter> parameters() const override {
    static constexpr std::array<Parameter, 10> all{{{"tile_m", &Scheme::tile_m, 1, 1 << 14},
                                                    {"tile_n", &Scheme::tile_n, 1, 1 << 14},
                                                    {"group", &Scheme::group, 1, 1 << 14},
                                                    {"unit", &Scheme::unit, 0, 3},
                                                    {"rows", &Scheme::rows, 1, 80},
                                                    {"columns", &Scheme::columns, 1, 80},
                                                    {"threads", &Scheme::threads, warp_size, most_threads},
                                                    {"stages", &Scheme::stages, 1, 4},
                                                    {"staged", &Scheme::staged, 0, 1},
                                                    {"ahead_mb", &Scheme::ahead_mb, 0, 64}}};
    return all;
  }

  std::vector<Scheme> schemes(const Product& p, const GpuLimits& gpu) const override {
    std::vector<Scheme> all;
    if (p.k > gpu.shared_bytes_per_block) return all;
    for (const auto& [rows, columns] : tile_sizes(p)) {
      for (Scheme scheme : with_multiplies(p, {{.tile_m = rows, .tile_n = columns}}, gpu)) {
        const auto blocks = groups_and_threads(p, scheme);
        for (scheme.staged = 0; scheme.staged <= 1; ++scheme.staged) {
          for (const auto& block : blocks) {
            std::tie(scheme.group, scheme.threads) = block;
            add_pipelines(all, p, scheme, gpu);
          }
        }
      }
    }
    return all;
  }

  std::optional<std::string> scheme_objection(const Product& p, const Scheme& scheme) const override {
    if (scheme.threads % warp_size != 0) return "threads come in whole warps";
    if (scheme.group > p.batch[p.batch.size() - 1]) return "the group is larger than the batch";
    return std::nullopt;
  }

  static Config config_of(const Candidate& c) {
    const Product& p = c.product;
    const bool cuts_m = c.scheme.tile_m < p.m, cuts_n = c.scheme.tile_n<p.n, persists = c.scheme.stages> 1;
    const auto is_constant = [&](const Matrix& matrix, bool cut) {
      return persists && !cut && !matrix.pointers && p.distinct(matrix) == 1;
    };
    return {c.plan.tile, c.scheme.threads,         c.scheme.stages,         cuts_m,
            cuts_n,      is_constant(p.a, cuts_m), is_constant(p.b, cuts_n)};
  }

  static int resident(const Candidate& c, const Config& config) {
    const int registers = c.plan.registers + (config.stages > 1 ? 44 : 26);
    return c.gpu.resident_blocks(config.threads, config.shared_bytes(), registers);
  }

  std::optional<std::string> misfit(const Candidate& c) const override {
    if (resident(c, config_of(c)) == 0) return "a block needs more shared memory or registers than an SM has";
    return std::nullopt;
  }

  double time_us(const Candidate& c) const override {
    const Config config = config_of(c);
    const int warps = config.threads / warp_size;
    const Effort loads =
        c.plan.load_a * (config.constant_a ? 0 : 1) + c.plan.load_b * (config.constant_b ? 0 : 1);
    const double idling =
        1.0 * config.rounds() * config.threads / (config.tile.group * config.tile.multiply.threads());
    const int divisions = config.cuts_m + config.cuts_n + config.tile.batch_rank - 1;
    const Effort bookkeeping{.instructions = warps * (70.0 + 25 * divisions + 14 * config.rounds())};
    const Effort rest = c.plan.output + loads + bookkeeping;

    const double working = cycles_alone(c.plan.multiply * idling + rest, warps),
                 waiting = cycles_to_arrive(loads.l2_bytes, c.scheme.ahead_mb > 0);
    const bool persists = config.stages > 1;
    return gemm::estimate_us(
        {.tiles = static_cast<double>(tile_count(c.product, c.scheme)),
         .each = c.plan.multiply + rest,
         .cycles_in_flight =
             persists ? std::max(working, (working + waiting) / config.stages) : working + waiting,
         .resident = resident(c, config),
         .persistent = persists,
         .scatter = persists                      ? 1.05
                    : c.scheme.ahead_mb > near_mb ? 1.04
                                                  : 1},
        c.product, c.gpu);
  }

  Recipe launches(const Candidate& c) const override {
    const Config config = config_of(c);
    kernels::gemm_small::Args args = args_of(c.product, c.scheme);
    const unsigned tiles = args.tiling.tiles;
    args.admits_next = tiles <= static_cast<unsigned>(c.gpu.sm_count);
    const int blocks_per_sm = resident(c, config);
    const unsigned blocks =
        config.stages > 1 ? std::min<unsigned>(tiles, blocks_per_sm * c.gpu.sm_count) : tiles;
    return {{{.kernel = kernel_source("gemm/small.cuh", "gemm_small", config, config.threads, blocks_per_sm),
              .grid = {blocks, 1, 1},
              .threads = config.threads,
              .shared_bytes = config.shared_bytes(),
              .args = bytes_of(args)}}};
  }
};

}  // namespace

const Family& small_family() {
  static const Small family;
  return family;
}

}  // namespace shapetune::impl::gemm
