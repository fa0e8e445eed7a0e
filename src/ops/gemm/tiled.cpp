// The family for products of any size: k streams through shared memory, and may be split among warps and
// blocks.
#include "gemm/tiled.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "core/arithmetic.h"
#include "core/scalars.h"
#include "gemm/parts.h"
#include "ops/gemm/geometry.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/rates.h"
#include "ops/gemm/tile_family.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::warp_size;
using kernels::gemm_tiled::Config;
using std::int64_t;

constexpr int most_threads = 512;
constexpr int64_t most_workspace = 32 << 20;
constexpr int64_t longest_part = 1 << 30;  // the kernel counts k in an int

DType sum_dtype(const Product& p) { return p.in == f64 ? f64 : f32; }
int64_t outputs_of(const Product& p) { return p.matrices() * p.m * p.n; }
int64_t part_k(const Product& p, const Scheme& scheme) {
  return round_up(ceil_div(p.k, scheme.parts), scheme.tile_k);
}
/// Fewer than asked for, where whole stages leave the last ones nothing.
int part_count(const Product& p, const Scheme& scheme) {
  return static_cast<int>(ceil_div(p.k, part_k(p, scheme)));
}

/// The product whose output the tiled kernel writes: under a split, one packed part in the workspace.
Product first_pass(Product p, const Scheme& scheme) {
  if (scheme.parts == 1) return p;
  p.out = sum_dtype(p);
  p.reads_c = false;
  p.c = {.row_stride = p.n, .column_stride = 1, .batch_strides = p.batch};
  int64_t stride = p.m * p.n;
  for (int dim = p.batch.size() - 1; dim >= 0; --dim) {
    p.c.batch_strides[dim] = stride;
    stride *= p.batch[dim];
  }
  p.c.alignment = alignment_of(static_cast<std::uint64_t>(stride) * p.out.bytes);
  return p;
}

Launch adding_parts(const Product& p, int parts) {
  namespace kernel = kernels::gemm_parts;
  const int lanes =
      std::clamp<int>(static_cast<int>(std::bit_floor(static_cast<unsigned>(parts))) / 4, 1, 32);
  const kernel::Args args{
      {geometry_of(p), scalar_of(p.in), scalar_of(p.out), p.reads_c ? 1 : 0}, parts, lanes};
  return {.kernel = builtin_kernel("gemm/builtin.cu", p.in == f64 ? "gemm_parts_f64" : "gemm_parts_f32"),
          .grid = {static_cast<unsigned>(ceil_div(outputs_of(p), kernel::threads / lanes)), 1, 1},
          .threads = kernel::threads,
          .shared_bytes = kernel::threads * static_cast<int>(sum_dtype(p).bytes),
          .args = bytes_of(args)};
}

/// Short pieces of long rows open a page of memory for little each.
double scatter_of(const kernels::gemm::Image& image) {
  return image.runs == kernels::gemm::Runs::lines && !image.transposed ? 1 + 20.0 / image.run_bytes() : 1;
}

std::set<int> tile_sides(int64_t extent, int64_t other) {
  const bool skinny = other <= 16;
  std::set<int> sides;
  for (const int most : {skinny ? 8 : 48, skinny ? 32 : 72, 128, skinny ? 256 : 128})
    sides.insert(even_tile(extent, most, 8));
  return sides;
}

/// No split, and where the tiles alone leave SMs idle, splits that give each one block or several.
std::set<int> part_counts(const Product& p, const Scheme& scheme, const GpuLimits& gpu) {
  std::set<int> counts{static_cast<int>(std::min<int64_t>(ceil_div(p.k, longest_part), 1024))};
  for (const int blocks : {gpu.sm_count, 4 * gpu.sm_count}) {
    const int64_t parts = std::min(blocks / tile_count(p, scheme), p.k / std::max(2 * scheme.tile_k, 256));
    if (parts > 1) counts.insert(static_cast<int>(parts));
  }
  return counts;
}

