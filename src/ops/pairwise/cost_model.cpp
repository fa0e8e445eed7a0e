// The constants are an H100's. On other cards they only have to put Choices in a sensible order.
#include "ops/pairwise/cost_model.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/arithmetic.h"

namespace shapetune::impl::pairwise {
namespace {

constexpr int schedulers = 4;
constexpr double cycles_per_us = 1950;
constexpr double launch_us = 1;
constexpr double round_trip_us = 0.7;
constexpr double blocks_per_us_per_sm = 12;
constexpr double cached_bytes_per_us_per_sm = 60e3;

bool is_data_centre(const GpuLimits& gpu) { return gpu.arch == 80 || gpu.arch == 90 || gpu.arch == 100; }

double memory_bytes_per_us(const GpuLimits& gpu) { return gpu.sm_count * (is_data_centre(gpu) ? 23e3 : 9e3); }

/// The largest, and somewhat more where others come close to it, since overlap is never perfect.
double overlapped(std::initializer_list<double> times) {
  double sum = 0;
  for (const double time : times) sum += time * time * time * time;
  return std::sqrt(std::sqrt(sum));
}

}  // namespace

double time_us(const Load& load, const GpuLimits& gpu) {
  const int room = gpu.resident_blocks(load.threads, load.shared_bytes, load.registers);
  if (room == 0) return std::numeric_limits<double>::infinity();
  const auto per_sm = static_cast<double>(ceil_div(load.blocks, gpu.sm_count));
  const double resident = std::min<double>(room, per_sm), warps = ceil_div(load.threads, kernels::warp_size);

  // A scheduler idles while all its warps wait, which is rarer the more it has, and from the more blocks.
  const double busy = 1 - 0.2 / std::max(resident * warps / schedulers, 1.0) - 0.06 / resident;
  const double issue = std::ceil(per_sm * warps / schedulers) * load.slots / busy / cycles_per_us;
  const double waves = per_sm / resident;
  const double waiting =
      waves * (load.round_trips * round_trip_us + load.slots / cycles_per_us) - round_trip_us;
  // Memory idles for part of the first wave and of the last.
  const double memory = load.memory_bytes / memory_bytes_per_us(gpu) * (1 + 0.2 / waves);
  const double cache =
      load.cached_bytes / static_cast<double>(load.blocks) * per_sm / cached_bytes_per_us_per_sm;
  const double start = launch_us + round_trip_us + resident * load.first_bytes / cached_bytes_per_us_per_sm;
  return start + overlapped({issue, std::max(waiting, 0.0), per_sm / blocks_per_us_per_sm, memory, cache});
}

double f64_slots(const GpuLimits& gpu) { return is_data_centre(gpu) ? 2 : 64; }

Costs costs_of(const Pairing& p, const GpuLimits& gpu) {
  const double slots = p.input == f64 ? f64_slots(gpu) : 1;
  const double preparing = kernels::pairwise::prepares(p.metric.kind) ? 12 * slots : 0;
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
