// Lays a complex tile out in shared memory, by counting the bank conflicts of a warp's accesses.
#include "ops/gemm/complex/tile.h"

#include <algorithm>
#include <array>

#include "core/arithmetic.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::SmallDivisor;
using kernels::gemm_complex::Panel;

constexpr int bank_bytes = 128;  // of all the banks together

/// The element that each lane of the first warp takes first.
struct LaneElement {
  int matrix, row, column;
};
using WarpAccess = std::array<LaneElement, warp_size>;

WarpAccess first_access(const ComplexParams& t, int slot) {
  WarpAccess access;
  for (int lane = 0; lane < warp_size; ++lane) {
    if (t.mma != 0) {
      access.at(lane) = {0, std::min(lane / 4, (slot == slot_b ? t.tile_n : t.tile_m) - 1),
                         lane % 4 * (slot == slot_out ? 2 : 1)};
      continue;
    }
    const int across = lane % t.across(), down = lane / t.across() % t.down();
    access.at(lane) = {std::min(lane / t.across() / t.down(), t.group - 1), slot == slot_b ? across : down,
                       slot == slot_out ? across : 0};
  }
  return access;
}

/// The lanes that fill the banks once are served together.
int access_cycles(const Panel& panel, const WarpAccess& access, int element_bytes) {
  const int banks = bank_bytes / element_bytes;
  int cycles = 0;
  for (int first = 0; first < warp_size; first += banks) {
    std::array<int, bank_bytes / 8> seen{}, depth{};
    for (int lane = 0; lane < banks; ++lane) {
      const auto [matrix, row, column] = access[first + lane];
      seen[lane] = panel.at(matrix, row, column);
      if (std::find(seen.begin(), seen.begin() + lane, seen[lane]) == seen.begin() + lane)
        ++depth[seen[lane] & (banks - 1)];
    }
    cycles += std::ranges::max(depth);
  }
  return cycles;
}

int elements_of(const Panel& panel) {
  return std::max(panel.matrices * panel.matrix_pitch, panel.lines.value * panel.line_pitch);
}

/// An operand, and the rows and columns that a tile takes of it.
struct OperandTile {
  Matrix matrix;
  std::int64_t all_rows, all_columns;
  int rows, columns;
  double accesses;  // by warps, in one tile
};

Panel best_panel(const Product& p, const ComplexParams& t, int slot, const OperandTile& operand) {
  const Matrix& matrix = operand.matrix;
  const Lines all = lines_of(matrix, operand.all_rows, operand.all_columns);
  const int width = all.transposed ? operand.rows : operand.columns;
  const int lines = all.transposed ? operand.columns : operand.rows, size = width * lines;
  const int last = p.batch.size() - 1, element_bytes = static_cast<int>(p.out.bytes);
  const std::int64_t stride = matrix.batch_strides[last];
  const int matrices = stride == 0 ? 1 : t.group;
  const bool is_range = !matrix.pointers && all.step == 1 && width == all.width &&
                        (all.stride == width || all.count == 1) && (matrices == 1 || stride == size);

  // Two elements of c64 move at once if every pair is aligned, in both memories.
  bool has_pairs = element_bytes == 8 && matrix.alignment == 16 && all.step == 1 &&
                   std::all_of(matrix.batch_strides.begin(), matrix.batch_strides.end() - 1,
                               [](std::int64_t outer) { return outer % 2 == 0; });
  if (is_range) {
    has_pairs &=
        (t.group >= p.batch[last] || stride * t.group % 2 == 0) && (lines == all.count || size % 2 == 0);
  } else {
    has_pairs &= (stride | all.stride | all.width | width) % 2 == 0;
  }

  const WarpAccess access = first_access(t, slot);
  const int matrix_pads = matrices > 1 && access.back().matrix > 0 ? bank_bytes / element_bytes : 1;
  Panel best{};
  double least = HUGE_VAL;
  for (int line_pad = 0; line_pad <= (lines == 1 ? 0 : t.mma != 0 ? 7 : 2); ++line_pad) {
    for (int matrix_pad = 0; matrix_pad < matrix_pads; ++matrix_pad) {
      const int line_pitch = width + line_pad,
                matrix_pitch = matrices == 1 ? 0 : lines * line_pitch + matrix_pad;
      const bool keeps_pairs = line_pad == 0 && is_range ? matrix_pad == 0 || (size | matrix_pitch) % 2 == 0
                                                         : (width | line_pitch | matrix_pitch) % 2 == 0;
      const Panel panel{.width = SmallDivisor::of(width),
                        .lines = SmallDivisor::of(lines),
                        .matrices = matrices,
                        .line_pitch = line_pitch,
                        .matrix_pitch = matrix_pitch,
                        .transposed = all.transposed,
                        .is_range = is_range,
                        .vector = has_pairs && keeps_pairs ? 2 : 1,
                        .pointers = matrix.pointers};
      if (elements_of(panel) > 1.5 * matrices * size + 64) continue;
      // A warp's copy takes some 8 cycles, and padding costs resident blocks.
      const double cycles = operand.accesses * access_cycles(panel, access, element_bytes) +
                            8.0 * matrices * size / (warp_size * panel.vector) +
                            3.0 * elements_of(panel) * element_bytes / bank_bytes;
      if (cycles < least) least = cycles, best = panel;
    }
  }
  return best;
}

}  // namespace

Product arranged_for_groups(const Product& product) {
  constexpr std::int64_t long_enough = 64;
  Product p = with_a_batch(product);
  const int last = p.batch.size() - 1;
  const auto longest = static_cast<int>(std::max_element(p.batch.begin(), p.batch.end()) - p.batch.begin());
  if (p.batch[last] >= long_enough) return p;
  for (Dims* dims : {&p.batch, &p.a.batch_strides, &p.b.batch_strides, &p.c.batch_strides})
    std::swap((*dims)[longest], (*dims)[last]);
  return p;
}

ComplexTile complex_tile(const Product& p, const ComplexParams& t) {
  const auto warps = static_cast<int>(ceil_div(t.busy_threads(), warp_size));
  const double per_access = t.lanes(), steps = 1.0 * warps * t.tile_k / per_access;
  kernels::gemm_complex::Tile tile{
      .a = best_panel(p, t, slot_a, {p.a, p.m, p.k, t.tile_m, t.tile_k, steps * t.rows}),
      .b = best_panel(p, t, slot_b, {transposed(p.b), p.n, p.k, t.tile_n, t.tile_k, steps * t.columns}),
      .c = best_panel(p, t, slot_out,
                      {p.c, p.m, p.n, t.tile_m, t.tile_n, warps * t.rows * t.columns / per_access}),
      .group = t.group,
      .m = t.tile_m,
      .n = t.tile_n,
      .k = t.tile_k,
      .down = SmallDivisor::of(t.down()),
      .across = SmallDivisor::of(t.across()),
      .threads = warps * warp_size,
      .cuts_output = t.tile_m < p.m || t.tile_n < p.n,
      .cuts_k = t.tile_k != p.k,
      .reads_c = p.reads_c,
      .conjugates_b = p.a.conjugated != p.b.conjugated,
      .conjugates_sum = p.a.conjugated};
  tile.b.offset = round_up(elements_of(tile.a), 2);
  const int inputs_end = tile.b.offset + round_up(elements_of(tile.b), 2);
  tile.c.offset = p.reads_c ? inputs_end : 0;  // otherwise it takes the inputs' place
  return {tile, std::max(inputs_end, tile.c.offset + elements_of(tile.c)) * static_cast<int>(p.out.bytes)};
}

}  // namespace shapetune::impl::gemm
