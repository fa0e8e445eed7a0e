// The sums and gradients on a GPU: each family against the reference, and the public calls on known cases.
#include "ops/sums/c_cases.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl::sums {
namespace {

class SumsOnGpu : public GpuTest {
 protected:
  static void expect_families_right(const std::vector<std::string>& rows, std::size_t of_each) {
    std::vector<Candidate> candidates;
    for (const std::string& keys : rows) {
      const Problem problem = row(keys);
      for (const Family* family : problem.operation().families()) {
        for (const Choice& choice : sample_choices(problem, family->name(), gpu(), of_each))
          candidates.emplace_back(problem, choice);
      }
    }
    expect_right(candidates);
  }

  const Dispatcher prebuilt{{.on_miss = OnMiss::never, .isolated = true}};
  const Dispatcher compiling{
      {.cache = user_cache_folder().value_or(""), .on_miss = OnMiss::compile, .isolated = true}};
};

// A test for each row, so that the sanitizer can share them among processes.
class SumsOnGpuInAwkwardRow : public SumsOnGpu, public testing::WithParamInterface<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Each, SumsOnGpuInAwkwardRow, testing::Range<std::size_t>(0, awkward_rows.size()));

TEST_P(SumsOnGpuInAwkwardRow, EveryFamilyMatchesTheReference) {
  expect_families_right({awkward_rows[GetParam()]}, 20);
}

TEST_F(SumsOnGpu, EveryFamilyMatchesTheReferenceInEachMetric) {
  const std::string sum = "pairwise_sum_backward, m: 300, n: 600, k: 4, channels: 2, " + every_gradient;
  std::vector<std::string> rows;
  for (const std::string& metric : metrics_with_gradients()) {
    rows.push_back("pairwise_backward, batch: 2, m: 130, n: 700, k: 70, " + metric);
    rows.push_back(sum + metric);
  }
  expect_families_right(rows, 1);
}

// Only a shape as large as this has more patches than the workspace has room for parts. test_training.py has
// `cosine`, whose reference takes time in proportion to k squared.
TEST_F(SumsOnGpu, ABlockOfOnePassTakesSeveralPatches) {
  const Choice choice = one_pass_family().choice({});
  // The second has two bands of three patches, and the last patch is empty.
  expect_right({{row("pairwise_backward, metric: l1, m: 650, n: 650, k: 13001"), choice},
                {row("pairwise_backward, metric: l2, m: 600, n: 600, k: 10001"), choice}});
}

TEST_F(SumsOnGpu, GradientsMatchDifferences) {
  expect_true_gradients_of_builtin_metrics(prebuilt);
  expect_true_gradients_of_expressions(compiling);
}

TEST_F(SumsOnGpu, GiveTheKnownAnswers) {
  for (const Dispatcher& each : {prebuilt, compiling}) {
    expect_kinks_and_far_points(each);
    expect_no_gradient_for_padding(each);
    for (const int k : {1, 9}) expect_extreme_exponents(each, k);
    expect_empty_sums(each);
    expect_long_sum(each, 10'000'000);
    expect_plans_take_new_pointers(each);
  }
  expect_one_popular_point<float>(prebuilt, 100'000);
  expect_one_popular_point<double>(prebuilt, 100'000);
  expect_each_extreme_found(compiling);
  expect_c_calls();
}

class SumsOnGpuInMetric : public SumsOnGpu, public testing::WithParamInterface<const char*> {};

TEST_P(SumsOnGpuInMetric, PromotionKeepsTheBits) {
  const Metric metric = metric_of(std::string("metric: ") + GetParam());
  for (const int k : {2, 70}) {
    expect_same_bits(prebuilt, compiling, metric, k);
    expect_same_gradient_bits(prebuilt, compiling, metric, k);
  }
}
INSTANTIATE_TEST_SUITE_P(Each, SumsOnGpuInMetric, testing::Values("sq_l2", "l2", "l1", "cosine", "kl"));

}  // namespace
}  // namespace shapetune::impl::sums
