// Says which units can take a product, and how a tile is best dealt out to threads or warps.
#include "ops/gemm/scheme.h"

#include <algorithm>
#include <array>
#include <limits>

#include "core/arithmetic.h"
#include "ops/gemm/rates.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::gemm::Image;
using kernels::gemm::Multiply;
using kernels::gemm::Unit;

constexpr int most_sum_registers = 128;
constexpr int most_fma_side = 10;
constexpr int most_tensor_side = 80;

bool can_use(Unit unit, const Product& p, const GpuLimits& gpu) {
  const Rates rates = rates_of(gpu);
  switch (unit) {
    case Unit::fma: return true;
    case Unit::tensor_half: return p.in == f16 || (p.in == bf16 && gpu.arch >= 80);
    case Unit::tensor_tf32: return p.precision == Precision::tf32 && gpu.arch >= 80;
    case Unit::tensor_f64:
      // Where it is as fast as f32 arithmetic it takes f32 too, in far fewer instructions.
      return gpu.arch >= 80 && (p.in == f64 || (p.in == f32 && rates.tensor_f64 >= rates.f32));
  }
  return false;
}

int sum_registers(const Product& p, const Multiply& multiply) {
  return multiply.rows * multiply.columns / multiply.lanes() *
         (p.in == f64 || multiply.unit == Unit::tensor_f64 ? 2 : 1);
}

/// About how many cycles of shared memory a thread's `count` values take, for each k.
double fma_read_cycles(const Product& p, const Lines& lines, bool along_k, int count) {
  const int size = static_cast<int>(p.in.bytes);
  int bytes = alignment_of(static_cast<std::uint64_t>(lines.count > 1 ? lines.stride : lines.width) * size);
  if (!along_k) bytes = std::min(bytes, Image::lowest_bit(count) * size);
  return count * static_cast<double>(size) / std::min(bytes, 8) * (bytes == 16 ? 1 : 1.2);
}

/// Of all the workers, in rough cycles for each k.
double waste(const Product& p, const Multiply& multiply) {
  const double sums = multiply.rows * multiply.columns * (multiply.symmetric ? 0.65 : 1);
  if (multiply.unit != Unit::fma) {
    const int read = multiply.rows + (multiply.symmetric ? 0 : multiply.columns);
    return multiply.workers() * (sums / (multiply.unit == Unit::tensor_f64 ? 8 : 24) + read);
  }
  const Lines a = p.lines_a(), b = p.lines_b();
  return multiply.workers() * (sums / 3 + fma_read_cycles(p, a, !a.transposed, multiply.rows) +
                               fma_read_cycles(p, b, b.transposed || p.n == 1, multiply.columns));
}

void add_multiplies(std::vector<Scheme>& schemes, const Product& p, Scheme scheme, bool sideways) {
  const bool fma = scheme.unit == static_cast<int>(Unit::fma);
  const int tensor_columns = sideways ? 16 : 8;
  const int row_step = fma ? 1 : 16, column_step = fma ? 1 : tensor_columns;
  const int most = fma ? most_fma_side : most_tensor_side;
  constexpr std::array register_classes{4, 10, 20, 40, 64, 100};
  std::array<Scheme, register_classes.size()> best;
  std::array<double, register_classes.size()> least;
  least.fill(std::numeric_limits<double>::infinity());

  for (scheme.rows = sideways ? 8 : row_step;
       scheme.rows <= std::min(most, round_up(scheme.tile_m, fma ? 2 : 16)); scheme.rows += row_step) {
    for (scheme.columns = column_step;
         scheme.columns <= std::min(most, round_up(scheme.tile_n, fma ? 2 : column_step));
         scheme.columns += column_step) {
      const Multiply multiply = multiply_of(p, scheme);
      const auto size = static_cast<std::size_t>(
          std::lower_bound(register_classes.begin(), register_classes.end(), sum_registers(p, multiply)) -
          register_classes.begin());
      if (size == register_classes.size() || waste(p, multiply) >= least[size]) continue;
      least[size] = waste(p, multiply);
      best[size] = scheme;
    }
  }
  // More registers must buy something, and a much more wasteful share cannot make up for it with more
  // threads.
  const double lowest = *std::min_element(least.begin(), least.end());
  double smaller = std::numeric_limits<double>::infinity();
  for (std::size_t size = 0; size < best.size(); ++size) {
    const double tolerated = lowest * (p.k <= 16 ? 4 : 2.5);
    if (least[size] < 0.97 * smaller && least[size] <= tolerated) schemes.push_back(best[size]);
    smaller = std::min(smaller, least[size]);
  }
}

}  // namespace

