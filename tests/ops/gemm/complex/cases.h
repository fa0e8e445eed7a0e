// What complex products must give through the public calls. The runner's tier and the GPU's both go through
// these.
#pragma once

#include <cublas_v2.h>
#include <gmock/gmock.h>

#include <complex>

#include "ops/gemm/products.h"
#include "ops/gemm/samples.h"
#include "shapetune/dispatcher.h"
#include "shapetune/shapetune.h"
#include "support/device_array.h"

namespace shapetune::impl::gemm {

inline constexpr Sample complex_samples[] = {
    {"OddMatricesInPairs", "dtype: c64, batch: 45, m: 3, n: 3, k: 3, trans_b: true, conj_b: true, beta: 1",
     "complex(ahead_mb=1 columns=1 group=14 mma=0 rows=3 tile_k=3 tile_m=3 tile_n=3)"},
    {"TensorCoresWithARaggedK", "dtype: c128, batch: 5, m: 19, n: 11, k: 14, trans_a: true, conj_a: true",
     "complex(ahead_mb=0 columns=8 group=2 mma=1 rows=16 tile_k=14 tile_m=19 tile_n=11)"},
    {"EdgeTilesAndPartsOfK",
     "dtype: c64, batch: 2, m: 37, n: 22, k: 27, lda: 30, conj_a: true, conj_b: true, beta: 1",
     "complex(ahead_mb=0 columns=16 group=1 mma=1 rows=16 tile_k=12 tile_m=32 tile_n=16)"},
    {"SharedOperandAndPointerBatches",
     "dtype: c128, batch: 23, m: 4, n: 9, k: 4, stride_a: 0, pointers_b: true, pointers_c: true",
     "complex(ahead_mb=0 columns=2 group=6 mma=0 rows=2 tile_k=4 tile_m=4 tile_n=9)"},
};

template <class T>
std::vector<std::complex<T>> whole_complex_numbers(int count, int seed) {
  std::vector<std::complex<T>> values(count);
  for (int i = 0; i < count; ++i)
    values[i] = {static_cast<T>((i * i + seed) % 7 - 3), static_cast<T>((i * seed + 1) % 5 - 2)};
  return values;
}

/// Each conjugation, into a row-major output and a column-major one, for which the inputs change places.
template <class T>
void expect_plain_complex_values(const Dispatcher& gpu) {
  using Number = std::complex<T>;
  constexpr int batch = 5, m = 4, n = 3, k = 6;
  const auto a = whole_complex_numbers<T>(batch * m * k, 1), b = whole_complex_numbers<T>(batch * k * n, 2),
             old = whole_complex_numbers<T>(batch * m * n, 3);
  const DeviceArray on_a(a), on_b(b);
  const TensorView x(on_a.data(), {batch, m, k}), y(on_b.data(), {batch, k, n});
  for (int form = 0; form < 8; ++form) {
    const ComplexMatmulOptions options{{2, -1}, {0, 3}, (form & 1) != 0, (form & 2) != 0};
    const Dims strides = form < 4 ? Dims{m * n, n, 1} : Dims{m * n, 1, m};
    std::vector<Number> expected = old;
    for (int index = 0; index < batch * m * n; ++index) {
      const int matrix = index / (m * n), i = index / n % m, j = index % n;
      Number sum = 0;
      for (int c = 0; c < k; ++c) {
        const Number left = a[(matrix * m + i) * k + c], right = b[(matrix * k + c) * n + j];
        sum += (options.conj_a ? std::conj(left) : left) * (options.conj_b ? std::conj(right) : right);
      }
      Number& out = expected[matrix * strides[0] + i * strides[1] + j * strides[2]];
      out = Number(options.alpha) * sum + Number(options.beta) * out;
    }
    const DeviceArray called(old), planned(old);
    const TensorView out(called.data(), {batch, m, n}, strides);
    gpu.matmul(out, x, y, {}, options);
    gpu.plan_matmul(out, x, y, options).run(planned.data(), on_a.data(), on_b.data());
    EXPECT_EQ(called.read(), expected) << form;
    EXPECT_EQ(planned.read(), expected) << form;
  }
}

inline void expect_complex_scalars_rules(const Dispatcher& gpu) {
  using Number = std::complex<double>;
  using Numbers = std::vector<Number>;
  const DeviceArray in(Numbers{{1, 2}, {NAN, NAN}, {INFINITY, 0}}), out(Numbers{{NAN, NAN}});
  const auto one = [](Number* data) { return TensorView(data, {1, 1}); };
  const TensorView x = one(in.data()), nan = one(in.data() + 1), to = one(out.data());
  gpu.matmul(to, x, x, {}, {.alpha = 2});  // these braces suit the plain options too
  EXPECT_EQ(out.read()[0], Number(-6, 8));
  gpu.matmul(to, nan, nan, {}, {.alpha = 0, .beta = Number(0, 1)});
  EXPECT_EQ(out.read()[0], Number(-8, -6));
  gpu.matmul(to, x, x, {}, {.conj_b = true});
  EXPECT_EQ(out.read()[0], Number(5, 0));
  gpu.matmul(to, one(in.data() + 2), x);
  EXPECT_EQ(out.read()[0], Number(INFINITY, INFINITY));

  const TensorView real_in(in.data(), f64, {1, 1}), real_out(out.data(), f64, {1, 1});
  gpu.matmul(real_out, real_in, real_in, {}, {.alpha = 3, .conj_a = true});
  EXPECT_EQ(out.read()[0].real(), 3);
  const auto refused = [](const char* message) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(message));
  };
  EXPECT_THAT([&] { gpu.matmul(real_out, real_in, real_in, {}, {.beta = Number(0, 1)}); },
              refused("beta has an imaginary part, but out is f64"));
  EXPECT_THAT([&] { gpu.matmul(to, x, real_in); }, refused("b is f64, but a is c128"));
  EXPECT_THAT([&] { gpu.matmul(real_out, x, x); }, refused("out is f64, but a product of c128 gives c128"));
}

