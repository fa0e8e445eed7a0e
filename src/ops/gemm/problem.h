// The Problem of a batched matrix product, and the ways to it from a call and from a config row.
#pragma once

#include <cstdint>

#include "core/operation.h"
#include "gemm/geometry.h"
#include "shapetune/options.h"

namespace shapetune::impl::gemm {

using enum kernels::gemm::Slot;
using kernels::gemm::scalar_alpha;
using kernels::gemm::scalar_beta;

inline constexpr OperandSpec operand_specs[] = {
    {"out", Role::output}, {"a", Role::input}, {"b", Role::input}};

/// Where one operand's elements lie. Strides are in elements.
struct Matrix {
  std::int64_t row_stride = 0;
  std::int64_t column_stride = 0;
  Dims batch_strides;  // one for each batch dimension; in a pointer batch, 1
  int alignment = max_alignment;
  Memory memory = Memory::device;
  bool pointers = false;
  bool conjugated = false;

  bool operator==(const Matrix&) const = default;
};

/// A matrix as BLAS sees it: `count` lines of `width` elements, which are its rows unless it is transposed.
struct Lines {
  bool transposed;
  std::int64_t count;
  std::int64_t width;
  std::int64_t stride;  // from line to line
  std::int64_t step;    // within a line

  bool fits_blas() const { return step == 1 && stride >= width; }
};

Lines lines_of(const Matrix& matrix, std::int64_t rows, std::int64_t columns);
Matrix transposed(Matrix matrix);

/// c[m, n] = alpha * a[m, k] * b[k, n] + beta * c, for each index of `batch`.
struct Product {
  Dims batch;  // outermost first
  std::int64_t m = 0;
  std::int64_t n = 0;
  std::int64_t k = 0;
  Matrix a;
  Matrix b;
  Matrix c;
  DType in = f32;
  DType out = f32;
  Precision precision = Precision::full;
  bool b_is_a = false;  // they start at one address, and b is a or its transpose
  bool reads_c = false;

  std::int64_t matrices() const { return element_count(batch); }
  /// How many different matrices an operand holds: fewer than `matrices` where it is shared.
  std::int64_t distinct(const Matrix& matrix) const;
  Lines lines_a() const { return lines_of(a, m, k); }
  Lines lines_b() const { return lines_of(b, k, n); }
  Lines lines_c() const { return lines_of(c, m, n); }
  /// Whether b is the transpose of a, which makes a * b symmetric.
  bool is_gram() const;
};

struct Canonical {
  Product product;
  bool swapped;  // a and b have changed places
};

/// Takes a product with a non-empty output, in which `b_is_a` says only that they start at one address.
Canonical canonicalise(Product product);

/// The same product with at least one batch dimension.
Product with_a_batch(Product product);

/// By slot, with an extent of 1 wherever an operand is shared.
std::vector<Operand> operands_of(const Product& product);
Work work_of(const Product& product);
kernels::gemm::Geometry geometry_of(const Product& product);

/// Throws Error, naming the operand, unless the types are those of a product.
void check_types(DType out, DType a, DType b);

/// Takes a canonical product.
Problem problem_of(const Product& product);
inline const Product& product_of(const Problem& problem) { return problem.as<Product>(); }

// keys.cpp

std::span<const KeySpec> problem_keys();
/// Throws FieldError.
Problem parse_keys(const Fields& fields);

// call.cpp

inline ComplexMatmulOptions widened(const MatmulOptions& options) {
  return {.alpha = options.alpha, .beta = options.beta, .precision = options.precision};
}

/// The attributes of a call with these options. Of alpha and beta, only whether each is zero counts.
Fields attributes_of(const ComplexMatmulOptions& options);
/// out[..., m, n] = a[..., m, k] * b[..., k, n], with the leading dimensions of a and b broadcast to those of
/// out. Throws Error, naming the argument.
Call canonical_call(std::span<const ConstTensorView> views, const Fields& attributes);

// operation.cpp

Fill fill_for(const Product& product);
Reference reference_for(const Product& product, Pattern pattern);

}  // namespace shapetune::impl::gemm
