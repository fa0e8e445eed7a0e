// Says which units can take a product, and how a tile is best dealt out to threads or warps.
#include "ops/gemm/tiling/params.h"

#include <algorithm>
#include <array>
#include <limits>

#include "core/arithmetic.h"
#include "ops/gemm/cost_model.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::gemm::SmemLayout;
using kernels::gemm::Unit;
using kernels::gemm::WorkerGrid;

constexpr int most_accumulator_registers = 128;
constexpr int most_fma_side = 10;
constexpr int most_tensor_side = 80;

int accumulator_registers(const Product& p, const WorkerGrid& workers) {
  return workers.rows * workers.columns / workers.lanes() *
         (p.in == f64 || workers.unit == Unit::tensor_f64 ? 2 : 1);
}

/// About how many cycles of shared memory a thread's `count` values take, for each k.
double fma_read_cycles(const Product& p, const Lines& lines, bool along_k, int count) {
  const int size = static_cast<int>(p.in.bytes);
  int bytes = alignment_of(static_cast<std::uint64_t>(lines.count > 1 ? lines.stride : lines.width) * size);
  if (!along_k) bytes = std::min(bytes, SmemLayout::lowest_bit(count) * size);
  return count * static_cast<double>(size) / std::min(bytes, 8) * (bytes == 16 ? 1 : 1.2);
}

/// Of all the workers, in rough cycles for each k.
double waste(const Product& p, const WorkerGrid& workers) {
  const double sums = workers.rows * workers.columns * (workers.symmetric ? 0.65 : 1);
  if (workers.unit != Unit::fma) {
    const int read = workers.rows + (workers.symmetric ? 0 : workers.columns);
    return workers.count() * (sums / (workers.unit == Unit::tensor_f64 ? 8 : 24) + read);
  }
  const Lines a = p.lines_a(), b = p.lines_b();
  return workers.count() * (sums / 3 + fma_read_cycles(p, a, !a.transposed, workers.rows) +
                            fma_read_cycles(p, b, b.transposed || p.n == 1, workers.columns));
}

void add_worker_grids(std::vector<TileParams>& all, const Product& p, TileParams params, bool sideways) {
  const bool fma = params.unit == static_cast<int>(Unit::fma);
  const int tensor_columns = sideways ? 16 : 8;
  const int row_step = fma ? 1 : 16, column_step = fma ? 1 : tensor_columns;
  const int most = fma ? most_fma_side : most_tensor_side;
  constexpr std::array register_classes{4, 10, 20, 40, 64, 100};
  std::array<TileParams, register_classes.size()> best;
  std::array<double, register_classes.size()> least;
  least.fill(std::numeric_limits<double>::infinity());

  for (params.rows = sideways ? 8 : row_step;
       params.rows <= std::min(most, round_up(params.tile_m, fma ? 2 : 16)); params.rows += row_step) {
    for (params.columns = column_step;
         params.columns <= std::min(most, round_up(params.tile_n, fma ? 2 : column_step));
         params.columns += column_step) {
      const WorkerGrid workers = worker_grid(p, params);
      const auto size =
          static_cast<std::size_t>(std::lower_bound(register_classes.begin(), register_classes.end(),
                                                    accumulator_registers(p, workers)) -
                                   register_classes.begin());
      if (size == register_classes.size() || waste(p, workers) >= least[size]) continue;
      least[size] = waste(p, workers);
      best[size] = params;
    }
  }
  // More registers must buy something, and a much more wasteful share cannot make up for it with more
  // threads.
  const double lowest = *std::min_element(least.begin(), least.end());
  double smaller = std::numeric_limits<double>::infinity();
  for (std::size_t size = 0; size < best.size(); ++size) {
    const double tolerated = lowest * (p.k <= 16 ? 4 : 2.5);
    if (least[size] < 0.97 * smaller && least[size] <= tolerated) all.push_back(best[size]);
    smaller = std::min(smaller, least[size]);
  }
}

}  // namespace

