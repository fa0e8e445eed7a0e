// Follows the lanes of fma_sums.cuh and tensor_sums.cuh through one access of each kind.
#include "ops/gemm/accesses.h"

#include <algorithm>
#include <cstdlib>

#include "core/arithmetic.h"
#include "ops/gemm/banks.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::size_of;
using kernels::warp_size;
using kernels::gemm::Multiply;
using kernels::gemm::strip_of;
using kernels::gemm::Unit;

template <class Offset>
WarpOffsets offsets_of(const Offset& offset) {
  WarpOffsets offsets;
  for (int lane = 0; lane < warp_size; ++lane) offsets[lane] = offset(lane);
  return offsets;
}

double warps_of(const Tile& tile) {
  return static_cast<double>(tile.group) * tile.multiply.threads() / warp_size;
}

/// The warp that stands for all: the second, since the first is often luckier.
int sample_thread(const Tile& tile, int slices, int lane) {
  const int threads = tile.group * slices * tile.multiply.threads();
  return threads >= 2 * warp_size ? warp_size + lane : lane % threads;
}

Effort fma_read_effort(const Tile& tile, Side side, const Image& image, int slices) {
  const Multiply& multiply = tile.multiply;
  const int count = side == Side::a ? multiply.rows : multiply.columns, strip = strip_of(image, count);
  const int width = image.transposed ? strip : std::min(image.vector(), 4), size = size_of(image.type);
  const WarpOffsets offsets = offsets_of([&](int lane) {
    const int thread = sample_thread(tile, slices, lane), worker = thread % multiply.workers();
    const auto own = static_cast<int>(side == Side::a ? multiply.row_of(worker) : multiply.column_of(worker));
    const int set_pitch = slices > 1 ? (image.transposed ? image.line_pitch : width) : image.matrix_pitch;
    return (thread / multiply.workers() * set_pitch + own * strip * image.row_pitch()) * size;
  });
  const double reads =
      warps_of(tile) * (image.transposed ? count / strip * tile.k : count * ceil_div(tile.k, width));
  return {.instructions = reads + (size == 2 ? warps_of(tile) * count * tile.k : 0),
          .shared_cycles = reads * bank_cycles(offsets, width * size)};
}

Effort tensor_read_effort(const Tile& tile, Side side, const Image& image) {
  if (side == Side::b && tile.multiply.symmetric) return {};
  const int size = size_of(image.type),
            count = (side == Side::a ? tile.multiply.rows : tile.multiply.columns) / 8;
  const double pieces = warps_of(tile) * count * ceil_div(tile.k, 8);
  if (has_aligned_pieces(image)) {
    const auto lines = offsets_of([&](int lane) { return (lane % 8 * image.line_pitch) * size; });
    return {.instructions = pieces * ceil_div(count, 4) / count,
            .shared_cycles = pieces * bank_cycles(lines, 16) / 4};
  }
  const int width = !image.transposed && image.vector() >= 2 ? 2 : 1, reads = 2 / width;
  const auto pairs = offsets_of(
      [&](int lane) { return (lane / 4 * image.row_pitch() + lane % 4 * 2 * image.column_pitch()) * size; });
  const int repacking = size == 2 ? reads - 1 : size == 4 ? 4 : 1;
  const bool widens = size == 4 && tile.multiply.unit == Unit::tensor_f64;
  return {.instructions = pieces * (reads + repacking),
          .shared_cycles = pieces * reads * bank_cycles(pairs, width * size),
          .math_cycles = widens ? 0.5 * pieces : 0};
}

struct Writes {
  double count;
  int bytes;
  WarpOffsets offsets;
};

Writes writes_of(const Tile& tile, int out_vector, int matrix_pitch, int row_pitch, int column_pitch) {
  const Multiply& multiply = tile.multiply;
  const bool fma = multiply.unit == Unit::fma;
  const int tensor_strip = multiply.is_sideways() ? 1 : 2;
  const int row_strip = strip_of(tile.a, multiply.rows);
  const int strip = fma ? strip_of(tile.b, multiply.columns) : tensor_strip;
  const int width = std::min(strip, out_vector), size = size_of(tile.c.type);
  const WarpOffsets offsets = offsets_of([&](int lane) {
    if (!fma) {
      const int row = multiply.is_sideways() ? lane % 4 * 2 : lane / 4,
                column = multiply.is_sideways() ? lane / 4 : lane % 4 * 2;
      return (std::min(row, tile.m - 1) * row_pitch + std::min(column, tile.n - 1) * column_pitch) * size;
    }
    const int thread = sample_thread(tile, 1, lane), worker = thread % multiply.workers();
    const auto row = static_cast<int>(multiply.row_of(worker)),
               column = static_cast<int>(multiply.column_of(worker));
    return (thread / multiply.workers() * matrix_pitch + row * row_strip * row_pitch +
            column * strip * column_pitch) *
           size;
  });
  return {warps_of(tile) * tile.sums_per_thread() / width, width * size, offsets};
}

