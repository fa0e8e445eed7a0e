// A batched product on the current device that can tell whether it was computed right. It uses only the
// public interface, so that a program which links the shared library can use it too.
#pragma once

#include <cuda_runtime_api.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

#include "shapetune/tensor_view.h"

namespace shapetune::impl {

inline void must(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

/// out = a * b on small integers, so that any right kernel gives the host's very bits. Of seven that are made
/// in turn, no two have the same values. `offset` shifts every operand by that many elements.
class Product {
  std::vector<float> wanted_;
  std::shared_ptr<float> memory_;

 public:
  Product(std::int64_t batch, std::int64_t m, std::int64_t n, std::int64_t k, int offset = 0)
      : wanted_(batch * m * n),
        memory_(allocate(offset + batch * (m * k + k * n + m * n) + 8)),
        a(memory_.get() + offset, {batch, m, k}),
        b(static_cast<float*>(a.data()) + batch * m * k, {batch, k, n}),
        out(static_cast<float*>(b.data()) + batch * k * n, {batch, m, n}) {
    static std::atomic<std::size_t> made;
    std::vector<float> inputs(batch * (m * k + k * n));
    for (std::size_t i = 0, seed = made++; i < inputs.size(); ++i)
      inputs[i] = static_cast<float>((i * i + seed) % 7) - 3;
    const float *x = inputs.data(), *y = x + batch * m * k;
    float* sum = wanted_.data();
    for (std::int64_t row = 0; row < batch * m; ++row, sum += n) {
      const float* right = y + row / m * k * n;
      for (std::int64_t j = 0; j < k; ++j, ++x) {
        for (std::int64_t column = 0; column < n; ++column) sum[column] += *x * *right++;
      }
    }
    must(cudaMemcpy(a.data(), inputs.data(), inputs.size() * sizeof(float), cudaMemcpyDefault));
    poison(nullptr);
  }

  /// Waits for the stream, and poisons the output for the next run.
  bool is_right(cudaStream_t stream = nullptr) const {
    std::vector<float> got(wanted_.size());
    must(cudaMemcpyAsync(got.data(), out.data(), got.size() * sizeof(float), cudaMemcpyDefault, stream));
    poison(stream);
    return got == wanted_;
  }

  TensorView a, b, out;

 private:
  static std::shared_ptr<float> allocate(std::int64_t count) {
    void* data = nullptr;
    must(cudaMalloc(&data, count * sizeof(float)));
    return {static_cast<float*>(data), cudaFree};
  }

  void poison(cudaStream_t stream) const {
    must(cudaMemsetAsync(out.data(), 0xff, wanted_.size() * sizeof(float), stream));
    must(cudaStreamSynchronize(stream));
  }
};

}  // namespace shapetune::impl