Multiply multiply_of(const Product& p, const TileScheme& scheme) {
  Multiply multiply{.unit = static_cast<Unit>(scheme.unit),
                    .rows = scheme.rows,
                    .columns = scheme.columns,
                    .down = ceil_div(scheme.tile_m, scheme.rows),
                    .across = ceil_div(scheme.tile_n, scheme.columns)};
  const bool mirrors =
      multiply.unit == Unit::fma
          ? scheme.rows == scheme.columns
          : multiply.workers() == 1 && scheme.columns <= scheme.rows && !multiply.is_sideways();
  // Mirrored sums are written one by one, which a short k does not repay.
  multiply.symmetric = mirrors && p.k >= 16 && scheme.tile_m == p.m && scheme.tile_n == p.n && p.is_gram();
  // The bias of truncation grows with k, and must stay below the rounding that the result has anyway.
  const bool truncates = multiply.unit == Unit::tensor_half || multiply.unit == Unit::tensor_tf32;
  multiply.drains = truncates && p.k / scheme.parts > (p.in.bytes < p.out.bytes ? 64 : 8192);
  return multiply;
}

std::optional<std::string> tile_objection(const Product& p, const TileScheme& scheme, const GpuLimits& gpu) {
  if (p.k == 0) return "there is no product, only a scaling of the output";
  if (scheme.tile_m > p.m || scheme.tile_n > p.n) return "the tile is larger than the output";
  const Multiply multiply = multiply_of(p, scheme);
  if (!can_use(multiply.unit, p, gpu)) return "that unit cannot take these types on this GPU";
  if (multiply.unit != Unit::fma &&
      (scheme.rows % 8 != 0 || scheme.columns % (multiply.is_sideways() ? 16 : 8) != 0)) {
    return "tensor cores take one side in sixteens and the other in eights";
  }
  if (sum_registers(p, multiply) > most_sum_registers) return "the sums do not fit in registers";

  // A looser bound than the true one, which also keeps every offset within an int.
  const double depth = scheme.tile_k > 0 ? scheme.tile_k : static_cast<double>(p.k);
  const double inputs = std::max(scheme.tile_m, scheme.tile_n) * depth * p.in.bytes;
  const double outputs = 1.0 * scheme.tile_m * scheme.tile_n * p.out.bytes;
  if (inputs > gpu.shared_bytes_per_block ||
      scheme.group * std::max(inputs, outputs) > 16.0 * gpu.shared_bytes_per_block) {
    return "the tile does not fit in shared memory";
  }
  return std::nullopt;
}

std::vector<Scheme> with_multiplies(const Product& p, const Scheme& scheme, const GpuLimits& gpu) {
  const bool fills_pieces = scheme.tile_m * scheme.tile_n >= 12;
  const bool suits_tensor_cores = std::min<std::int64_t>({scheme.tile_m, scheme.tile_n, p.k}) > 12;
  std::vector<Scheme> schemes;
  for (const Unit unit : {Unit::tensor_half, Unit::tensor_tf32, Unit::tensor_f64, Unit::fma}) {
    if (!can_use(unit, p, gpu) || (unit != Unit::fma && !fills_pieces)) continue;
    if (unit == Unit::tensor_f64 && p.in == f32 && (!suits_tensor_cores || !schemes.empty())) continue;
    if (unit == Unit::fma && p.in.bytes == 2 && suits_tensor_cores && !schemes.empty()) continue;
    Scheme with_unit = scheme;
    with_unit.unit = static_cast<int>(unit);
    add_multiplies(schemes, p, with_unit, false);
    // Only f64 is slow enough that less padding repays writing the sums one by one.
    const int m = scheme.tile_m, n = scheme.tile_n;
    const bool pads_less = round_up(m, 8) * round_up(n, 16) < round_up(m, 16) * round_up(n, 8);
    if (unit == Unit::tensor_f64 && pads_less) add_multiplies(schemes, p, with_unit, true);
  }
  return schemes;
}

int even_tile(std::int64_t extent, std::int64_t most, int multiple) {
  const std::int64_t tile =
      round_up(ceil_div(extent, ceil_div(extent, std::max<std::int64_t>(most, 1))), multiple);
  return static_cast<int>(std::min(tile, extent));
}

}  // namespace shapetune::impl::gemm
