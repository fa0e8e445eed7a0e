// NVRTC builds each pairwise family for each architecture, and reports a user's mistake in the user's words.
#include <gmock/gmock.h>

#include "ops/pairwise/rows.h"

namespace shapetune::impl::pairwise {
namespace {

using testing::HasSubstr;

TEST(PairwiseCompiles, EachFamilyForEachArchitecture) {
  const std::vector<std::pair<std::string, std::string>> samples{
      {"tiled", "metric: linf, batch: 20, m: 200, n: 200, k: 256"},
      {"points", "metric: l2, m: 8192, n: 8192, k: 3"},
      {"sets", "metric: l1, dtype: bf16, batch: 16384, m: 9, n: 9, k: 16"},
      {"row_sums", "metric: diff_sum, batch: 20, m: 200, n: 200, k: 256"},
      {"nearest_tiled", "metric: l1, dtype: f64, m: 4, n: 10000, k: 32, count: 10"},
      {"nearest_points", "metric: l1, m: 50, n: 100000, k: 2, count: 1"}};
  for (const int arch : compiled_archs) {
    const GpuLimits gpu = typical_gpu(arch);
    for (const auto& [family, keys] : samples) {
      const Problem problem = row(keys);
      EXPECT_TRUE(compiles(problem, operation().family(family)->choices(problem, gpu).at(0), gpu));
    }
  }
}

TEST(PairwiseCompiles, AMistakeNamesTheUsersText) {
  const auto message = [](const std::string& keys) -> std::string {
    return compiles(row(keys + ", m: 2, n: 2, k: 2"), {"general", {}}, typical_gpu(90)).message();
  };
  EXPECT_THAT(message("map: 'abs(a - c)'"), HasSubstr("map(1): error: identifier \"c\" is undefined"));
  EXPECT_THAT(message("map: 'a * b', finish: 'sqrt(x +)'"),
              HasSubstr("finish(1): error: expected an expression"));
}

}  // namespace
}  // namespace shapetune::impl::pairwise
