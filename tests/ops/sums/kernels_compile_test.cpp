// NVRTC builds the sums' families and their reference for each architecture.
#include <gmock/gmock.h>

#include "core/files.h"
#include "jit/cubin_cache.h"
#include "ops/sums/rows.h"

namespace shapetune::impl::sums {
namespace {

TEST(SumsCompile, EachFamilyForEachArchitecture) {
  for (const int arch : compiled_archs) {
    const GpuLimits gpu = typical_gpu(arch);
    for (const auto& [family, keys] : std::vector<std::pair<std::string, std::string>>{
             {"tiled", "pairwise_backward, metric: linf, dtype: f64, m: 900, n: 900, k: 40"},
             {"points", "pairwise_sum, metric: l2, m: 9000, n: 9000, k: 3"},
             {"general", "pairwise_logsumexp, dtype: f64, m: 90, n: 90, k: 8"},
             {"general",
              "nearest_backward, map: 'sin(a) * b * pow(10, -3)', reduce: max, m: 9, n: 9, k: 3, count: "
              "2"}}) {
      const Problem problem = row(keys);
      EXPECT_TRUE(compiles(problem, problem.operation().family(family)->choices(problem, gpu).at(0), gpu));
    }
  }
}

TEST(SumsCompile, TheReferenceOfEachForm) {
  CubinCache cache(user_cache_folder());
  for (const std::size_t index : {3, 5, 8, 10, 14, 15}) {
    const Problem problem = row(awkward_rows[index]);
    const KernelSource kernel =
        problem.operation().reference(problem, Pattern::random).recipe.launches.at(0).kernel;
    EXPECT_THAT(cache.get(kernel, 90), testing::HasSubstr(kernel.entry_point()));
  }
}

TEST(SumsCompile, AMistakeInFIsReportedInTheUsersWords) {
  const Problem problem = row("pairwise_sum, f: 'exp(x, x)', m: 9, n: 9, k: 3");
  EXPECT_THAT(compiles(problem, problem.operation().general_choice(problem), typical_gpu(90)).message(),
              testing::AllOf(testing::HasSubstr("f(1): error"), testing::HasSubstr("exp(x, x)")));
}

}  // namespace
}  // namespace shapetune::impl::sums
