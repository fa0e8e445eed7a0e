// The sums and gradients on the CPU: each family against the reference, and the public calls on known cases.
#include "host_runner/host_machine.h"
#include "measure/verifier.h"
#include "ops/sums/c_cases.h"

namespace shapetune::impl::sums {
namespace {

Dispatcher dispatcher(OnMiss on_miss = OnMiss::never) {
  return Dispatcher({.cache = on_miss == OnMiss::never ? "" : user_cache_folder().value_or(""),
                     .on_miss = on_miss,
                     .isolated = true});
}

class SumsOnHostRow : public testing::TestWithParam<std::size_t> {};

// The GPU tier gives every Choice to every row. Here each costs a compile, so they take turns.
TEST_P(SumsOnHostRow, MatchesTheReferenceInEachFamily) {
  const Problem problem = row(awkward_rows[GetParam()]);
  for (const Family* family : problem.operation().families()) {
    const std::vector<Choice> all = family->choices(problem, small_gpu());
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (family->is_prebuilt() || i == GetParam() * 7 % all.size()) {
        EXPECT_TRUE(right_on_host(problem, all[i]));
      }
    }
  }
}
INSTANTIATE_TEST_SUITE_P(Awkward, SumsOnHostRow, testing::Range<std::size_t>(0, awkward_rows.size()));

TEST(SumsOnHost, ChoicesOfOneOrderGiveTheSameBits) {
  std::mt19937 random(1);
  for (const std::size_t index : {1, 2, 10, 13})
    EXPECT_TRUE(orders_hold_on_host(row(awkward_rows[index]), 2, 1, random));
}

TEST(SumsOnHost, TheReferenceTakesAnInfiniteDistance) {
  const Problem problem = row("pairwise_sum, metric: bray_curtis, m: 20, n: 30, k: 1");  // a + b is often 0
  EXPECT_TRUE(right_on_host(problem, problem.operation().general_choice(problem)));
}

TEST(SumsOnHost, TheReferenceFindsNoCorrelationWithAConstantRow) {
  const Problem problem =
      row("pairwise_backward, metric: correlation, dtype: f64, m: 2, n: 64, k: 10, layout_b: [1, 0]");
  EXPECT_TRUE(right_on_host(problem, problem.operation().general_choice(problem)));
}

TEST(SumsOnHost, TheGradientOfEachMetricMatchesTheReference) {
  for (const std::string& metric : metrics_with_gradients()) {
    const Problem problem = row("pairwise_backward, m: 9, n: 20, k: 7, " + metric);
    EXPECT_TRUE(right_on_host(problem, problem.operation().general_choice(problem)));
  }
}

TEST(SumsOnHost, TheVerifierRefusesAScaleThatIsOffInItsFifthDigit) {
  for (const std::size_t index : {0, 4, 6, 10}) {
    const Problem problem = row(awkward_rows[index]);
    HostMachine machine;
    const OperandSets sets(problem, 1, machine);
    const Recipe recipe = recipe_of(problem, problem.operation().general_choice(problem), small_gpu());
    EXPECT_NE(make_verifier(problem, sets, machine)->check([&](Buffers buffers) {
      buffers.scalars.values[0] *= 1 + 5e-5;
      machine.run_with_workspace(recipe, buffers);
    }),
              std::nullopt)
        << problem.key();
  }
}

TEST(SumsOnHost, GradientsMatchDifferences) { expect_true_gradients_of_builtin_metrics(dispatcher()); }
TEST(SumsOnHost, GradientsOfExpressionsMatchDifferences) {
  expect_true_gradients_of_expressions(dispatcher(OnMiss::compile));
}
TEST(SumsOnHost, EachExtremeOfAnExpressionGetsItsGradient) {
  expect_each_extreme_found(dispatcher(OnMiss::compile));
}
TEST(SumsOnHost, KinksGiveZeroAndFarPointsKeepTheirDigits) { expect_kinks_and_far_points(dispatcher()); }
TEST(SumsOnHost, PaddingThatNoQueryChoseHasNoGradient) { expect_no_gradient_for_padding(dispatcher()); }
TEST(SumsOnHost, ALogSumExpTakesAnyExponent) {
  for (const int k : {1, 9}) expect_extreme_exponents(dispatcher(), k);
}
TEST(SumsOnHost, AnEmptySumIsZero) { expect_empty_sums(dispatcher()); }
TEST(SumsOnHost, ALongSumKeepsItsDigits) { expect_long_sum(dispatcher(), 100'000); }
TEST(SumsOnHost, ManyQueriesMayChooseOnePoint) {
  expect_one_popular_point<float>(dispatcher(), 2000);
  expect_one_popular_point<double>(dispatcher(), 2000);
}
TEST(SumsOnHost, PromotionKeepsTheBits) {
  expect_same_bits(dispatcher(), dispatcher(OnMiss::compile), Metric::sq_l2(), 2);
  expect_same_bits(dispatcher(), dispatcher(OnMiss::compile), Metric::l1(), 9);
  expect_same_gradient_bits(dispatcher(), dispatcher(OnMiss::compile), Metric::l2(), 5);
}
TEST(SumsOnHost, PlansTakeNewPointers) { expect_plans_take_new_pointers(dispatcher()); }
TEST(SumsOnHost, TheCInterfaceHasEveryCall) { expect_c_calls(); }

}  // namespace
}  // namespace shapetune::impl::sums
