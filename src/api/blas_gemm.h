// A batched product in cuBLAS's terms, and the same as views.
#pragma once

#include <array>
#include <optional>

#include "shapetune/options.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl {

/// Column-major. The ints hold values of cuBLAS's enums, or whatever else the caller put there.
struct BlasGemm {
  struct Matrix {
    const void* data;
    int type;
    std::int64_t ld;
    std::int64_t stride;  // unused in a pointer batch
    int operation = 0;
  };
  std::int64_t m, n, k, batch;
  Matrix a, b, out;
  const void* alpha;
  const void* beta;
  int compute_type;
  bool pointer_batch;
};

/// Of a cudaDataType; an opaque one if no product takes it.
DType dtype_from(int type);
/// The product's alpha or beta.
std::complex<double> read_scalar(const void* value, const BlasGemm& gemm);

struct BlasRefusal {
  ErrorCode code;
  const char* message;
};

/// Neither throws nor allocates: a program may make millions of calls that are only passed on.
std::optional<BlasRefusal> why_refused(const BlasGemm& gemm);

struct BlasViews {
  /// Takes a product that is not refused.
  BlasViews(const BlasGemm& gemm, Memory memory);

  std::array<ConstTensorView, 3> views;  // out, a and b
  ComplexMatmulOptions options;
};

}  // namespace shapetune::impl
