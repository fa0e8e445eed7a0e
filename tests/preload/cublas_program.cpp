// An ordinary cuBLAS program that knows nothing of shapetune. It checks each product against the host's, on
// small integers, for which every right kernel gives the same bits.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <complex>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

#define REQUIRE(condition)                                      \
  if (!(condition)) {                                           \
    std::printf("line %d: not so: %s\n", __LINE__, #condition); \
    std::exit(1);                                               \
  }

cublasHandle_t handle;
cudaStream_t stream;

template <class T>
T* upload(const std::vector<T>& values) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer
  const std::size_t bytes = values.size() * sizeof(T);
  void* memory = nullptr;
  REQUIRE(cudaMalloc(&memory, bytes) == cudaSuccess);
  REQUIRE(cudaMemcpy(memory, values.data(), bytes, cudaMemcpyDefault) == cudaSuccess);
  REQUIRE(cudaDeviceSynchronize() == cudaSuccess);
  return static_cast<T*>(memory);
}

constexpr int batch = 20000, alpha = 2, beta = -1;

/// Column-major, with a gap after each column and each matrix.
template <class T>
struct Matrices {
  Matrices(cublasOperation_t operation, int rows, int columns)
      : operation(operation),
        ld((operation == CUBLAS_OP_N ? rows : columns) + 1),
        stride(ld * (operation == CUBLAS_OP_N ? columns : rows) + 2),
        host(batch * stride) {
    for (int& value : host) value = std::rand() % 7 - 3;
    std::vector<T> converted;
    converted.reserve(host.size());
    for (const int value : host) converted.push_back(static_cast<T>(static_cast<float>(value)));
    data = upload(converted);
    std::vector<T*> each(batch);
    for (int i = 0; i < batch; ++i) each[i] = data + i * stride;
    pointers = upload(each);
  }

  int& at(int matrix, int row, int column) {
    return host[matrix * stride + (operation == CUBLAS_OP_N ? row + column * ld : column + row * ld)];
  }

  cublasOperation_t operation;
  int ld, stride;
  std::vector<int> host;
  T* data;
  T** pointers;
};

/// `multiply` gets m, n, k and the three Matrices. The gaps in the output must stay as they were.
template <class In, class Out = In, class Multiply>
void check(int m, cublasOperation_t transa, cublasOperation_t transb, const Multiply& multiply) {
  constexpr int n = 3, k = 4;
  Matrices<In> a(transa, m, k), b(transb, k, n);
  Matrices<Out> c(CUBLAS_OP_N, m, n);
  REQUIRE(multiply(m, n, k, a, b, c) == CUBLAS_STATUS_SUCCESS);
  std::vector<Out> got(c.host.size());
  REQUIRE(cudaMemcpyAsync(got.data(), c.data, got.size() * sizeof(Out), cudaMemcpyDefault, stream) ==
          cudaSuccess);
  REQUIRE(cudaStreamSynchronize(stream) == cudaSuccess);
  for (int i = 0; i < batch * m * n; ++i) {
    const int matrix = i / (m * n), row = i % m, column = i / m % n;
    int sum = 0;
    for (int j = 0; j < k; ++j) sum += a.at(matrix, row, j) * b.at(matrix, j, column);
    c.at(matrix, row, column) = alpha * sum + beta * c.at(matrix, row, column);
  }
  for (std::size_t i = 0; i < got.size(); ++i)
    REQUIRE(static_cast<float>(got[i]) == static_cast<float>(c.host[i]));
  std::printf("m=%d is right\n", m);
}

template <class T>
const T scalars[] = {static_cast<T>(float{alpha}), static_cast<T>(float{beta})};

template <class T, class Function>
auto strided(Function function, const T* factors = scalars<T>) {
  return [=](int m, int n, int k, auto& a, auto& b, auto& c) {
    return function(handle, a.operation, b.operation, m, n, k, factors, a.data, a.ld, a.stride, b.data, b.ld,
                    b.stride, factors + 1, c.data, c.ld, c.stride, batch);
  };
}

template <class T, class Function>
auto by_pointers(Function function) {
  return [=](int m, int n, int k, auto& a, auto& b, auto& c) {
    return function(handle, a.operation, b.operation, m, n, k, scalars<T>, a.pointers, a.ld, b.pointers, b.ld,
                    scalars<T> + 1, c.pointers, c.ld, batch);
  };
}

