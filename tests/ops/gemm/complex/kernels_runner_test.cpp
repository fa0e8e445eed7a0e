// Complex products on the CPU: the kernels against the reference, and the public calls on known cases.
#include "host_runner/host_machine.h"
#include "ops/gemm/complex/cases.h"

namespace shapetune::impl::gemm {
namespace {

TEST(ComplexOnHost, IsRightOnEveryPath) {
  for (const Sample& sample : complex_samples)
    EXPECT_TRUE(right_on_host(product(sample.keys), *parse_choice(sample.choice))) << sample.name;
}

TEST(ComplexOnHost, ThePrebuiltKernelsAreRightOnRandomLayouts) {
  std::mt19937 random(6 + GTEST_FLAG_GET(random_seed));
  for (int i = 0; i < 45; ++i) {
    const int kind = i % 3;
    EXPECT_TRUE(orders_hold_on_host(product(kind == 0   ? random_product(random, 9, 9, 60, true)
                                            : kind == 1 ? random_product(random, 36, 36, 3, true)
                                                        : random_product(random, 70, 100, 1, true)),
                                    2, 0, random));
  }
}

TEST(ComplexOnHost, TheCompiledKernelsGiveTheBitsOfThePrebuiltOnes) {
  std::mt19937 random(7);
  for (const char* keys : {"dtype: c64, batch: 5, m: 19, n: 10, k: 21, conj_b: true, beta: 1",
                           "dtype: c128, batch: 7, m: 5, n: 6, k: 0, beta: 1"})
    EXPECT_TRUE(orders_hold_on_host(product(keys), 2, 1, random));
}

TEST(ComplexOnHost, GivesTheKnownAnswers) {
  const Dispatcher gpu({.isolated = true});
  expect_plain_complex_values<float>(gpu);
  expect_plain_complex_values<double>(gpu);
  expect_complex_scalars_rules(gpu);
  expect_complex_c_calls();
}

}  // namespace
}  // namespace shapetune::impl::gemm
