// Applies cuBLAS's rules for arguments and types. Column-major needs no swap of operands: it is only strides.
#include "api/blas_gemm.h"

#include <cublas_v2.h>

#include <algorithm>

#include "core/operand.h"

namespace shapetune::impl {
namespace {

constexpr DType no_dtype = opaque(1);

/// Each of these lets cuBLAS round its inputs to TF32, if to nothing coarser.
bool allows_tf32(int compute_type) {
  return compute_type == CUBLAS_COMPUTE_32F_FAST_TF32 || compute_type == CUBLAS_COMPUTE_32F_FAST_16F ||
         compute_type == CUBLAS_COMPUTE_32F_FAST_16BF;
}

bool types_fit(int compute_type, DType in, DType out) {
  if (is_complex(in) || is_complex(out))
    return in == out && types_fit(compute_type, part_of(in), part_of(in));
  // Sums are then kept in f32, which is more than was asked for.
  if (compute_type == CUBLAS_COMPUTE_16F) return in == f16 && out == f16;
  if (compute_type == CUBLAS_COMPUTE_32F) return in != f64 && (out == in || out == f32);
  if (compute_type == CUBLAS_COMPUTE_64F) return in == f64 && out == f64;
  return allows_tf32(compute_type) && in == f32 && out == f32;
}

bool is_operation(int value) { return value == CUBLAS_OP_N || value == CUBLAS_OP_T || value == CUBLAS_OP_C; }

bool columns_fit(const BlasGemm::Matrix& matrix, std::int64_t rows, std::int64_t columns) {
  return matrix.ld >= std::max<std::int64_t>(1, matrix.operation == CUBLAS_OP_N ? rows : columns);
}

ConstTensorView view_of(const BlasGemm& gemm, const BlasGemm::Matrix& matrix, std::int64_t rows,
                        std::int64_t columns) {
  const DType dtype = dtype_from(matrix.type);
  const std::int64_t down = matrix.operation == CUBLAS_OP_N ? 1 : matrix.ld;
  const std::int64_t across = matrix.operation == CUBLAS_OP_N ? matrix.ld : 1;
  if (gemm.pointer_batch) {
    return ConstTensorView::pointer_batch(static_cast<const void* const*>(matrix.data), dtype,
                                          {gemm.batch, rows, columns}, {down, across});
  }
  return {matrix.data, dtype, {gemm.batch, rows, columns}, {matrix.stride, down, across}};
}

}  // namespace

DType dtype_from(int type) {
  switch (type) {
    case CUDA_R_16F: return f16;
    case CUDA_R_16BF: return bf16;
    case CUDA_R_32F: return f32;
    case CUDA_R_64F: return f64;
    case CUDA_C_32F: return c64;
    case CUDA_C_64F: return c128;
    default: return no_dtype;
  }
}

std::complex<double> read_scalar(const void* value, const BlasGemm& gemm) {
  if (gemm.out.type == CUDA_C_32F) return *static_cast<const std::complex<float>*>(value);
  if (gemm.out.type == CUDA_C_64F) return *static_cast<const std::complex<double>*>(value);
  if (gemm.compute_type == CUBLAS_COMPUTE_16F) return __half2float(*static_cast<const __half*>(value));
  if (gemm.compute_type == CUBLAS_COMPUTE_64F) return *static_cast<const double*>(value);
  return *static_cast<const float*>(value);
}

std::optional<BlasRefusal> why_refused(const BlasGemm& gemm) {
  const auto invalid = [](const char* message) { return BlasRefusal{ErrorCode::invalid_argument, message}; };
  const auto unsupported = [](const char* message) { return BlasRefusal{ErrorCode::unsupported, message}; };
  if (!is_operation(gemm.a.operation)) return invalid("transa is not a cublasOperation_t");
  if (!is_operation(gemm.b.operation)) return invalid("transb is not a cublasOperation_t");
  if (gemm.m < 0) return invalid("m is negative");
  if (gemm.n < 0) return invalid("n is negative");
  if (gemm.k < 0) return invalid("k is negative");
  if (gemm.batch < 0) return invalid("batch is negative");
  if (!columns_fit(gemm.a, gemm.m, gemm.k))
    return invalid("lda is less than 1 or than the rows of a as stored");
  if (!columns_fit(gemm.b, gemm.k, gemm.n))
    return invalid("ldb is less than 1 or than the rows of b as stored");
  if (!columns_fit(gemm.out, gemm.m, gemm.n)) return invalid("ldc is less than 1 or than m");
  if (gemm.alpha == nullptr) return invalid("alpha is a null pointer");
  if (gemm.beta == nullptr) return invalid("beta is a null pointer");

  const DType in = dtype_from(gemm.a.type), out = dtype_from(gemm.out.type);
  if (in == no_dtype) return unsupported("a_type is not f16, bf16, f32, f64, c64 or c128");
  if (gemm.b.type != gemm.a.type) return unsupported("b_type differs from a_type");
  if (out == no_dtype) return unsupported("out_type is not f16, bf16, f32, f64, c64 or c128");
  if (!types_fit(gemm.compute_type, in, out)) {
    return unsupported("compute_type is pedantic, emulated, or does not go with a_type and out_type");
  }
  return std::nullopt;
}

BlasViews::BlasViews(const BlasGemm& gemm, Memory memory)
    : views{view_of(gemm, gemm.out, gemm.m, gemm.n).in(memory),
            view_of(gemm, gemm.a, gemm.m, gemm.k).in(memory),
            view_of(gemm, gemm.b, gemm.k, gemm.n).in(memory)},
      options{read_scalar(gemm.alpha, gemm), read_scalar(gemm.beta, gemm), gemm.a.operation == CUBLAS_OP_C,
              gemm.b.operation == CUBLAS_OP_C,
              allows_tf32(gemm.compute_type) ? Precision::tf32 : Precision::full} {}

}  // namespace shapetune::impl
