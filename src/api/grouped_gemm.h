// cuBLAS's grouped product, on the kernels of a mixed batch.
#pragma once

#include "api/engine.h"

namespace shapetune::impl {

/// The arguments of shapetune_gemm_grouped_batched.
struct GroupedGemm {
  const int *transa, *transb, *m, *n, *k;
  const void* alpha;
  const void* const* a;
  int a_type;
  const int* lda;
  const void* const* b;
  int b_type;
  const int* ldb;
  const void* beta;
  void* const* out;
  int out_type;
  const int* ldc;
  int group_count;
  const int* group_size;
  int compute_type;
};

/// With `if_faster`, gives the reason for leaving the call to cuBLAS, if there is one. Otherwise it launches,
/// and gives null. Throws Error, naming the argument and the group.
const char* run_grouped(Engine& engine, const GroupedGemm& gemm, cudaStream_t stream, bool if_faster);

}  // namespace shapetune::impl