/// Adds the Schemes with this tile and multiply.
void add_pipelines(std::vector<Scheme>& all, const Product& p, Scheme scheme, const GpuLimits& gpu) {
  const kernels::gemm::Multiply multiply = multiply_of(p, scheme);
  if (multiply.threads() > most_threads) return;
  const int64_t bytes_per_k = (scheme.tile_m + (multiply.symmetric ? 0 : scheme.tile_n)) * p.in.bytes;
  std::set<std::pair<int, int>> slices_and_depths;
  for (const unsigned threads : {multiply.threads() <= warp_size ? 32 : 128, 128, 256, most_threads}) {
    const auto slices = static_cast<int>(std::bit_floor(std::max(threads / multiply.threads(), 1U)));
    const int multiple = std::max(8, slices * multiply.longest_step());
    for (const int64_t stage_bytes : {threads * 96, threads * 208}) {
      const int64_t most =
          std::max<int64_t>(std::bit_floor(static_cast<unsigned>(stage_bytes / bytes_per_k)), multiple);
      if (slices == 1 || multiple <= p.k)
        slices_and_depths.insert({slices, round_up(even_tile(p.k, most, multiple), multiple)});
    }
  }
  for (const auto& pair : slices_and_depths) {
    std::tie(scheme.slices, scheme.tile_k) = pair;
    for (const int parts : part_counts(p, scheme, gpu)) {
      scheme.parts = parts;
      // An image of the output pays only where the output is a fair share of the traffic.
      const bool may_stage = parts == 1 && p.k < 8 * int64_t{std::max(scheme.tile_m, scheme.tile_n)};
      for (scheme.staged = 0; scheme.staged <= (may_stage ? 1 : 0); ++scheme.staged) {
        const int64_t most_stages = std::min<int64_t>(4, part_k(p, scheme) / scheme.tile_k + 1);
        for (scheme.stages = 2; scheme.stages <= most_stages; ++scheme.stages) all.push_back(scheme);
      }
    }
  }
}

class Tiled : public TileFamily {
 public:
  std::string_view name() const override { return "tiled"; }

 private:
  std::span<const Parameter> parameters() const override {
    static constexpr std::array<Parameter, 10> all{{{"tile_m", &Scheme::tile_m, 1, 512},
                                                    {"tile_n", &Scheme::tile_n, 1, 512},
                                                    {"tile_k", &Scheme::tile_k, 8, 1 << 14},
                                                    {"unit", &Scheme::unit, 0, 3},
                                                    {"rows", &Scheme::rows, 1, 80},
                                                    {"columns", &Scheme::columns, 1, 80},
                                                    {"slices", &Scheme::slices, 1, most_threads},
                                                    {"parts", &Scheme::parts, 1, 1 << 14},
                                                    {"stages", &Scheme::stages, 2, 6},
                                                    {"staged", &Scheme::staged, 0, 1}}};
    return all;
  }

  std::vector<Scheme> schemes(const Product& p, const GpuLimits& gpu) const override {
    std::vector<Scheme> all;
    // A block to each matrix wastes most of it on the tiniest, and there is nothing to stream in a short k.
    if (p.k < 16 || (p.k < 256 && p.m * p.n < 256)) return all;
    for (const int rows : tile_sides(p.m, p.n)) {
      for (const int columns : tile_sides(p.n, p.m)) {
        for (const Scheme& scheme : with_multiplies(p, {{.tile_m = rows, .tile_n = columns}}, gpu)) {
          add_pipelines(all, p, scheme, gpu);
        }
      }
    }
    return all;
  }

  std::optional<std::string> scheme_objection(const Product& p, const Scheme& scheme) const override {
    const kernels::gemm::Multiply multiply = multiply_of(p, scheme);
    if (!std::has_single_bit(static_cast<unsigned>(scheme.slices))) return "slices must be a power of two";
    if (int64_t{multiply.threads()} * scheme.slices > most_threads)
      return "a block would have too many threads";
    if (scheme.tile_k % std::max(8, scheme.slices * multiply.longest_step()) != 0) {
      return "tile_k must give every slice whole steps";
    }
    if (part_k(p, scheme) > longest_part) return "k needs more parts";
    if (scheme.parts > 1 && outputs_of(p) > most_workspace / scheme.parts / sum_dtype(p).bytes) {
      return "the parts would take more than 32 MiB";
    }
    return std::nullopt;
  }