WorkerGrid worker_grid(const Product& p, const TileShape& params) {
  WorkerGrid workers{.unit = static_cast<Unit>(params.unit),
                     .rows = params.rows,
                     .columns = params.columns,
                     .down = ceil_div(params.tile_m, params.rows),
                     .across = ceil_div(params.tile_n, params.columns)};
  const bool mirrors = workers.unit == Unit::fma
                           ? params.rows == params.columns
                           : workers.count() == 1 && params.columns <= params.rows && !workers.is_sideways();
  // Mirrored sums are written one by one, which a short k does not repay.
  workers.symmetric = mirrors && p.k >= 16 && params.tile_m == p.m && params.tile_n == p.n && p.is_gram();
  // The bias of truncation grows with k, and must stay below the rounding that the result has anyway.
  const bool truncates = workers.unit == Unit::tensor_half || workers.unit == Unit::tensor_tf32;
  workers.two_level = truncates && p.k / params.split_k > (p.in.bytes < p.out.bytes ? 64 : 8192);
  return workers;
}

bool can_use(Unit unit, const Product& p, const GpuLimits& gpu) {
  switch (unit) {
    case Unit::fma: return true;
    case Unit::tensor_half: return p.in == f16 || (p.in == bf16 && gpu.arch >= 80);
    case Unit::tensor_tf32: return p.precision == Precision::tf32 && gpu.arch >= 80;
    case Unit::tensor_f64:
      // Where it is as fast as f32 arithmetic it takes f32 too, in far fewer instructions.
      return gpu.arch >= 80 &&
             (p.in == f64 || (p.in == f32 && hardware::multiply_adds_per_cycle(Work::Unit::tensor_f64, gpu) >=
                                                 hardware::multiply_adds_per_cycle(Work::Unit::f32, gpu)));
  }
  return false;
}

std::optional<Order> order_of(const Product& p, const TileShape& params) {
  if (params.slices > 1 || params.split_k > 1) return std::nullopt;
  return Order{params.unit, worker_grid(p, params).two_level};
}

const char* why_invalid_tile(const Product& p, const TileShape& params, const GpuLimits& gpu) {
  if (p.k == 0) return "there is no product, only a scaling of the output";
  if (params.tile_m > p.m || params.tile_n > p.n) return "the tile is larger than the output";
  const WorkerGrid workers = worker_grid(p, params);
  if (!can_use(workers.unit, p, gpu)) return "that unit cannot take these types on this GPU";
  if (workers.unit != Unit::fma &&
      (params.rows % 8 != 0 || params.columns % (workers.is_sideways() ? 16 : 8) != 0)) {
    return "tensor cores take one side in sixteens and the other in eights";
  }
  if (accumulator_registers(p, workers) > most_accumulator_registers)
    return "the sums do not fit in registers";

  // A looser bound than the true one, which also keeps every offset within an int.
  const double depth = params.tile_k > 0 ? params.tile_k : static_cast<double>(p.k);
  const double inputs = std::max(params.tile_m, params.tile_n) * depth * p.in.bytes;
  const double outputs = 1.0 * params.tile_m * params.tile_n * p.out.bytes;
  if (inputs > gpu.shared_bytes_per_block ||
      static_cast<double>(params.group * heads_of(p, params)) * std::max(inputs, outputs) >
          16.0 * gpu.shared_bytes_per_block) {
    return "the tile does not fit in shared memory";
  }
  return nullptr;
}

bool is_promising(Unit unit, const Product& p, std::int64_t tile_m, std::int64_t tile_n,
                  const GpuLimits& gpu) {
  if (!can_use(unit, p, gpu)) return false;
  const bool suits_tensor_cores = std::min({tile_m, tile_n, p.k}) > 12;
  if (unit == Unit::fma) return !(suits_tensor_cores && can_use(Unit::tensor_half, p, gpu));
  if (unit == Unit::tensor_f64 && p.in == f32)
    return suits_tensor_cores && !can_use(Unit::tensor_tf32, p, gpu);
  return tile_m * tile_n >= 12;
}

std::vector<TileParams> with_worker_grids(const Product& p, const TileParams& params, const GpuLimits& gpu) {
  std::vector<TileParams> all;
  for (const Unit unit : {Unit::tensor_half, Unit::tensor_tf32, Unit::tensor_f64, Unit::fma}) {
    if (!is_promising(unit, p, params.tile_m, params.tile_n, gpu)) continue;
    TileParams with_unit = params;
    with_unit.unit = static_cast<int>(unit);
    add_worker_grids(all, p, with_unit, false);
    // Only f64 is slow enough that less padding repays writing the sums one by one.
    const int m = params.tile_m, n = params.tile_n;
    const bool pads_less = round_up(m, 8) * round_up(n, 16) < round_up(m, 16) * round_up(n, 8);
    if (unit == Unit::tensor_f64 && pads_less) add_worker_grids(all, p, with_unit, true);
  }
  return all;
}

}  // namespace shapetune::impl::gemm
