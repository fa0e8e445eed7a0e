// Offers a cuBLAS call to shapetune.
#pragma once

#include "preload/real_cublas.h"

namespace shapetune::preload {

/// The arguments of any of cuBLAS's batched products.
struct Gemm {
  struct Matrix {
    const void* data;
    cudaDataType type;
    std::int64_t ld;
    std::int64_t stride;
  };
  bool is_strided;
  cublasHandle_t handle;
  cublasOperation_t transa, transb;
  std::int64_t m, n, k, batch;
  const void* alpha;
  const void* beta;
  Matrix a, b, c;
  cublasComputeType_t compute_type;
  cublasGemmAlgo_t algo;
};

/// True if the product was launched. Otherwise it is left to cuBLAS, and the log has said why.
bool offer(const Gemm& gemm, const char* function, const RealCublas& cublas);

}  // namespace shapetune::preload
