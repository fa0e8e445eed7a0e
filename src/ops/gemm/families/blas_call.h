// A Product in cuBLAS's column-major terms, for the two vendor families.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cuda/cublas.h"
#include "gemm/complex/kernel.h"
#include "ops/gemm/problem.h"

namespace shapetune::impl::gemm {

using kernels::gemm_complex::imaginary_offset;

/// Why cuBLAS cannot take the product as it lies; null if it can.
const char* why_not_blas(const Product& product);

/// A rough time for cuBLAS's own choice of kernel.
double blas_estimate_us(const Product& product, const GpuLimits& gpu);

/// The row-major c = a * b is the column-major c' = b' * a', so `first` is b and `second` is a.
class BlasCall {
 public:
  struct Side {
    cublasOperation_t operation;
    int width;  // the rows of the column-major matrix as it is stored
    int lines;
    int ld;
    std::int64_t stride;
    int alignment;  // of every pointer that `for_each_part` gives
  };

  /// Takes a product that cuBLAS can take.
  explicit BlasCall(const Product& product);

  /// cuBLAS takes one strided batch of limited length, so further dimensions take further calls. Each has
  /// `longest_part` or `last_part` matrices.
  void for_each_part(const Buffers& buffers,
                     const std::function<void(const Buffers&, int count)>& call) const;

  int m, n, k;
  Side first, second, result;
  cudaDataType in, out, scale;
  cublasComputeType_t compute;
  int longest_part, last_part;
  bool pointer_batch;

 private:
  Product product_;
  int strided_;  // the batch dimension that cuBLAS walks
};

/// alpha or beta, in the type that the call computes in.
class BlasScalar {
 public:
  /// `index` is scalar_alpha or scalar_beta.
  BlasScalar(const Scalars& scalars, int index)
      : wide_(scalars[index], scalars[index + imaginary_offset]), narrow_(wide_) {}
  const void* as(cudaDataType type) const {
    return type == CUDA_R_64F || type == CUDA_C_64F ? static_cast<const void*>(&wide_) : &narrow_;
  }

 private:
  // A real call reads the real part alone. cuBLAS's complex types are aligned to their size.
  alignas(16) std::complex<double> wide_;
  std::complex<float> narrow_;
};

/// What NVIDIA recommends for the architecture.
inline std::size_t blas_workspace_bytes(const GpuLimits& gpu) {
  return std::size_t{gpu.arch >= 90 ? 32U : 4U} << 20;
}

}  // namespace shapetune::impl::gemm
