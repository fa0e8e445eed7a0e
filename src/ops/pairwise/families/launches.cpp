// Splits a Pairing into what is compiled into a kernel and what is passed to it, and appends launches.
#include "ops/pairwise/families/launches.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/names.h"

namespace shapetune::impl::pairwise {
namespace {

constexpr std::int64_t max_fixed_k = 512;

kernels::pairwise_summarise::Team summarising_team(const Pairing& p) {
  // `a` and `b` are summed in the same order, so that equal rows get equal sums.
  const int width = std::min(access_width(p, slot_a, max_alignment), access_width(p, slot_b, max_alignment));
  const std::int64_t chunks = p.k / width, rows = p.entries() * (p.m + p.n);
  // Enough threads to fill a large card, and beyond that as few to a row as still read whole cache lines.
  // A short row takes fewer, since each lane pays for finding it.
  constexpr int threads = reference_sm_count * 768;
  const bool column_major = p.is_column_major(p.m > p.n ? slot_a : slot_b);
  const std::int64_t least = column_major ? 1 : std::min<std::int64_t>(ceil_div(p.k * p.input.bytes, 64), 8);
  const std::int64_t wanted = std::max(threads / rows, least);
  int lanes = power_of_two_for(std::min(wanted, ceil_div(chunks, 2)), 1024);
  if (lanes < 256) lanes = std::min(lanes, kernels::warp_size);
  return {width, lanes};
}

}  // namespace

kernels::pairwise::Layout layout_of(const Pairing& p) {
  kernels::pairwise::Layout layout{.batch = p.entries(),
                                   .m = p.m,
                                   .n = p.n,
                                   .k = p.k,
                                   .batch_extents = {},
                                   .batch_rank = p.batch.size(),
                                   .count = p.count,
                                   .largest = p.largest,
                                   .out = strides_of(p.places[slot_out]),
                                   .a = strides_of(p.places[slot_a]),
                                   .b = strides_of(p.places[slot_b]),
                                   .indices = strides_of(p.places[slot_indices]),
                                   .p = p.metric.p,
                                   .input = scalar_of(p.input),
                                   .output = scalar_of(p.output),
                                   .index_type = scalar_of(p.index),
                                   .metric = p.metric.kind};
  std::copy(p.batch.begin(), p.batch.end(), layout.batch_extents);
  return layout;
}

int access_width(const Pairing& p, int slot, int most) {
  const Placement& place = p.places[slot];
  if (place.column != 1) return 1;
  std::int64_t width = std::min(most, place.alignment / static_cast<int>(p.dtype(slot).bytes));
  width = std::gcd(std::gcd(width, p.columns(slot)), place.row);
  for (const std::int64_t stride : place.batch) width = std::gcd(width, stride);
  return static_cast<int>(width);
}

Spec spec_of(const Pairing& p, std::int64_t k) {
  const int fixed_k = k <= max_fixed_k ? static_cast<int>(k) : kernels::pairwise::not_fixed;
  const auto access = [&](int slot) -> kernels::pairwise::Access {
    const Placement& place = p.places[slot];
    return {.width = access_width(p, slot, max_alignment),
            .contiguous = place.column == 1,
            .packed = place.column == 1 && fixed_k > 0 && place.row == fixed_k,
            .column_major = p.is_column_major(slot)};
  };
  return {scalar_of(p.input), scalar_of(p.output), p.metric.kind, fixed_k,
          p.batch.size() > 1, access(slot_a),      access(slot_b)};
}

std::optional<Order> sequential_order(const Pairing& p) {
  return p.metric.is_custom() ? std::nullopt : std::optional(Order{});
}

void Launches::add_summaries(bool builtin, std::int64_t skipped) const {
  if (summary_of(pairing.metric.kind) == kernels::pairwise::SummaryKind::none) return;
  const kernels::pairwise_summarise::Team team = summarising_team(pairing);
  const std::int64_t groups =
      ceil_div(pairing.entries() * (pairing.m + pairing.n), team.threads() / team.lanes);
  // A pass that will probably only look costs as much as its blocks take to start.
  const bool may_skip = skipped != kernels::pairwise_summarise::none_skipped;
  const kernels::pairwise_summarise::Args args{
      layout_of(pairing), team, may_skip ? ceil_div(groups, 24 * reference_sm_count) : 1, skipped};
  lowering.recipe.workspace_bytes =
      std::max<std::size_t>(lowering.recipe.workspace_bytes, summary_bytes(pairing.metric.kind, args.layout));
  LaunchCost cost{ceil_div(groups, args.turns), team.threads(), team.shared_bytes(), 64, 150};
  if (!may_skip) {
    const double per_lane = static_cast<double>(pairing.k) / team.lanes;
    cost.slots += per_lane * 4 * f64_slots(gpu);
    cost.round_trips = 1 + per_lane / team.width / 8;
    cost.memory_bytes = pairing.bytes(slot_a) + pairing.bytes(slot_b);
  }
  if (builtin) {
    add(builtin_kernel("pairwise/builtin.cu", "pairwise_summarise_" + name_of(pairing.input)), cost, args);
  } else {
    add("summarise",
        kernels::pairwise_summarise::Config{args.layout.input, summary_of(pairing.metric.kind), team}, cost,
        args);
  }
}

std::int64_t reserve(Lowering& lowering, std::int64_t bytes) {
  const auto offset = round_up(static_cast<std::int64_t>(lowering.recipe.workspace_bytes), 256);
  lowering.recipe.workspace_bytes = offset + bytes;
  return offset;
}

void Launches::reserve_partials(double bytes, bool optional) const {
  if (lowering.require(!optional || bytes <= max_optional_workspace,
                       "its partial results would take more than 64 MiB")) {
    lowering.recipe.workspace_bytes += static_cast<std::size_t>(bytes);
  }
}

Args Launches::tiled_args(std::int64_t tile_m, std::int64_t tile_n, int skew) const {
  // A count that is cut short here is still too many blocks for a grid.
  const auto tiles = [](std::int64_t extent, std::int64_t tile) {
    return static_cast<unsigned>(std::min<std::int64_t>(ceil_div(extent, tile), UINT32_MAX));
  };
  return {layout_of(pairing), {tiles(pairing.m, tile_m), tiles(pairing.n + skew, tile_n), 1, 0}};
}

void Launches::spread_last_grid(const Grid& grid) const {
  const std::int64_t matrices = pairing.entries() * grid.splits;
  if (grid.tiles_m <= UINT16_MAX && matrices <= UINT16_MAX)
    lowering.recipe.launches.back().grid = {grid.tiles_n, grid.tiles_m, matrices};
}

std::int64_t Launches::blocks_of(const Grid& grid) const {
  return pairing.entries() * grid.tiles_m * grid.tiles_n * grid.splits;
}

}  // namespace shapetune::impl::pairwise
