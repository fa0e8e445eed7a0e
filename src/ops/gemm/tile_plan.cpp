// Cuts each operand into blocks, and chooses their images for the way the multiply uses them.
#include "ops/gemm/tile_plan.h"

#include <algorithm>

#include "core/arithmetic.h"
#include "core/scalars.h"
#include "ops/gemm/accesses.h"
#include "ops/gemm/geometry.h"
#include "ops/gemm/images.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::size_of;
using kernels::gemm::Runs;
using kernels::gemm::Unit;
using std::int64_t;

/// One dimension of an operand, and how much of it a tile takes.
struct Cut {
  int64_t extent;
  int tile;
  int64_t stride;

  int last() const { return static_cast<int>((extent - 1) % tile + 1); }
  /// The distance between tiles, for their alignment.
  int64_t leap() const { return extent > tile ? stride * tile : 0; }
};

Blocks blocks_of(const Product& p, const Matrix& matrix, DType dtype, int group, Cut rows, Cut columns,
                 bool may_transpose) {
  const int last = p.batch.size() - 1;
  const Cut matrices{p.batch[last], matrix.batch_strides[last] == 0 ? 1 : group, matrix.batch_strides[last]};
  int64_t leaps = matrices.leap() | rows.leap() | columns.leap();
  for (int dim = 0; dim < last; ++dim) leaps |= matrix.batch_strides[dim];

  const bool is_column = columns.extent == 1 && rows.stride == 1 && columns.tile == 1;
  const bool transposed =
      may_transpose && (is_column || lines_of(matrix, rows.extent, columns.extent).transposed);
  const Cut lines = transposed ? columns : rows, width = transposed ? rows : columns;
  return {
      .type = scalar_of(dtype),
      .transposed = transposed,
      .pointers = matrix.pointers,
      .alignment = std::min(matrix.alignment, alignment_of(static_cast<std::uint64_t>(leaps) * dtype.bytes)),
      .whole = {matrices.tile, lines.tile, width.tile},
      .last = {matrices.last(), lines.last(), width.last()},
      .matrix_stride = matrices.stride,
      .line_stride = lines.stride,
      .step = width.stride};
}

/// Workers at the edge read whole shares and whole steps, and drop what they need not have.
void make_room(Image& image, int rows, int depth) {
  const int elements = (image.matrices - 1) * image.matrix_pitch + (rows - 1) * image.row_pitch() +
                       (depth - 1) * image.column_pitch() + 1;
  const int skew = kernels::gemm::chunk_bytes - image.alignment;
  image.bytes = std::max(image.bytes, round_up(elements * size_of(image.type) + skew, 128));
}

Image flipped(Image image) {
  image.transposed = !image.transposed;
  return image;
}

void plan_inputs(TilePlan& plan, const Product& p, const TileScheme& scheme) {
  Tile& tile = plan.tile;
  const auto blocks = [&](const Matrix& matrix, int64_t extent, int rows) {
    Blocks result = blocks_of(p, matrix, p.in, tile.group, {extent, rows, matrix.row_stride},
                              {p.k, tile.k, matrix.column_stride}, true);
    result.zero_past_k = scheme.tile_k > 0;
    return result;
  };
  const auto read = [&](Side side, const Image& image) {
    return read_effort(tile, side, image, scheme.slices);
  };
  const bool gram = p.is_gram();
  const auto as_b = [&](const Image& image) { return gram ? image : flipped(image); };

  tile.b_is_a = p.b_is_a && tile.m == p.m && tile.n == p.n && (gram || scheme.tile_k == 0);
  tile.a = choose_image(blocks(p.a, p.m, tile.m), [&](const Image& image) {
    return tile.b_is_a ? read(Side::a, image) + read(Side::b, as_b(image)) : read(Side::a, image);
  });
  tile.b = tile.b_is_a ? as_b(tile.a)
                       : choose_image(blocks(transposed(p.b), p.n, tile.n),
                                      [&](const Image& image) { return read(Side::b, image); });

  const int depth = round_up(tile.k, std::min(tile.step(), 8));
  make_room(tile.a, tile.multiply.down * tile.multiply.rows, depth);
  make_room(tile.b, tile.multiply.across * tile.multiply.columns, depth);
  if (tile.b_is_a) tile.a.bytes = tile.b.bytes = std::max(tile.a.bytes, tile.b.bytes);
  plan.load_a = copy_effort(tile.a);
  if (!tile.b_is_a) plan.load_b = copy_effort(tile.b);
  plan.multiply = read(Side::a, tile.a) + read(Side::b, tile.b);
}

