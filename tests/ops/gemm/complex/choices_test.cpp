// The Problem of a complex product, and what the families offer for it.
#include <gmock/gmock.h>

#include "ops/gemm/products.h"
#include "support/candidates.h"

namespace shapetune::impl::gemm {
namespace {

// Databases and recordings hold this text.
TEST(ComplexProblem, KeepsAConjugationWithItsOperand) {
  EXPECT_EQ(product("dtype: complex64, m: 2, n: 3, k: 4, conj_a: true").key(),
            "{op: gemm, dtype: c64, m: 2, n: 3, k: 4, conj_a: true}");
  EXPECT_EQ(product("dtype: c128, m: 2, n: 3, k: 4, conj_a: true, trans_c: true").key(),
            product("dtype: c128, m: 3, n: 2, k: 4, conj_b: true, trans_a: true, trans_b: true").key());
  EXPECT_EQ(product("m: 2, n: 3, k: 4, conj_a: true").key(), product("m: 2, n: 3, k: 4").key());
}

TEST(ComplexProblem, SharesNoKernelAndNoNeighbourWithARealOne) {
  const Problem real = product("dtype: f64, batch: 900, m: 8, n: 8, k: 8"),
                complex = product("dtype: c64, batch: 900, m: 8, n: 8, k: 8");
  const Operation& gemm = real.operation();
  EXPECT_THAT(why_invalid(complex, gemm.general_choice(real), typical_gpu(90)),
              testing::Optional(testing::HasSubstr("is complex")));
  EXPECT_THAT(why_invalid(real, gemm.general_choice(complex), typical_gpu(90)),
              testing::Optional(testing::HasSubstr("is real")));
  EXPECT_EQ(gemm.distance(real, complex), HUGE_VAL);
}

TEST(ComplexProblem, KeepsItsStoredText) {
  EXPECT_EQ(product("conj_b: true, conj_a: true, dtype: c64, m: 2, n: 3, k: 4").key(),
            "{op: gemm, dtype: c64, m: 2, n: 3, k: 4, conj_a: true, conj_b: true}");
}

TEST(ComplexChoices, PutCublasFirstOnlyOnLargeProductsThatItCanTake) {
  const auto first = [](const char* keys) {
    const Problem problem = product(keys);
    return problem.operation().quick_choices(problem, typical_gpu(90)).front().family;
  };
  EXPECT_EQ(first("dtype: c64, m: 4096, n: 4096, k: 4096, trans_a: true, conj_a: true"), "cublas");
  EXPECT_EQ(first("dtype: c128, m: 4096, n: 4096, k: 4096"), "cublas");
  EXPECT_EQ(first("dtype: c64, m: 4096, n: 4096, k: 4096, conj_a: true"), "complex_prebuilt");
  EXPECT_EQ(first("dtype: c128, batch: 1000000, m: 3, n: 3, k: 3"), "complex_prebuilt");
}

TEST(ComplexChoices, AreAllValidAndWithinTheGpusLimits) {
  std::mt19937 random(9);
  for (int i = 0; i < 100; ++i) {
    const GpuLimits gpu = typical_gpu(compiled_archs[i % 5]);
    const Problem problem =
        product(random_product(random, i % 3 == 0 ? 600 : 40, i % 4 == 0 ? 5000 : 64, 3000, true));
    std::vector<Choice> choices = problem.operation().quick_choices(problem, gpu);
    choices.push_back(problem.operation().general_choice(problem));
    for (const Choice& choice : sample_choices(problem, "complex", gpu, 9)) choices.push_back(choice);
    for (const Choice& choice : choices)
      ASSERT_TRUE(attempt(problem, choice, gpu, [](const Recipe&) { return std::nullopt; }));
  }
}

}  // namespace
}  // namespace shapetune::impl::gemm
