// What the twin of cuBLAS's grouped call must give. The runner's tier and the GPU's both go through this.
#pragma once

#include <cublas_v2.h>
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "shapetune/shapetune.h"
#include "support/device_array.h"

namespace shapetune::impl::mixed {

/// More groups than one launch holds, each with its own sizes, transpositions, gaps and scalars. Some are
/// empty. What must not be read is NaN.
template <class T>
void expect_grouped_values(int most_in_a_group) {
  constexpr int groups = 70;
  std::mt19937 random(5);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  std::vector<int> transa, transb, m, n, k, lda, ldb, ldc, sizes;
  std::vector<T> alpha, beta, values, expected;
  std::array<std::vector<std::size_t>, 3> offsets;  // of a, b and out
  for (int g = 0; g < groups; ++g) {
    const int limit = g % 10 == 0 ? 70 : 26;
    for (auto* extents : {&m, &n, &k}) extents->push_back(below(limit));
    transa.push_back(below(3)), transb.push_back(below(3)), sizes.push_back(below(most_in_a_group + 1));
    alpha.push_back(static_cast<T>(below(5) - 2)), beta.push_back(static_cast<T>(below(3) - 1));
    const auto ld = [&](int rows) { return std::max(rows, 1) + below(2) * below(4); };
    lda.push_back(ld(transa[g] != 0 ? k[g] : m[g])), ldb.push_back(ld(transb[g] != 0 ? n[g] : k[g])),
        ldc.push_back(ld(m[g]));
    const auto add = [&](int operand, int elements, bool is_read) {
      offsets.at(operand).push_back(values.size());
      for (int i = 0; i < elements; ++i) values.push_back(is_read ? static_cast<T>(below(7) - 3) : NAN);
      expected.insert(expected.end(), values.end() - elements, values.end());
      return offsets.at(operand).back();
    };
    for (int matrix = 0; matrix < sizes[g]; ++matrix) {
      const std::size_t a = add(0, lda[g] * (transa[g] != 0 ? m[g] : k[g]), alpha[g] != 0);
      const std::size_t b = add(1, ldb[g] * (transb[g] != 0 ? k[g] : n[g]), alpha[g] != 0);
      const std::size_t c = add(2, ldc[g] * n[g], beta[g] != 0);
      for (int element = 0; element < m[g] * n[g]; ++element) {
        const int i = element % m[g], j = element / m[g];
        T& sum = expected[c + (i + j * ldc[g])];
        sum = beta[g] == 0 ? 0 : beta[g] * sum;
        for (int l = 0; l < k[g] && alpha[g] != 0; ++l) {
          sum += alpha[g] * values[a + (transa[g] != 0 ? l + i * lda[g] : i + l * lda[g])] *
                 values[b + (transb[g] != 0 ? j + l * ldb[g] : l + j * ldb[g])];
        }
      }
    }
  }
  const DeviceArray memory(values);
  const auto pointers = [&](int operand) {
    std::vector<void*> each;
    for (const std::size_t offset : offsets.at(operand)) each.push_back(memory.data() + offset);
    return DeviceArray(each);
  };
  const DeviceArray a = pointers(0), b = pointers(1), out = pointers(2);

  const shapetune_options options{.size = sizeof options, .isolated = 1};
  shapetune_dispatcher* gpu = nullptr;
  ASSERT_EQ(shapetune_create(&gpu, &options), SHAPETUNE_SUCCESS);
  const int type = sizeof(T) == 8 ? CUDA_R_64F : CUDA_R_32F;
  const auto call = [&](int algo) {
    return shapetune_gemm_grouped_batched(
        gpu, nullptr, transa.data(), transb.data(), m.data(), n.data(), k.data(), alpha.data(), a.data(),
        type, lda.data(), b.data(), type, ldb.data(), beta.data(), out.data(), type, ldc.data(), groups,
        sizes.data(), sizeof(T) == 8 ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F, algo);
  };
  EXPECT_EQ(call(CUBLAS_GEMM_DEFAULT), SHAPETUNE_SUCCESS) << shapetune_last_error();

  // Neither of these may launch anything.
  ldc.back() = 0;
  EXPECT_EQ(call(CUBLAS_GEMM_DEFAULT), SHAPETUNE_INVALID_ARGUMENT);
  EXPECT_THAT(shapetune_last_error(), testing::StartsWith("group 69: ldc"));
  for (auto* extents : {&m, &n, &k, &lda, &ldb, &ldc}) extents->back() = 4096;
  sizes.back() = 1;
  EXPECT_EQ(call(SHAPETUNE_GEMM_IF_FASTER), SHAPETUNE_DECLINED);

  EXPECT_TRUE(std::ranges::equal(memory.read(), expected,
                                 [](T x, T y) { return x == y || (std::isnan(x) && std::isnan(y)); }));
  shapetune_destroy(gpu);
}

}  // namespace shapetune::impl::mixed