/// A launch on any stream but the handle's would be left out of the graph, and so happen once too often.
template <class Multiply>
auto captured(const Multiply& multiply) {
  return [=](auto&&... arguments) {
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t runnable = nullptr;
    std::size_t nodes = 0;
    REQUIRE(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal) == cudaSuccess);
    const cublasStatus_t status = multiply(arguments...);
    REQUIRE(cudaStreamEndCapture(stream, &graph) == cudaSuccess);
    REQUIRE(cudaGraphGetNodes(graph, nullptr, &nodes) == cudaSuccess && nodes > 0);
    REQUIRE(cudaGraphInstantiate(&runnable, graph, 0) == cudaSuccess);
    REQUIRE(cudaGraphLaunch(runnable, stream) == cudaSuccess);
    return status;
  };
}

/// out = i * a' * b on vectors of two, with a conjugated.
void check_complex() {
  using Number = std::complex<double>;
  std::vector<Number> in(4 * std::size_t{batch}), got(batch);
  for (Number& value : in) value = Number(std::rand() % 7 - 3, std::rand() % 7 - 3);
  const auto* on_gpu = reinterpret_cast<const cuDoubleComplex*>(upload(in));
  auto* out = reinterpret_cast<cuDoubleComplex*>(upload(got));
  const cuDoubleComplex i{0, 1}, zero{0, 0};
  REQUIRE(cublasZgemmStridedBatched(handle, CUBLAS_OP_C, CUBLAS_OP_N, 1, 1, 2, &i, on_gpu, 2, 4, on_gpu + 2,
                                    2, 4, &zero, out, 1, 1, batch) == CUBLAS_STATUS_SUCCESS);
  REQUIRE(cudaStreamSynchronize(stream) == cudaSuccess);
  REQUIRE(cudaMemcpy(got.data(), out, batch * sizeof(Number), cudaMemcpyDefault) == cudaSuccess);
  for (std::size_t j = 0; j < batch; ++j)
    REQUIRE(got[j] ==
            Number(0, 1) * (std::conj(in[4 * j]) * in[4 * j + 2] + std::conj(in[4 * j + 1]) * in[4 * j + 3]));
  std::printf("the complex product is right\n");
}

}  // namespace

// Each product has an m of its own, by which the test knows it in the log.
int main() {
  constexpr cublasOperation_t plain = CUBLAS_OP_N, transposed = CUBLAS_OP_T;
  REQUIRE(cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS);
  REQUIRE(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) == cudaSuccess);
  REQUIRE(cublasSetStream(handle, stream) == CUBLAS_STATUS_SUCCESS);

  check<float>(2, transposed, plain, captured(strided<float>(cublasSgemmStridedBatched)));
  check<double>(3, plain, transposed, by_pointers<double>(cublasDgemmBatched_64));
  check<__half>(4, CUBLAS_OP_C, transposed, strided<__half>(cublasHgemmStridedBatched));
  check<__nv_bfloat16, float>(5, plain, plain, [](int m, int n, int k, auto& a, auto& b, auto& c) {
    return cublasGemmStridedBatchedEx(handle, a.operation, b.operation, m, n, k, scalars<float>, a.data,
                                      CUDA_R_16BF, a.ld, a.stride, b.data, CUDA_R_16BF, b.ld, b.stride,
                                      scalars<float> + 1, c.data, CUDA_R_32F, c.ld, c.stride, batch,
                                      CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  });

  check_complex();
  check<double>(8, transposed, plain, [](int m, int n, int k, auto& a, auto& b, auto& c) {
    const auto twice = [](auto value) { return std::vector{value, value}; };
    return cublasDgemmGroupedBatched(handle, twice(a.operation).data(), twice(b.operation).data(),
                                     twice(m).data(), twice(n).data(), twice(k).data(),
                                     twice(double{alpha}).data(), a.pointers, twice(a.ld).data(), b.pointers,
                                     twice(b.ld).data(), twice(double{beta}).data(), c.pointers,
                                     twice(c.ld).data(), 2, twice(batch / 2).data());
  });

  // This one the test's database gives to cuBLAS.
  check<float>(6, plain, plain, strided<float>(cublasSgemmStridedBatched));
  REQUIRE(cublasSgemmStridedBatched(handle, plain, plain, 4, 4, 4, scalars<float>, nullptr, 3, 16, nullptr, 4,
                                    16, scalars<float>, nullptr, 4, 16,
                                    batch) == CUBLAS_STATUS_INVALID_VALUE);
  REQUIRE(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE) == CUBLAS_STATUS_SUCCESS);
  check<float>(7, plain, plain,
               strided<float>(cublasSgemmStridedBatched, upload(std::vector<float>{alpha, beta})));
}
