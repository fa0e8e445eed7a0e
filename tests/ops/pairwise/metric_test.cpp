// The public Metric: names, identity, and what a custom one may say.
#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "ops/pairwise/metric.h"
#include "ops/pairwise/problem.h"
#include "ops/pairwise/rows.h"
#include "support/store_fixtures.h"

namespace shapetune::impl::pairwise {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Metric, IsEqualForTheSameFunction) {
  EXPECT_EQ(Metric::named("euclidean"), Metric::l2());
  EXPECT_EQ(Metric::named("braycurtis"), Metric::bray_curtis());
  EXPECT_EQ(Metric::named("minkowski"), Metric::l2());
  EXPECT_EQ(Metric::minkowski(1), Metric::l1());
  EXPECT_EQ(Metric::minkowski(INFINITY), Metric::linf());
  EXPECT_EQ(Metric::custom("abs(a-b)"), Metric::custom(" abs( a - b )\n"));
}

TEST(Metric, DiffersForEachOther) {
  std::set<std::uint64_t> ids;
  for (const std::string& keys : all_metrics) {
    ids.insert(Definition::id_of(pairing_of(row(keys + ", m: 2, n: 2, k: 2")).metric.metric()));
  }
  EXPECT_EQ(ids.size(), all_metrics.size());
  EXPECT_NE(Metric::minkowski(2.5), Metric::minkowski(2.6));
  EXPECT_NE(Metric::custom("a", Reduction::min), Metric::custom("a", Reduction::max));
  EXPECT_NE(Metric::custom("a", Reduction::sum, "x"), Metric::custom("a", Reduction::sum, "-x"));
}

TEST(Metric, RefusesABadNameOrExponent) {
  EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [] { Metric::named(""); }), HasSubstr("log_sum_exp"));
  for (const double p : {0.0, -1.0, std::nan("")}) {
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { Metric::minkowski(p); }), HasSubstr("p > 0"));
  }
}

TEST(CustomMetric, TakesArithmeticAndFunctions) {
  for (const char* map :
       {"a > b ? 1e-3 * (a - b) : .5f * b", "fabsf(a - b) <= 2 && !(a == 0)", "float(a) * (double)b"}) {
    EXPECT_NO_THROW(Metric::custom(map)) << map;
  }
}

TEST(CustomMetric, RefusesAnythingButAnExpression) {
  const std::vector<std::pair<std::string, std::string>> refused{
      {"a; b", "column 2: \";\" is not allowed"},
      {"asm(\"trap;\")", "\"asm\" is not allowed"},
      {"__asm__(a)", "\"__asm__\" is not allowed"},
      {"a\n#include <x>", "\"#\" is not allowed"},
      {"_Pragma(a)", "\"_Pragma\" is not allowed"},
      {"({ a })", "\"{\" is not allowed"},
      {"[] (a)", "\"[\" is not allowed"},
      {"a <% b", "\"%\" is not allowed"},
      {"a = b", "\"=\" is not allowed"},
      {"a++", "\"++\" is not allowed"},
      {"a // b", "\"//\" is not allowed"},
      {"a) + (b", "closes nothing"},
      {"(a", "a \")\" is missing"},
      {"*(float*)8", "needs a value on its left"},
      {"a ** 2", "write a power as pow(x, y)"},
      {"printf(a)", "identifier \"printf\" is undefined"},
      {"a - c", "column 5: identifier \"c\" is undefined; the variables are a and b"},
      {"a / k", "identifier \"k\" is undefined"},
      {"T(a)", "identifier \"T\" is undefined"},
      {"absf(a)", "identifier \"absf\" is undefined"},
      {"sqr(a)", "did you mean \"sqrt\""},
      {" ", "it is empty"},
      {std::string(3000, 'a'), "longer than 2000"}};
  for (const auto& each : refused) {
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { Metric::custom(each.first); }),
                HasSubstr(each.second));
  }
  EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [] { Metric::custom("a", Reduction::sum, "x;"); }),
              HasSubstr("finish \"x;\""));
  EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [] { Metric::custom("a", Reduction::sum, "x / a"); }),
              HasSubstr("identifier \"a\" is undefined; the variables are x and k"));
}

TEST(CustomMetric, IsStoredOnlyAsItsHash) {
  const Problem full = row("map: 'tanh(a * b)', reduce: max, m: 2, n: 2, k: 2");
  EXPECT_THAT(full.key(), Not(HasSubstr("tanh")));
  EXPECT_THAT(to_text(full.config_fields()), HasSubstr("tanh(a * b)"));

  const Problem stored = problem_of(full.fields());
  EXPECT_EQ(stored, full);
  EXPECT_THAT(refusal_of(ErrorCode::unsupported,
                         [&] {
                           recipe_of(stored, {"general", {}}, typical_gpu(90));
                         }),
              HasSubstr("give the config"));

  Fields edited = full.config_fields();
  edited.set("map", std::string("a * b"));
  EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { problem_of(edited); }),
              HasSubstr("belongs to other expressions"));
}

}  // namespace
}  // namespace shapetune::impl::pairwise