  TilePlan plan(const Product& p, const Scheme& scheme, const GpuLimits& gpu) const override {
    TilePlan plan = plan_tile(first_pass(p, scheme), scheme, gpu);
    plan.tile.multiply = multiply_of(p, scheme);  // it is the final output's type that says how exact to be
    return plan;
  }

  static Config config_of(const Candidate& c) {
    return {c.plan.tile, c.scheme.stages, c.scheme.slices, c.scheme.parts > 1};
  }

  static int resident(const Candidate& c, const Config& config) {
    return c.gpu.resident_blocks(config.threads(), config.shared_bytes(), c.plan.registers + 56);
  }

  std::optional<std::string> misfit(const Candidate& c) const override {
    if (resident(c, config_of(c)) == 0) return "a block needs more shared memory or registers than an SM has";
    return std::nullopt;
  }

  double time_us(const Candidate& c) const override {
    const Config config = config_of(c);
    const int warps = config.threads() / warp_size, parts = part_count(c.product, c.scheme);
    const auto turns = static_cast<double>(part_k(c.product, c.scheme)) / c.scheme.tile_k;
    const double idling = 1.0 * config.threads() / (config.slices * config.tile.multiply.threads());
    const Effort loads = c.plan.load_a + c.plan.load_b;
    const Effort turn = loads + c.plan.multiply * idling + Effort{.instructions = warps * 30.0};
    const double handed_over =
        (config.slices - 1.0) * config.tile.multiply.threads() * config.tile.sums_per_thread() / warp_size;
    const Effort ending = c.plan.output + Effort{.instructions = warps * 200 + 3 * handed_over,
                                                 .shared_cycles = 3 * handed_over};

    const double waiting = cycles_to_arrive(loads.l2_bytes);
    const double streaming = turns * std::max(cycles_alone(turn, warps) + 150, waiting / (config.stages - 1));
    const double first = gemm::estimate_us(
        {.tiles = static_cast<double>(tile_count(c.product, c.scheme)) * parts,
         .each = turn * turns + ending,
         .cycles_in_flight = waiting + streaming + cycles_alone(ending, std::max(warps / config.slices, 1)),
         .resident = resident(c, config),
         .scatter = std::max(scatter_of(config.tile.a), scatter_of(config.tile.b))},
        c.product, c.gpu);
    if (!config.split) return first;
    const auto bytes = static_cast<double>(outputs_of(c.product)) * parts * sum_dtype(c.product).bytes;
    return first + launch_us + cycles_to_arrive(2 * bytes / c.gpu.sm_count) / cycles_per_us;
  }

  Recipe launches(const Candidate& c) const override {
    const Product& p = c.product;
    const Config config = config_of(c);
    const int parts = part_count(p, c.scheme);
    const kernels::gemm_tiled::Args args{tiling_of(first_pass(p, c.scheme), c.scheme), part_k(p, c.scheme),
                                         outputs_of(p)};
    Recipe recipe{{{.kernel = kernel_source("gemm/tiled.cuh", "gemm_tiled", config, config.threads(),
                                            resident(c, config)),
                    .grid = {args.tiling.tiles, static_cast<unsigned>(parts), 1},
                    .threads = config.threads(),
                    .shared_bytes = config.shared_bytes(),
                    .args = bytes_of(args)}}};
    if (config.split) {
      recipe.launches.push_back(adding_parts(p, parts));
      recipe.workspace_bytes = static_cast<std::size_t>(outputs_of(p)) * parts * sum_dtype(p).bytes;
    }
    return recipe;
  }
};

}  // namespace

const Family& tiled_family() {
  static const Tiled family;
  return family;
}

}  // namespace shapetune::impl::gemm
