// Lists the prebuilt pairwise kernels, and lays out a block's shared memory. The commonest metrics have
// kernels to themselves; the others share a few, which keeps the build short.
#include "ops/pairwise/prebuilt/variants.h"

#include "ops/pairwise/families/lists.h"
#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {
namespace {

using kernels::Scalar;
using kernels::pairwise::builtin_metrics;
using kernels::pairwise::MetricSet;
using kernels::pairwise_prebuilt::max_threads;
using kernels::pairwise_prebuilt::quad;
using enum MetricKind;

constexpr MetricSet squares = set_of(sq_l2, cosine, correlation);
constexpr MetricSet other_plain = set_of(l1, dot, linf, hamming, min_plus, max_plus, hellinger, diff_sum);

constexpr PrebuiltConfig configs[] = {
    {Scalar::f32, set_of(l2), 8},
    {Scalar::f32, squares, 8},
    {Scalar::f32, set_of(l1), 8},
    {Scalar::f32, set_of(dot), 8},
    {Scalar::f32, set_of(l2), 4},
    {Scalar::f32, squares, 4},
    {Scalar::f32, other_plain, 4},
    {Scalar::f32, set_of(l2) | squares, 2},
    {Scalar::f32, builtin_metrics & ~(set_of(l2) | squares | other_plain), 2},
    {Scalar::f64, set_of(l2, l1, dot) | squares, 4},
    {Scalar::f64, builtin_metrics & ~(set_of(l2, l1, dot) | squares), 2}};

int min_blocks_of(const PrebuiltConfig& config) {
  return config.side == 8 || config.accumulator == Scalar::f64 ? 2 : 3;
}

}  // namespace

std::span<const PrebuiltConfig> prebuilt_configs() { return configs; }

std::optional<PrebuiltConfig> prebuilt_config(const Pairing& p, int side) {
  const Scalar accumulator = kernels::accumulator_of(scalar_of(p.input));
  if (p.metric.is_custom()) {
    const bool fits = side == 2 || (is_compact(p, side * side, 2) && (side == 4 || p.input != f64));
    return fits ? std::optional(PrebuiltConfig{accumulator, set_of(p.metric.kind), side}) : std::nullopt;
  }
  for (const PrebuiltConfig& config : configs) {
    if (config.accumulator == accumulator && config.side == side && holds(config.metrics, p.metric.kind))
      return config;
  }
  return std::nullopt;
}

int registers_of(const PrebuiltConfig& config) { return 256 / min_blocks_of(config) / 8 * 8; }

KernelSource source_of(const PrebuiltConfig& config) {
  return kernel_source("pairwise/prebuilt/kernel.cuh", "pairwise_prebuilt", config, max_threads,
                       min_blocks_of(config));
}

KernelSource merge_source(Scalar accumulator, bool of_runs) {
  return kernel_source("pairwise/prebuilt/merge.cuh", "pairwise_prebuilt_merge",
                       kernels::pairwise_prebuilt_merge::Config{accumulator, of_runs},
                       kernels::pairwise_nearest_merge::threads);
}

PrebuiltBlock block_of(const Pairing& p, const PrebuiltTile& tile) {
  const auto count = [](std::int64_t extent, int each) {
    return static_cast<unsigned>(std::min<std::int64_t>(ceil_div(extent, each), UINT32_MAX));
  };
  const std::int64_t depth = std::max<std::int64_t>(p.depth(), 1),
                     length = round_up(ceil_div(depth, tile.splits), tile.tile_k);
  PrebuiltBlock block{.grid = p.searches() ? search_grid(p, tile.tile_m(), tile.tile_n(), tile.splits)
                                           : Grid{count(p.m, tile.tile_m()), count(p.n, tile.tile_n()),
                                                  ceil_div(depth, length), length},
                      .quads_m = ceil_div(tile.tile_m(), quad)};
  block.quads = block.quads_m + ceil_div(tile.tile_n(), quad);
  block.pitch = (block.quads | 1) * quad;  // odd, so that neighbouring coordinates go to different banks
  block.staged_pitch = tile.tile_n();
  const int size = kernels::size_of(tile.config.accumulator);
  const int staged = tile.tile_m() * block.staged_pitch * total_words(p.metric.kind);
  block.lists_offset =
      round_up(std::max(tile.tile_k * block.pitch, staged) * size, kernels::pairwise::vector_bytes);
  block.shared_bytes =
      block.lists_offset + (p.searches() ? tile.tile_m() * ((2 * p.count + 1) * size + 4) : 0);
  return block;
}

}  // namespace shapetune::impl::pairwise
