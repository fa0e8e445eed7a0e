// What the cuBLAS stand-in adds to a call that it passes on. docs/preload.md says how to run it.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using Product = decltype(&cublasHgemmStridedBatched);

// A shape that is cuBLAS's own; `--log` shows that it is passed on.
constexpr int size = 1024, batch = 2, elements = size * size;
constexpr int calls_in_a_sample = 50, samples = 601;  // too few calls to fill the launch queue

double host_ns(Product product, cublasHandle_t handle, __half* memory) {
  const __half one = 1, zero = 0;
  cudaDeviceSynchronize();
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < calls_in_a_sample; ++i) {
    product(handle, CUBLAS_OP_N, CUBLAS_OP_N, size, size, size, &one, memory, size, elements,
            memory + batch * elements, size, elements, &zero, memory + 2 * batch * elements, size, elements,
            batch);
  }
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
         calls_in_a_sample;
}

}  // namespace

int main() {
  const std::string soname = "libcublas.so." + std::to_string(CUBLAS_VER_MAJOR);
  const auto direct = reinterpret_cast<Product>(
      dlsym(dlopen(soname.c_str(), RTLD_LAZY | RTLD_NOLOAD), "cublasHgemmStridedBatched"));
  const Product preloaded = cublasHgemmStridedBatched;
  cublasHandle_t handle = nullptr;
  void* memory = nullptr;
  if (direct == preloaded || cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS ||
      cudaMalloc(&memory, sizeof(__half) * 3 * batch * elements) != cudaSuccess) {
    std::fprintf(stderr, "this needs a GPU, and to be started by `autotune run`\n");
    return 1;
  }

  std::vector<double> plain, added;
  for (int i = 0; i < samples; ++i) {
    // In turns, so that neither always goes first.
    const double first = host_ns(i % 2 == 0 ? direct : preloaded, handle, static_cast<__half*>(memory));
    const double second = host_ns(i % 2 == 0 ? preloaded : direct, handle, static_cast<__half*>(memory));
    plain.push_back(i % 2 == 0 ? first : second);
    added.push_back(i % 2 == 0 ? second - first : first - second);
  }
  std::sort(plain.begin(), plain.end());
  std::sort(added.begin(), added.end());
  std::printf(
      "cuBLAS alone: %.0f ns a call on the host\nadded by passing it on: %.0f ns (quartiles %.0f and %.0f)\n",
      plain[samples / 2], added[samples / 2], added[samples / 4], added[3 * samples / 4]);
  return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
