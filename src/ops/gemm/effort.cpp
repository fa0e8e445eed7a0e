// Turns efforts into times. The constants were fitted to an H100.
#include "ops/gemm/effort.h"

#include <algorithm>
#include <cmath>

#include "core/arithmetic.h"
#include "ops/gemm/rates.h"

namespace shapetune::impl::gemm {
namespace {

constexpr int schedulers = 4;
constexpr double cycles_between_instructions = 5;  // of one warp
constexpr double memory_latency = 1000;
constexpr double l2_latency = 600;
constexpr double cycles_to_start_a_block = 220;
constexpr double l2_bytes_per_cycle = 36;

/// Limits that are nearly reached together slow each other, so this is a little more than the largest.
double soft_maximum(std::initializer_list<double> limits) {
  double sum = 0;
  for (const double limit : limits) sum += limit * limit * limit * limit;
  return std::sqrt(std::sqrt(sum));
}

}  // namespace

double cycles_alone(const Effort& effort, int warps) {
  const double busy = std::min(warps, schedulers);
  return soft_maximum({effort.instructions * std::max(cycles_between_instructions / warps, 1 / busy),
                       effort.math_cycles * round_up(warps, schedulers) / warps, effort.shared_cycles});
}

double cycles_to_arrive(double bytes, bool from_l2) {
  return (from_l2 ? l2_latency : memory_latency) + bytes / l2_bytes_per_cycle;
}

double estimate_us(const Workload& workload, const Product& product, const GpuLimits& gpu) {
  const double tiles_per_sm = std::ceil(workload.tiles / gpu.sm_count);
  const Effort effort = workload.each * tiles_per_sm;
  const double waves = std::max(tiles_per_sm / workload.resident, 1.0);
  const double cycles =
      soft_maximum({memory_us(product, gpu) * cycles_per_us * workload.scatter,
                    workload.persistent ? 0 : tiles_per_sm * cycles_to_start_a_block,
                    effort.instructions / schedulers, effort.shared_cycles, 1.15 * effort.math_cycles,
                    effort.l2_bytes / l2_bytes_per_cycle, waves * workload.cycles_in_flight});
  // While the last tiles finish, the SMs run dry.
  const double tail = 0.3 * std::min(waves - 1, 1.0) * workload.cycles_in_flight;
  return launch_us + ((workload.persistent ? memory_latency : 0) + cycles + tail) / cycles_per_us;
}

}  // namespace shapetune::impl::gemm
