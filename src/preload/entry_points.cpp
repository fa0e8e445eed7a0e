// cuBLAS's batched products, each of which is offered to shapetune and otherwise passed on as it came.
#include "preload/offer.h"

namespace {

using namespace shapetune::preload;

// Set within a call, so that one which cuBLAS or shapetune makes on its way goes straight through.
thread_local bool is_within_a_call = false;

/// `arguments` are the entry point's own, so their types are those of the real function.
template <class AnyGemm, class... Arguments>
cublasStatus_t route(EntryPoint& entry, const void* caller, const AnyGemm& gemm, Arguments... arguments) {
  const RealCublas* cublas = entry.real_for(caller);
  if (cublas == nullptr) return CUBLAS_STATUS_NOT_INITIALIZED;
  const auto real = reinterpret_cast<cublasStatus_t (*)(Arguments...)>(cublas->gemm);
  if (is_within_a_call) return real(arguments...);
  is_within_a_call = true;
  const cublasStatus_t status =
      offer(gemm, entry.name(), *cublas) ? CUBLAS_STATUS_SUCCESS : real(arguments...);
  is_within_a_call = false;
  return status;
}

}  // namespace

// cuBLAS's header has declared each of these, so the compiler holds them to its signatures.
// NOLINTBEGIN(bugprone-macro-parentheses): T and Int are types
#define ROUTE(is_strided, algo, ...)               \
  static constinit EntryPoint entry(__func__);     \
  return route(entry, __builtin_return_address(0), \
               Gemm{is_strided,                    \
                    handle,                        \
                    transa,                        \
                    transb,                        \
                    m,                             \
                    n,                             \
                    k,                             \
                    batch,                         \
                    alpha,                         \
                    beta,                          \
                    {a, a_type, lda, stride_a},    \
                    {b, b_type, ldb, stride_b},    \
                    {c, c_type, ldc, stride_c},    \
                    compute_type,                  \
                    algo},                         \
               handle, transa, transb, m, n, k, alpha, __VA_ARGS__)

#define TYPED_PRODUCTS(letter, suffix, Int, T, type, compute)                                             \
  extern "C" cublasStatus_t cublas##letter##gemmStridedBatched##suffix(                                   \
      cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, Int m, Int n, Int k,     \
      const T* alpha, const T* a, Int lda, long long stride_a, const T* b, Int ldb, long long stride_b,   \
      const T* beta, T* c, Int ldc, long long stride_c, Int batch) {                                      \
    constexpr auto a_type = type, b_type = type, c_type = type;                                           \
    constexpr auto compute_type = compute;                                                                \
    ROUTE(true, CUBLAS_GEMM_DEFAULT, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch);  \
  }                                                                                                       \
  extern "C" cublasStatus_t cublas##letter##gemmBatched##suffix(                                          \
      cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, Int m, Int n, Int k,     \
      const T* alpha, const T* const* a, Int lda, const T* const* b, Int ldb, const T* beta, T* const* c, \
      Int ldc, Int batch) {                                                                               \
    constexpr auto a_type = type, b_type = type, c_type = type;                                           \
    constexpr auto compute_type = compute;                                                                \
    constexpr int stride_a = 0, stride_b = 0, stride_c = 0;                                               \
    ROUTE(false, CUBLAS_GEMM_DEFAULT, a, lda, b, ldb, beta, c, ldc, batch);                               \
  }

