// Times launches on the hardware model. The efficiencies were fitted to an H100.
#include "ops/pairwise/cost_model.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/arithmetic.h"

namespace shapetune::impl::pairwise {
namespace {

using namespace hardware;

constexpr double round_trip_us =
    1.2 * memory_latency_cycles / cycles_per_us;  // with the barrier that follows
constexpr double blocks_per_us_per_sm = 12;
constexpr double l2_bytes_per_us = l2_bytes_per_cycle * cycles_per_us;

}  // namespace

double time_us(const LaunchCost& cost, const GpuLimits& gpu) {
  const int room = gpu.resident_blocks(cost.threads, cost.shared_bytes, cost.registers);
  if (room == 0) return std::numeric_limits<double>::infinity();
  const auto per_sm = static_cast<double>(ceil_div(cost.blocks, gpu.sm_count));
  const double resident = std::min<double>(room, per_sm), warps = ceil_div(cost.threads, kernels::warp_size);

  // A scheduler idles while all its warps wait, which is rarer the more it has, and from the more blocks.
  const double busy = 1 - 0.2 / std::max(resident * warps / schedulers, 1.0) - 0.06 / resident;
  const double issue = std::ceil(per_sm * warps / schedulers) * cost.slots / busy / cycles_per_us;
  const double waves = per_sm / resident;
  const double waiting =
      waves * (cost.round_trips * round_trip_us + cost.slots / cycles_per_us) - round_trip_us;
  // Memory idles for part of the first wave and of the last.
  const double memory = memory_us(cost.memory_bytes, gpu) * (1 + 0.2 / waves);
  const double cache = cost.cached_bytes / static_cast<double>(cost.blocks) * per_sm / l2_bytes_per_us;
  const double start = launch_us + round_trip_us + resident * cost.first_bytes / l2_bytes_per_us;
  return start + overlapped({issue, std::max(waiting, 0.0), per_sm / blocks_per_us_per_sm, memory, cache});
}

double f64_slots(const GpuLimits& gpu) {
  return multiply_adds_per_cycle(Work::Unit::f32, gpu) / multiply_adds_per_cycle(Work::Unit::f64, gpu);
}

MetricCosts costs_of(const Pairing& p, const GpuLimits& gpu) {
  const double slots = p.input == f64 ? f64_slots(gpu) : 1;
  const double preparing = (normalises(p.metric.kind) ? 24 : prepares(p.metric.kind) ? 12 : 0) * slots;
  return {p.metric.map_cost() * slots, p.metric.finish_cost() * slots * (p.input == f64 ? 2 : 1),
          preparing + (p.input.bytes == 2 ? 1.5 : 0), p.depth() > 0 ? p.bytes(slot_a) + p.bytes(slot_b) : 0,
          p.bytes(slot_out) + (p.searches() ? p.bytes(slot_indices) : 0)};
}

int registers_for(const Pairing& p, int rows, int columns) {
  const int words = kernels::pairwise::total_words(p.metric.kind) * (p.input == f64 ? 2 : 1);
  // With less than a vector for each row and each column, ptxas gives up reusing operands, and then spills.
  const int scratch = p.metric.map_cost() > 4 ? 40 : 18;
  return std::max(rows * columns * words + 4 * (rows + columns) + scratch, 48);
}

bool is_compact(const Pairing& p, int pairs, int coordinates) {
  constexpr int most_instructions = 1100;
  const int cost = p.metric.map_cost() * (p.input == f64 && p.metric.map_cost() > 4 ? 3 : 1);
  return pairs == 1 || pairs * coordinates * cost <= most_instructions;
}

}  // namespace shapetune::impl::pairwise
