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

/// The arguments of a grouped product. Those that point at the host have a value for each group.
struct GroupedGemm {
  struct Matrices {
    const void* pointers;
    cudaDataType type;
    const int* ld;
  };
  cublasHandle_t handle;
  const cublasOperation_t *transa, *transb;
  const int *m, *n, *k;
  const void* alpha;
  const void* beta;
  Matrices a, b, c;
  int group_count;
  const int* group_size;
  cublasComputeType_t compute_type;
  cublasGemmAlgo_t algo = CUBLAS_GEMM_DEFAULT;
};

/// True if the product was launched. Otherwise it is left to cuBLAS, and the log has said why.
bool offer(const Gemm& gemm, const char* function, const RealCublas& cublas);
bool offer(const GroupedGemm& gemm, const char* function, const RealCublas& cublas);

}  // namespace shapetune::preload
