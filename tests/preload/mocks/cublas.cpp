// A cuBLAS whose products print themselves and then fail, with a status that tells its version.
#include "cuda/cublas.h"

#include "preload/mocks/mock.h"

namespace {

template <class Function>
struct Product;

template <class... Arguments>
struct Product<cublasStatus_t(Arguments...)> {
  static cublasStatus_t call(Arguments... arguments) {
    print_call("cublas", arguments...);
    return static_cast<cublasStatus_t>(MOCK_VERSION);
  }
};

}  // namespace

#define MOCK_PRODUCT(name) MOCK(name, Product, decltype(name))
#define MOCK_PRODUCTS(name) \
  MOCK_PRODUCT(name);       \
  MOCK_PRODUCT(name##_64)
MOCK_PRODUCTS(cublasSgemmStridedBatched);
MOCK_PRODUCTS(cublasDgemmStridedBatched);
MOCK_PRODUCTS(cublasHgemmStridedBatched);
MOCK_PRODUCTS(cublasCgemmStridedBatched);
MOCK_PRODUCTS(cublasZgemmStridedBatched);
MOCK_PRODUCTS(cublasSgemmBatched);
MOCK_PRODUCTS(cublasDgemmBatched);
MOCK_PRODUCTS(cublasHgemmBatched);
MOCK_PRODUCTS(cublasCgemmBatched);
MOCK_PRODUCTS(cublasZgemmBatched);
MOCK_PRODUCT(cublasSgemmGroupedBatched);
MOCK_PRODUCT(cublasDgemmGroupedBatched);
MOCK_PRODUCT(cublasGemmGroupedBatchedEx);
MOCK(cublasGemmStridedBatchedEx, Product, shapetune::impl::Cublas::GemmStrided);
MOCK(cublasGemmBatchedEx, Product, shapetune::impl::Cublas::GemmBatched);
MOCK_PRODUCT(cublasGemmStridedBatchedEx_64);
MOCK_PRODUCT(cublasGemmBatchedEx_64);

cublasStatus_t cublasGetStream_v2(cublasHandle_t handle, cudaStream_t* stream) {
  *stream = handle->stream;
  return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t handle, cublasPointerMode_t* mode) {
  *mode = handle->pointer_mode;
  return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t* mode) {
  *mode = handle->math_mode;
  return CUBLAS_STATUS_SUCCESS;
}
