// The tuned families build for every architecture, each with the units that it has.
#include "ops/gemm/products.h"
#include "support/candidates.h"

namespace shapetune::impl::gemm {
namespace {

class GemmCompiles : public testing::TestWithParam<int> {
 protected:
  /// The likeliest Choice with that unit; with plain arithmetic where the GPU lacks it.
  static void expect_compiles(const char* keys, const char* family, int unit) {
    const GpuLimits gpu = typical_gpu(GetParam());
    const Problem problem = product(keys);
    const std::vector<Choice> all = problem.operation().family(family)->choices(problem, gpu);
    ASSERT_FALSE(all.empty()) << keys;
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const Choice& choice) { return choice["unit"] == unit; });
    EXPECT_TRUE(compiles(problem, found == all.end() ? all.front() : *found, gpu));
  }
};

TEST_P(GemmCompiles, Small) {
  expect_compiles("dtype: f16, batch: 9000, m: 21, n: 16, k: 13", "small", 1);
  expect_compiles("dtype: f64, batch: 9000, m: 13, n: 13, k: 13, beta: 1", "small", 3);
}

TEST_P(GemmCompiles, Tiled) {
  expect_compiles("dtype: bf16, m: 16, n: 9, k: 500001, trans_b: true", "tiled", 1);
  expect_compiles("precision: tf32, batch: 500, m: 32, n: 32, k: 300", "tiled", 2);
}

INSTANTIATE_TEST_SUITE_P(Architectures, GemmCompiles, testing::ValuesIn(compiled_archs));

}  // namespace
}  // namespace shapetune::impl::gemm
