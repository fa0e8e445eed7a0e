// Checks parameters and limits, ranks candidates, and adds the first pass that some metrics need.
#include "ops/pairwise/family.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/names.h"
#include "pairwise/summarise.h"

namespace shapetune::impl::pairwise {
namespace {

constexpr double max_optional_workspace = 64 << 20;

kernels::pairwise_summarise::Config summarise_config(const Pairing& p) {
  // `a` and `b` are summed in the same order, so that equal rows get equal sums.
  const int width = std::min(access_width(p, slot_a, max_alignment), access_width(p, slot_b, max_alignment));
  const std::int64_t chunks = p.k / width, rows = p.entries() * (p.m + p.n);
  // Enough threads to fill a large card, and beyond that as few to a row as still read whole cache lines.
  constexpr int threads = reference_sm_count * 768;
  const bool column_major = p.is_column_major(p.m > p.n ? slot_a : slot_b);
  const std::int64_t wanted = std::max<std::int64_t>(threads / rows, column_major ? 1 : 8);
  int lanes = power_of_two_for(std::min(wanted, ceil_div(chunks, 2)), 1024);
  if (lanes < 256) lanes = std::min(lanes, kernels::warp_size);
  return {scalar_of(p.input), summary_of(p.metric.kind), width, lanes};
}

}  // namespace

int power_of_two_for(std::int64_t value, int most) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp<std::int64_t>(value, 1, most))));
}

bool Draft::require(bool condition, std::string_view otherwise) {
  if (!condition && !objection) objection = otherwise;
  return condition;
}

void Draft::launch(KernelSource kernel, const Load& load, std::vector<std::byte> args) {
  require(load.blocks <= INT32_MAX, "it needs more blocks than a grid has");
  require(gpu.resident_blocks(load.threads, load.shared_bytes, load.registers) > 0,
          "a block needs more threads, registers or shared memory than an SM has");
  us += time_us(load, gpu);
  recipe.launches.push_back({std::move(kernel),
                             {static_cast<unsigned>(load.blocks), 1, 1},
                             load.threads,
                             load.shared_bytes,
                             std::move(args)});
}

void Draft::summarise(bool builtin) {
  const Args args{layout_of(pairing), {}};
  recipe.workspace_bytes = summary_bytes(pairing.metric.kind, args.layout);
  if (recipe.workspace_bytes == 0) return;
  const auto config =
      builtin ? kernels::pairwise_summarise::builtin(args.layout.input) : summarise_config(pairing);
  const double per_lane = static_cast<double>(pairing.k) / config.lanes;
  const Load load{
      .blocks = ceil_div(pairing.entries() * (pairing.m + pairing.n), config.threads() / config.lanes),
      .threads = config.threads(),
      .shared_bytes = config.shared_bytes(),
      .registers = 64,
      .slots = 150 + per_lane * 4 * f64_slots(gpu),
      .round_trips = 1 + per_lane / config.width / 8,
      .memory_bytes = pairing.bytes(slot_a) + pairing.bytes(slot_b)};
  if (builtin) {
    launch(builtin_kernel("pairwise/builtin.cu", "pairwise_summarise_" + name_of(pairing.input)), load,
           bytes_of(args));
  } else {
    launch("summarise", config, load, args);
  }
}

void Draft::reserve_partials(double bytes, bool optional) {
  if (require(!optional || bytes <= max_optional_workspace,
              "its partial results would take more than 64 MiB")) {
    recipe.workspace_bytes += static_cast<std::size_t>(bytes);
  }
}

Args Draft::tiled_args(std::int64_t tile_m, std::int64_t tile_n) const {
  // A count that is cut short here is still too many blocks for `launch`.
  const auto tiles = [](std::int64_t extent, std::int64_t tile) {
    return static_cast<unsigned>(std::min<std::int64_t>(ceil_div(extent, tile), UINT32_MAX));
  };
  return {layout_of(pairing), {tiles(pairing.m, tile_m), tiles(pairing.n, tile_n), 1, 0}};
}

std::int64_t Draft::blocks_of(const Grid& grid) const {
  return pairing.entries() * grid.tiles_m * grid.tiles_n * grid.splits;
}

void Draft::unfold(const Grid& grid) {
  constexpr std::int64_t most = 65535;
  const std::int64_t matrices = pairing.entries() * grid.splits;
  if (grid.tiles_m > most || matrices > most) return;
  recipe.launches.back().grid = {grid.tiles_n, grid.tiles_m, static_cast<unsigned>(matrices)};
}

Draft PairwiseFamily::drafted(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const {
  Draft result(problem.as<Pairing>(), gpu);
  if (const char* reason = unsuited(result.pairing)) result.objection = reason;
  for (const Parameter& parameter : parameters_) {
    const int value = choice[parameter.name];
    const bool in_range = value >= parameter.least && value <= parameter.most;
    if (in_range && (!parameter.power_of_two || std::has_single_bit(static_cast<unsigned>(value)))) continue;
    result.require(
        false, fmt::format("{} must be {}from {} to {}", parameter.name,
                           parameter.power_of_two ? "a power of two " : "", parameter.least, parameter.most));
  }
  result.require(choice.params.size() == parameters_.size(), "it has a parameter that the family does not");
  if (!result.objection) draft(result, choice);
  return result;
}

std::vector<Choice> PairwiseFamily::choices(const Problem& problem, const GpuLimits& gpu) const {
  const auto& pairing = problem.as<Pairing>();
  if (unsuited(pairing) != nullptr) return {};
  std::set<std::pair<double, Choice>> ranked;
  for (const Values& values : candidates(pairing, gpu)) {
    Choice choice{std::string(name_), {}};
    for (std::size_t i = 0; i < values.size(); ++i) choice.params.emplace(parameters_[i].name, values[i]);
    const Draft result = drafted(problem, choice, gpu);
    if (!result.objection) ranked.emplace(result.us, std::move(choice));
  }
  std::vector<Choice> best;
  for (auto next = ranked.begin(); next != ranked.end() && best.size() < most_choices_; ++next)
    best.push_back(next->second);
  return best;
}

std::optional<std::string> PairwiseFamily::objection(const Problem& problem, const Choice& choice,
                                                     const GpuLimits& gpu) const {
  return drafted(problem, choice, gpu).objection;
}

double PairwiseFamily::estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const {
  return drafted(problem, choice, gpu).us;
}

Recipe PairwiseFamily::recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const {
  Draft result = drafted(problem, choice, gpu);
  for (Launch& launch : result.recipe.launches) launch.kernel.prelude = result.pairing.metric.prelude();
  return std::move(result.recipe);
}

}  // namespace shapetune::impl::pairwise