#define EX_PRODUCTS(suffix, Int)                                                                          \
  extern "C" cublasStatus_t cublasGemmStridedBatchedEx##suffix(                                           \
      cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, Int m, Int n, Int k,     \
      const void* alpha, const void* a, cudaDataType a_type, Int lda, long long stride_a, const void* b,  \
      cudaDataType b_type, Int ldb, long long stride_b, const void* beta, void* c, cudaDataType c_type,   \
      Int ldc, long long stride_c, Int batch, cublasComputeType_t compute_type, cublasGemmAlgo_t algo) {  \
    ROUTE(true, algo, a, a_type, lda, stride_a, b, b_type, ldb, stride_b, beta, c, c_type, ldc, stride_c, \
          batch, compute_type, algo);                                                                     \
  }                                                                                                       \
  extern "C" cublasStatus_t cublasGemmBatchedEx##suffix(                                                  \
      cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, Int m, Int n, Int k,     \
      const void* alpha, const void* const* a, cudaDataType a_type, Int lda, const void* const* b,        \
      cudaDataType b_type, Int ldb, const void* beta, void* const* c, cudaDataType c_type, Int ldc,       \
      Int batch, cublasComputeType_t compute_type, cublasGemmAlgo_t algo) {                               \
    constexpr int stride_a = 0, stride_b = 0, stride_c = 0;                                               \
    ROUTE(false, algo, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, batch, compute_type, algo);  \
  }

#define ALL_PRODUCTS(suffix, Int)                                                 \
  TYPED_PRODUCTS(S, suffix, Int, float, CUDA_R_32F, CUBLAS_COMPUTE_32F)           \
  TYPED_PRODUCTS(D, suffix, Int, double, CUDA_R_64F, CUBLAS_COMPUTE_64F)          \
  TYPED_PRODUCTS(H, suffix, Int, __half, CUDA_R_16F, CUBLAS_COMPUTE_16F)          \
  TYPED_PRODUCTS(C, suffix, Int, cuComplex, CUDA_C_32F, CUBLAS_COMPUTE_32F)       \
  TYPED_PRODUCTS(Z, suffix, Int, cuDoubleComplex, CUDA_C_64F, CUBLAS_COMPUTE_64F) \
  EX_PRODUCTS(suffix, Int)

#define ROUTE_GROUPS(...)                          \
  static constinit EntryPoint entry(__func__);     \
  return route(entry, __builtin_return_address(0), \
               GroupedGemm{handle,                 \
                           transa,                 \
                           transb,                 \
                           m,                      \
                           n,                      \
                           k,                      \
                           alpha,                  \
                           beta,                   \
                           {a, a_type, lda},       \
                           {b, b_type, ldb},       \
                           {c, c_type, ldc},       \
                           group_count,            \
                           group_size,             \
                           compute_type},          \
               handle, transa, transb, m, n, k, alpha, __VA_ARGS__)

#define GROUPED_PRODUCT(letter, T, type, compute)                                                            \
  extern "C" cublasStatus_t cublas##letter##gemmGroupedBatched(                                              \
      cublasHandle_t handle, const cublasOperation_t* transa, const cublasOperation_t* transb, const int* m, \
      const int* n, const int* k, const T* alpha, const T* const* a, const int* lda, const T* const* b,      \
      const int* ldb, const T* beta, T* const* c, const int* ldc, int group_count, const int* group_size) {  \
    constexpr auto a_type = type, b_type = type, c_type = type;                                              \
    constexpr auto compute_type = compute;                                                                   \
    ROUTE_GROUPS(a, lda, b, ldb, beta, c, ldc, group_count, group_size);                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)

ALL_PRODUCTS(, int)
ALL_PRODUCTS(_64, int64_t)
GROUPED_PRODUCT(S, float, CUDA_R_32F, CUBLAS_COMPUTE_32F)
GROUPED_PRODUCT(D, double, CUDA_R_64F, CUBLAS_COMPUTE_64F)

extern "C" cublasStatus_t cublasGemmGroupedBatchedEx(
    cublasHandle_t handle, const cublasOperation_t* transa, const cublasOperation_t* transb, const int* m,
    const int* n, const int* k, const void* alpha, const void* const* a, cudaDataType a_type, const int* lda,
    const void* const* b, cudaDataType b_type, const int* ldb, const void* beta, void* const* c,
    cudaDataType c_type, const int* ldc, int group_count, const int* group_size,
    cublasComputeType_t compute_type) {
  ROUTE_GROUPS(a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, group_count, group_size, compute_type);
}
