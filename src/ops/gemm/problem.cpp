// Brings equivalent products to one form, with a row-major output and the fewest batch dimensions, and
// describes their operands.
#include "ops/gemm/problem.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/names.h"

namespace shapetune::impl::gemm {
namespace {

/// A stride along an extent of 1 reaches nothing, so it takes the value that suits BLAS.
Matrix settled(Matrix matrix, std::int64_t rows, std::int64_t columns) {
  if (columns == 1) matrix.column_stride = 1;
  if (rows == 1) matrix.row_stride = matrix.column_stride == 1 ? columns : 1;
  return matrix;
}

void transpose(Canonical& canonical) {
  Product& p = canonical.product;
  std::swap(p.m, p.n);
  std::swap(p.a, p.b);
  for (Matrix* matrix : {&p.a, &p.b, &p.c}) *matrix = transposed(*matrix);
  canonical.swapped = !canonical.swapped;
}

void keep_dimensions(Product& p, const std::vector<int>& kept) {
  for (Dims* dims : {&p.batch, &p.a.batch_strides, &p.b.batch_strides, &p.c.batch_strides}) {
    Dims chosen;
    for (const int dim : kept) chosen.push_back((*dims)[dim]);
    *dims = chosen;
  }
}

/// Drops the dimensions of extent 1, and orders the rest as the output lies in memory.
void tidy_batch(Product& p) {
  std::vector<int> kept;
  for (int dim = 0; dim < p.batch.size(); ++dim) {
    if (p.batch[dim] > 1) kept.push_back(dim);
  }
  std::stable_sort(kept.begin(), kept.end(), [&](int x, int y) {
    return std::abs(p.c.batch_strides[x]) > std::abs(p.c.batch_strides[y]);
  });
  keep_dimensions(p, kept);
}

bool merge_two_dimensions(Product& p) {
  for (int dim = 0; dim + 1 < p.batch.size(); ++dim) {
    const auto continues = [&](const Matrix& matrix) {
      return matrix.batch_strides[dim] == matrix.batch_strides[dim + 1] * p.batch[dim + 1];
    };
    if (!continues(p.a) || !continues(p.b) || !continues(p.c)) continue;
    p.batch[dim + 1] *= std::exchange(p.batch[dim], 1);
    return true;
  }
  return false;
}

/// Matrices that share b and lie one below the other are one tall matrix.
bool fold_into_rows(Product& p) {
  for (int dim = p.batch.size() - 1; dim >= 0; --dim) {
    const auto continues = [&](const Matrix& matrix) {
      return p.m == 1 || matrix.batch_strides[dim] == matrix.row_stride * p.m;
    };
    if (p.b.batch_strides[dim] != 0 || !continues(p.a) || !continues(p.c)) continue;
    if (p.m == 1) {
      p.a.row_stride = p.a.batch_strides[dim];
      p.c.row_stride = p.c.batch_strides[dim];
    }
    p.m *= std::exchange(p.batch[dim], 1);
    return true;
  }
  return false;
}

bool fold_into_columns(Canonical& canonical) {
  transpose(canonical);
  const bool folded = fold_into_rows(canonical.product);
  transpose(canonical);
  return folded;
}

bool is_column_major(const Product& p) {
  if (p.n == 1) return false;
  return p.m == 1 || std::abs(p.c.row_stride) < std::abs(p.c.column_stride);
}

Matrix unread_matrix(int batch_rank) {
  Matrix matrix;
  for (int dim = 0; dim < batch_rank; ++dim) matrix.batch_strides.push_back(0);
  return matrix;
}

Operand operand_of(const Product& p, int slot, const Matrix& matrix, std::int64_t rows,
                   std::int64_t columns) {
  Operand operand{operand_specs[slot],
                  slot == slot_out ? p.out : p.in,
                  p.batch,
                  matrix.batch_strides,
                  matrix.memory,
                  matrix.alignment,
                  matrix.pointers,
                  std::nullopt,
                  fill_for(p)};
  if (slot == slot_out && p.reads_c) operand.role = Role::inout;
  for (int dim = 0; dim < p.batch.size(); ++dim) {
    if (matrix.batch_strides[dim] == 0) operand.extents[dim] = 1;
  }
  operand.extents.push_back(rows);
  operand.extents.push_back(columns);
  operand.strides.push_back(matrix.row_stride);
  operand.strides.push_back(matrix.column_stride);
  return operand;
}

kernels::gemm::Strides strides_of(const Matrix& matrix) {
  kernels::gemm::Strides strides{.row = matrix.row_stride, .column = matrix.column_stride};
  std::copy(matrix.batch_strides.begin(), matrix.batch_strides.end(), strides.batch);
  strides.pointers = matrix.pointers ? 1 : 0;
  return strides;
}

}  // namespace

Lines lines_of(const Matrix& matrix, std::int64_t rows, std::int64_t columns) {
  const std::int64_t down = matrix.row_stride, across = matrix.column_stride;
  if (across != 1 && (down == 1 || (down != 0 && std::abs(down) < std::abs(across)))) {
    return {true, columns, rows, across, down};
  }
  return {false, rows, columns, down, across};
}

Matrix transposed(Matrix matrix) {
  std::swap(matrix.row_stride, matrix.column_stride);
  return matrix;
}

std::int64_t Product::distinct(const Matrix& matrix) const {
  std::int64_t count = 1;
  for (int dim = 0; dim < batch.size(); ++dim) count *= matrix.batch_strides[dim] == 0 ? 1 : batch[dim];
  return count;
}

bool Product::is_gram() const { return b_is_a && m == n && b == settled(transposed(a), k, n); }

Canonical canonicalise(Product product) {
  Canonical canonical{product, false};
  Product& p = canonical.product;
  if (p.k == 0) {
    p.a = p.b = unread_matrix(p.batch.size());
    p.in = p.out;
    p.b_is_a = false;
  }
  if (p.in != f32 || p.k == 0) p.precision = Precision::full;
  if (is_complex(p.in)) {
    p.b_is_a = false;  // no complex kernel gains from it
  } else {
    p.a.conjugated = p.b.conjugated = false;
  }
  for (Matrix* matrix : {&p.a, &p.b, &p.c}) {
    // The pointers of a pointer batch are on the GPU, where the host cannot see how they are aligned.
    if (matrix->pointers) matrix->alignment = static_cast<int>(matrix == &p.c ? p.out.bytes : p.in.bytes);
  }

  if (!p.a.pointers && !p.b.pointers && !p.c.pointers) {
    do {
      tidy_batch(p);
    } while (merge_two_dimensions(p) || fold_into_rows(p) || fold_into_columns(canonical));
  } else if (p.batch[0] == 1) {
    for (Matrix* matrix : {&p.a, &p.b, &p.c}) matrix->batch_strides[0] = matrix->pointers ? 1 : 0;
  }
  if (is_column_major(p)) transpose(canonical);

  p.c = settled(p.c, p.m, p.n);
  if (p.k > 0) {
    p.a = settled(p.a, p.m, p.k);
    p.b = settled(p.b, p.k, p.n);
  }
  p.b_is_a = p.is_gram() || (p.b_is_a && p.m == p.k && p.k == p.n && p.a == p.b);
  return canonical;
}

Product with_a_batch(Product p) {
  if (!p.batch.empty()) return p;
  p.batch = {1};
  p.a.batch_strides = p.b.batch_strides = p.c.batch_strides = {0};
  return p;
}

std::vector<Operand> operands_of(const Product& p) {
  std::vector<Operand> operands{operand_of(p, slot_out, p.c, p.m, p.n), operand_of(p, slot_a, p.a, p.m, p.k),
                                operand_of(p, slot_b, p.b, p.k, p.n)};
  if (p.b_is_a) operands.back().same_as = slot_a;
  return operands;
}

Work work_of(const Product& p) {
  Work work;
  const auto bytes = [&](const Matrix& matrix, std::int64_t rows, std::int64_t columns, DType dtype) {
    return static_cast<double>(p.distinct(matrix)) * static_cast<double>(matrix.row_stride == 0 ? 1 : rows) *
           static_cast<double>(matrix.column_stride == 0 ? 1 : columns) * dtype.bytes;
  };
  const auto read = [&](const Matrix& matrix, double count) {
    (matrix.memory == Memory::pinned ? work.upload_bytes : work.device_bytes) += count;
  };
  if (p.k > 0) read(p.a, bytes(p.a, p.m, p.k, p.in));
  if (p.k > 0 && !p.b_is_a) read(p.b, bytes(p.b, p.k, p.n, p.in));
  const double output = bytes(p.c, p.m, p.n, p.out);
  if (p.reads_c) read(p.c, output);
  (p.c.memory == Memory::pinned ? work.download_bytes : work.device_bytes) += output;

  // A symmetric product needs one triangle only.
  const double columns = p.is_gram() ? static_cast<double>(p.n + 1) / 2 : static_cast<double>(p.n);
  work.flops = 2 * static_cast<double>(p.matrices() * p.m) * columns * static_cast<double>(p.k);
  if (is_complex(p.in)) work.flops *= 4;
  if (p.in == f32) work.unit = p.precision == Precision::tf32 ? Work::Unit::tensor_tf32 : Work::Unit::f32;
  if (part_of(p.in) == f64) work.unit = Work::Unit::tensor_f64;
  if (p.in.bytes == 2) work.unit = Work::Unit::tensor_f16;
  return work;
}

kernels::gemm::Geometry geometry_of(const Product& p) {
  kernels::gemm::Geometry geometry{.m = p.m,
                                   .n = p.n,
                                   .k = p.k,
                                   .matrices = p.matrices(),
                                   .batch_rank = p.batch.size(),
                                   .a = strides_of(p.a),
                                   .b = strides_of(p.b),
                                   .c = strides_of(p.c)};
  std::copy(p.batch.begin(), p.batch.end(), geometry.batch);
  return geometry;
}

void check_types(DType out, DType a, DType b) {
  const auto refuse = [](const std::string& message) { throw Error(ErrorCode::invalid_argument, message); };
  if (!is_floating(a) && !is_complex(a))
    refuse(fmt::format("a is {}, but a product takes f16, bf16, f32, f64, c64 or c128", name_of(a)));
  if (b != a) refuse(fmt::format("b is {}, but a is {}: the inputs need one type", name_of(b), name_of(a)));
  if (out != a && !(out == f32 && a.bytes == 2)) {
    refuse(fmt::format("out is {}, but a product of {} gives {}{}", name_of(out), name_of(a), name_of(a),
                       a.bytes == 2 ? " or f32" : ""));
  }
}

}  // namespace shapetune::impl::gemm
