// Calls cuBLAS with a different number in each argument, and prints each status. It is built both as a
// program and as a plug-in. MOCK_CALLS=all calls every function; the other MOCK_ variables set what their
// names say.
#include <cstdlib>

#include "preload/mocks/mock.h"

namespace {

template <class T>
T setting(const char* name, T otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : static_cast<T>(std::atoi(text));
}

/// Any pointer type, with this value.
struct Address {
  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(value);
  }
  std::intptr_t value;
};

}  // namespace

extern "C" void make_calls() {
  constexpr Address alpha{101}, a{102}, b{103}, beta{104}, c{105};
  constexpr cublasOperation_t t = CUBLAS_OP_T, n = CUBLAS_OP_N;
  cublasContext context{Address{100}, setting("MOCK_POINTER_MODE", CUBLAS_POINTER_MODE_HOST),
                        setting("MOCK_MATH_MODE", CUBLAS_DEFAULT_MATH)};
  cublasHandle_t handle = setting("MOCK_NULL_HANDLE", false) ? nullptr : &context;
  const cudaDataType in = setting("MOCK_TYPE", CUDA_R_16BF), out = CUDA_R_32F;
  const cublasComputeType_t compute = setting("MOCK_COMPUTE_TYPE", CUBLAS_COMPUTE_32F);
  const cublasGemmAlgo_t algo = setting("MOCK_ALGO", CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  const auto show = [](cublasStatus_t status) { std::printf("status %d\n", status); };

  for (int i = 0; i < setting("MOCK_REPEATS", 1); ++i) {
    show(cublasGemmStridedBatchedEx(handle, t, n, 2, 3, 4, alpha, a, in, 5, 6, b, in, 7, 8, beta, c, out, 9,
                                    10, 11, compute, algo));
  }
  if (std::getenv("MOCK_CALLS") == nullptr) return;
  show(cublasGemmStridedBatchedEx_64(handle, t, n, 2, 3, 4, alpha, a, in, 5, 6, b, in, 7, 8, beta, c, out, 9,
                                     10, 11, compute, algo));
  show(cublasGemmBatchedEx(handle, t, n, 2, 3, 4, alpha, a, in, 5, b, in, 7, beta, c, out, 9, 11, compute,
                           algo));
  show(cublasGemmBatchedEx_64(handle, t, n, 2, 3, 4, alpha, a, in, 5, b, in, 7, beta, c, out, 9, 11, compute,
                              algo));
  const auto strided = [&](auto... functions) {
    (show(functions(handle, t, n, 2, 3, 4, alpha, a, 5, 6, b, 7, 8, beta, c, 9, 10, 11)), ...);
  };
  const auto by_pointers = [&](auto... functions) {
    (show(functions(handle, t, n, 2, 3, 4, alpha, a, 5, b, 7, beta, c, 9, 11)), ...);
  };
  strided(cublasSgemmStridedBatched, cublasSgemmStridedBatched_64);
  by_pointers(cublasSgemmBatched, cublasSgemmBatched_64);
  strided(cublasDgemmStridedBatched, cublasDgemmStridedBatched_64);
  by_pointers(cublasDgemmBatched, cublasDgemmBatched_64);
  strided(cublasHgemmStridedBatched, cublasHgemmStridedBatched_64);
  by_pointers(cublasHgemmBatched, cublasHgemmBatched_64);
  strided(cublasCgemmStridedBatched, cublasCgemmStridedBatched_64);
  by_pointers(cublasCgemmBatched, cublasCgemmBatched_64);
  strided(cublasZgemmStridedBatched, cublasZgemmStridedBatched_64);
  by_pointers(cublasZgemmBatched, cublasZgemmBatched_64);

  constexpr Address transa{201}, transb{202}, rows{203}, columns{204}, depth{205}, lda{206}, ldb{207},
      ldc{208}, sizes{209};
  show(cublasGemmGroupedBatchedEx(handle, transa, transb, rows, columns, depth, alpha, a, in, lda, b, in, ldb,
                                  beta, c, out, ldc, 11, sizes, compute));
  const auto grouped = [&](auto... functions) {
    (show(functions(handle, transa, transb, rows, columns, depth, alpha, a, lda, b, ldb, beta, c, ldc, 11,
                    sizes)),
     ...);
  };
  grouped(cublasSgemmGroupedBatched, cublasDgemmGroupedBatched);
}

int main() { make_calls(); }