/// Scaling and rounding.
double finishing_instructions(const Tile& tile) {
  return warps_of(tile) * tile.sums_per_thread() * (tile.sum_type() == tile.c.type ? 1 : 2);
}

double share_computed(const Tile& tile) {
  const Multiply& multiply = tile.multiply;
  if (!multiply.symmetric) return 1;
  const int squares = multiply.rows / (multiply.unit == Unit::fma ? strip_of(tile.a, multiply.rows) : 16);
  return (squares + 1.0) / (2 * squares);
}

}  // namespace

Effort read_effort(const Tile& tile, Side side, const Image& image, int slices) {
  return tile.multiply.unit == Unit::fma ? fma_read_effort(tile, side, image, slices)
                                         : tensor_read_effort(tile, side, image);
}

Effort arithmetic_effort(const Tile& tile, const Rates& rates) {
  const Multiply& multiply = tile.multiply;
  const double sums = warps_of(tile) * warp_size * tile.sums_per_thread() * share_computed(tile);
  if (multiply.unit == Unit::fma) {
    const double products = sums * tile.k;
    return {.instructions = products / warp_size,
            .math_cycles = products / (tile.a.type == kernels::Scalar::f64 ? rates.f64 : rates.f32)};
  }
  const double products = sums * round_up(tile.k, 8);
  // The narrow types reach their full rate only through instructions that these kernels do not use.
  const double rate = multiply.unit == Unit::tensor_f64    ? rates.tensor_f64
                      : multiply.unit == Unit::tensor_tf32 ? rates.tensor_tf32 / 2
                                                           : rates.tensor_f16 / 2;
  return {.instructions = products / (16 * 8 * multiply.longest_step()) * (multiply.drains ? 5 : 1),
          .math_cycles = products / rate};
}

int out_vector_of(int line_alignment, kernels::Scalar type, std::int64_t whole_width,
                  std::int64_t last_width) {
  const int size = size_of(type);
  return std::min(line_alignment,
                  alignment_of(static_cast<std::uint64_t>((whole_width | last_width) * size))) /
         size;
}

Effort staged_write_effort(const Tile& tile, const Image& image) {
  const int out_vector = out_vector_of(image.line_alignment(), image.type, tile.n, 0);
  Writes writes = writes_of(tile, out_vector, image.matrix_pitch, image.line_pitch, 1);
  for (int& offset : writes.offsets) offset = image.place(offset);
  // The ends of a run go out element by element.
  const double ends =
      image.full_chunks || image.runs == kernels::gemm::Runs::elements
          ? 0
          : std::min<double>(2 * image.run_count(), image.run_count() * image.chunks_per_run() / 32.0) * 16 /
                size_of(image.type);
  const double accesses = writes.count * (tile.reads_c ? 2 : 1);
  return {.instructions =
              finishing_instructions(tile) + accesses + writes.count * (image.swizzled ? 3 : 0) + 7 * ends,
          .shared_cycles = accesses * bank_cycles(writes.offsets, writes.bytes) + 4 * ends};
}

Effort direct_write_effort(const Tile& tile, std::int64_t matrix_stride, std::int64_t row_stride,
                           std::int64_t column_stride) {
  // Far strides all cost the same, and capping them keeps offsets small.
  const auto near = [](std::int64_t stride, int cap) {
    return static_cast<int>(std::min<std::int64_t>(std::abs(stride), cap));
  };
  const Writes writes = writes_of(tile, tile.out_vector, near(matrix_stride, 1 << 19),
                                  near(row_stride, 1 << 13), near(column_stride, 32));
  const double accesses = writes.count * (tile.reads_c ? 2 : 1),
               touched = accesses * units_touched(writes.offsets, 32);
  // L2 takes a line at a time, and a sector that is written in part costs several whole ones.
  const double lines = accesses * units_touched(writes.offsets, 128);
  return {.instructions = finishing_instructions(tile) + 3 * accesses,
          .shared_cycles = std::max(accesses, touched / 2),
          .l2_bytes = std::max(touched * 32, lines * 96) +
                      3.5 * std::max(touched * 32 - accesses * warp_size * writes.bytes, 0.0)};
}

}  // namespace shapetune::impl::gemm