void plan_output(TilePlan& plan, const Product& p) {
  Tile& tile = plan.tile;
  Blocks blocks = blocks_of(p, p.c, p.out, tile.group, {p.m, tile.m, p.c.row_stride},
                            {p.n, tile.n, p.c.column_stride}, false);
  blocks.written = true;
  tile.c = {.type = blocks.type,
            .matrices = blocks.whole.matrices,
            .runs = blocks.step == 1 ? Runs::lines : Runs::elements,
            .alignment = kernels::gemm::chunk_bytes,
            .pointers = blocks.pointers};
  if (tile.staged) {
    tile.c = choose_image(blocks, [&](const Image& image) { return staged_write_effort(tile, image); });
    tile.out_vector = out_vector_of(tile.c.line_alignment(), blocks.type, tile.n, 0);
    plan.output = staged_write_effort(tile, tile.c) + copy_effort(tile.c) * (p.reads_c ? 2 : 1);
    return;
  }
  const int64_t strides =
      (blocks.whole.matrices > 1 ? blocks.matrix_stride : 0) | (tile.m > 1 ? blocks.line_stride : 0);
  const int alignment =
      std::min(blocks.alignment, alignment_of(static_cast<std::uint64_t>(strides) * p.out.bytes));
  tile.out_vector = blocks.step == 1 ? out_vector_of(alignment, blocks.type, tile.n, blocks.last.width) : 1;
  plan.output = direct_write_effort(tile, blocks.matrix_stride, blocks.line_stride, blocks.step);
}

int registers_for(const Tile& tile) {
  const kernels::gemm::Multiply& multiply = tile.multiply;
  const int words = size_of(tile.sum_type()) / 4, sides = multiply.rows + multiply.columns;
  const int factors = multiply.unit == Unit::fma           ? sides * words * std::min(tile.step(), 2)
                      : multiply.unit == Unit::tensor_half ? sides / 3
                                                           : sides / 4 * words * 3 / 2;
  // ptxas refuses the f64 instruction under a cap of less than 64 registers, a kernel's own included.
  return std::max(tile.sums_per_thread() * words + factors, multiply.unit == Unit::tensor_f64 ? 38 : 0);
}

}  // namespace

Product arranged(Product p) {
  if (p.batch.empty()) {
    p.batch = {1};
    p.a.batch_strides = p.b.batch_strides = p.c.batch_strides = {0};
  }
  // The last dimension has the nearest neighbours, but a short one of small matrices cannot fill a block.
  constexpr double enough_elements = 4096;
  const int last = p.batch.size() - 1;
  const auto longest = static_cast<int>(std::max_element(p.batch.begin(), p.batch.end()) - p.batch.begin());
  const auto elements =
      static_cast<double>(p.m * p.n) + static_cast<double>(p.m + p.n) * static_cast<double>(p.k);
  if (static_cast<double>(p.batch[last]) * elements >= enough_elements) return p;
  for (Dims* dims : {&p.batch, &p.a.batch_strides, &p.b.batch_strides, &p.c.batch_strides}) {
    std::swap((*dims)[last], (*dims)[longest]);
  }
  return p;
}

TilePlan plan_tile(const Product& p, const TileScheme& scheme, const GpuLimits& gpu) {
  TilePlan plan{.tile = {.multiply = multiply_of(p, scheme),
                         .m = scheme.tile_m,
                         .n = scheme.tile_n,
                         .k = scheme.tile_k > 0 ? scheme.tile_k : static_cast<int>(p.k),
                         .group = scheme.group,
                         .staged = scheme.staged,
                         .reads_c = p.reads_c,
                         .batch_rank = p.batch.size()}};
  plan_inputs(plan, p, scheme);
  plan_output(plan, p);
  plan.multiply = plan.multiply + arithmetic_effort(plan.tile, rates_of(gpu));
  plan.registers = registers_for(plan.tile);
  return plan;
}

int64_t tile_count(const Product& p, const TileScheme& scheme) {
  const int64_t last = p.batch[p.batch.size() - 1];
  return p.matrices() / last * ceil_div(last, scheme.group) * ceil_div(p.m, scheme.tile_m) *
         ceil_div(p.n, scheme.tile_n);
}

kernels::gemm::Tiling tiling_of(const Product& p, const TileScheme& scheme) {
  kernels::gemm::Geometry geometry = geometry_of(p);
  std::swap(geometry.b.row, geometry.b.column);
  return {.geometry = geometry,
          .across = static_cast<unsigned>(ceil_div(p.n, scheme.tile_n)),
          .down = static_cast<unsigned>(ceil_div(p.m, scheme.tile_m)),
          .groups = static_cast<unsigned>(ceil_div(p.batch[p.batch.size() - 1], scheme.group)),
          .tiles = static_cast<unsigned>(tile_count(p, scheme))};
}

}  // namespace shapetune::impl::gemm