inline void expect_complex_c_calls() {
  using Number = std::complex<float>;
  using Numbers = std::vector<Number>;
  const shapetune_options settings{.size = sizeof settings, .isolated = 1};
  shapetune_dispatcher* gpu = nullptr;
  ASSERT_EQ(shapetune_create(&gpu, &settings), SHAPETUNE_SUCCESS);
  const DeviceArray x(Numbers{{1, 2}, {3, -1}}), y(Numbers{{0, 0}});
  const std::int64_t row[] = {1, 2}, column[] = {2, 1}, one[] = {1, 1};
  const shapetune_view a{sizeof a, x.data(), SHAPETUNE_C64, 2, row},
      b{sizeof b, x.data(), SHAPETUNE_C64, 2, column}, out{sizeof out, y.data(), SHAPETUNE_C64, 2, one};
  EXPECT_EQ(shapetune_matmul_ex(gpu, &out, &a, &b, nullptr, nullptr), SHAPETUNE_SUCCESS)
      << shapetune_last_error();
  EXPECT_EQ(y.read()[0], Number(5, -2));

  const double alpha[] = {0, 1}, beta[] = {2, 0};
  const shapetune_matmul_options options{.size = sizeof options, .alpha = alpha, .beta = beta, .conj_a = 1};
  EXPECT_EQ(shapetune_matmul_ex(gpu, &out, &a, &b, nullptr, &options), SHAPETUNE_SUCCESS);
  EXPECT_EQ(y.read()[0], Number(10, 11));

  // conj(x[0]) * x[1] is 1 - 7i.
  const Number scalars[] = {{0, 2}, {-1, 0}};
  EXPECT_EQ(
      shapetune_gemm_strided_batched(gpu, nullptr, CUBLAS_OP_C, CUBLAS_OP_T, 1, 1, 1, scalars, x.data(),
                                     CUDA_C_32F, 1, 0, x.data() + 1, CUDA_C_32F, 1, 0, scalars + 1, y.data(),
                                     CUDA_C_32F, 1, 0, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
      SHAPETUNE_SUCCESS);
  EXPECT_EQ(y.read()[0], Number(4, -9));
  shapetune_destroy(gpu);
}

}  // namespace shapetune::impl::gemm
