// Pairwise calls and config rows: one Problem for equivalent ones, clear refusals, and sound lists of
// Choices.
#include <gmock/gmock.h>

#include <cmath>

#include "ops/pairwise/problem.h"
#include "ops/pairwise/rows.h"
#include "ops/registry.h"
#include "support/store_fixtures.h"

namespace shapetune::impl::pairwise {
namespace {

using testing::HasSubstr;

/// Only the alignment of an address counts, and whether two are equal.
ConstTensorView view(std::uintptr_t address, const Dims& extents, const Dims& strides = {},
                     DType dtype = f32) {
  return ConstTensorView(reinterpret_cast<const void*>(address), dtype, extents, strides).in(Memory::device);
}

Call pairwise_call(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                   const Metric& metric) {
  return canonical_call(std::array{out, a, b}, attributes_of(Definition::of(metric)));
}

Call nearest_call(const ConstTensorView& distances, const ConstTensorView& indices, const ConstTensorView& a,
                  const ConstTensorView& b, const Metric& metric) {
  return canonical_call(std::array{distances, a, b, indices}, attributes_of(Definition::of(metric)));
}

std::string key_of(const Call& call) { return call.problem.value().key(); }
std::string refusal(const std::function<void()>& action) {
  return refusal_of(ErrorCode::invalid_argument, action);
}

TEST(PairwiseCall, MergesBatchDimensionsAndDropsThoseOfOne) {
  EXPECT_EQ(key_of(pairwise_call(view(16, {4, 1, 5, 7, 9}), view(32, {4, 1, 5, 7, 3}),
                                 view(48, {4, 1, 5, 9, 3}), Metric::l1())),
            "{op: pairwise, metric: l1, batch: 20, m: 7, n: 9, k: 3}");
}

TEST(PairwiseCall, FoldsABatchAgainstOneSetIntoItsRows) {
  EXPECT_EQ(key_of(pairwise_call(view(16, {4, 7, 9}), view(32, {4, 7, 3}), view(48, {9, 3}), Metric::l1())),
            row("metric: l1, m: 28, n: 9, k: 3").key());
  EXPECT_EQ(key_of(pairwise_call(view(16, {4, 7, 9}), view(32, {7, 3}), view(48, {4, 9, 3}), Metric::l1())),
            row("metric: l1, batch: 4, m: 7, n: 9, k: 3, strides_a: [0]").key());
}

TEST(PairwiseCall, TurnsAColumnMajorOutputRoundOnlyForASymmetricMetric) {
  const ConstTensorView out = view(16, {7, 9}, {1, 7}), a = view(32, {7, 3}), b = view(48, {9, 3});
  const Call swapped = pairwise_call(out, a, b, Metric::l2()), kept = pairwise_call(out, a, b, Metric::kl());
  EXPECT_EQ(key_of(swapped), row("metric: l2, m: 9, n: 7, k: 3").key());
  const Pointers given{nullptr, const_cast<void*>(a.data()), const_cast<void*>(b.data())};
  EXPECT_EQ(swapped.binding.apply(given, slot_a), b.data());
  EXPECT_EQ(key_of(kept), row("metric: kl, m: 7, n: 9, k: 3, layout_out: [1, 7]").key());
  EXPECT_EQ(kept.binding.apply(given, slot_a), a.data());
}

TEST(PairwiseCall, HasNoProblemForAnEmptyOutput) {
  EXPECT_FALSE(pairwise_call(view(16, {0, 9}), view(32, {0, 3}), view(48, {9, 3}), Metric::l2()).problem);
  EXPECT_FALSE(nearest_call(view(16, {2, 0}), view(64, {2, 0}, {}, i32), view(32, {2, 3}), view(48, {9, 3}),
                            Metric::l2())
                   .problem);
}

TEST(PairwiseCall, NamesTheArgumentAtFault) {
  const ConstTensorView out = view(16, {7, 9}), a = view(32, {7, 3}), b = view(48, {9, 3});
  const auto of = [](const ConstTensorView& x, const ConstTensorView& y, const ConstTensorView& z) {
    return refusal([&] { pairwise_call(x, y, z, Metric::l2()); });
  };
  EXPECT_THAT(of(out, a, view(48, {9, 4})), HasSubstr("a is [7, 3] and b is [9, 4]"));
  EXPECT_THAT(of(view(16, {9, 7}), a, b), HasSubstr("out is [9, 7], but must end in [7, 9]"));
  EXPECT_THAT(of(out, view(32, {3}), b), HasSubstr("a is [3], but needs at least two"));
  EXPECT_THAT(of(out, a, view(48, {2, 9, 3})), HasSubstr("b is [2, 9, 3] and out is [7, 9]: the leading"));
  EXPECT_THAT(of(out, a, view(48, {9, 3}, {}, f64)), HasSubstr("a is f32 and b is f64"));
  EXPECT_THAT(of(view(16, {7, 9}, {}, f16), a, b), HasSubstr("out is f16, but must be f32"));
  EXPECT_THAT(of(view(16, {7, 9}, {0, 1}), a, b), HasSubstr("out overlaps itself"));
  EXPECT_THAT(of(out, a, b.in(Memory::pageable)), HasSubstr("b is in pageable host memory"));
  EXPECT_THAT(of(out, view(34, {7, 3}), b), HasSubstr("a is not aligned"));

  const auto of_search = [&](int count, int places, DType type) {
    return refusal([&] {
      nearest_call(view(16, {7, count}), view(64, {7, places}, {}, type), a, b, Metric::l2());
    });
  };
  EXPECT_THAT(of_search(1025, 1025, i32), HasSubstr("must be 1 to 1024"));
  EXPECT_THAT(of_search(10, 10, i32), HasSubstr("b has only 9 rows"));
  EXPECT_THAT(of_search(2, 3, i32), HasSubstr("indices is [7, 3] and distances is [7, 2]"));
  EXPECT_THAT(of_search(2, 2, f32), HasSubstr("indices is f32, but must be i32 or i64"));
}

TEST(PairwiseConfig, RefusesKeysThatDoNotFit) {
  const auto of = [](const std::string& keys) { return refusal([&] { row("m: 2, n: 3, k: 4, " + keys); }); };
  EXPECT_THAT(of("metric: cosin"),
              HasSubstr("did you mean \"cosine\"?); the known ones are dot, diff_sum, l1 (cityblock)"));
  EXPECT_THAT(of("metric: l1, p: 3"), HasSubstr("\"p\" goes only with the metric minkowski"));
  EXPECT_THAT(of("metric: minkowski, p: 0"), HasSubstr("needs p > 0"));
  EXPECT_THAT(of("metric: minkowsky, p: 3"), HasSubstr("did you mean \"minkowski\""));
  EXPECT_THAT(of("metric: l1, map: a"), HasSubstr("\"map\" goes only with the metric custom"));
  EXPECT_THAT(of("map: a, reduce: mean"), HasSubstr("must be sum, min or max"));
  EXPECT_THAT(of("b_is_a: true"), HasSubstr("needs n to equal m"));
  EXPECT_THAT(of("strides_a: [4]"), HasSubstr("one stride for each batch dimension"));
  EXPECT_THAT(of("layout_indices: [3, 1]"), HasSubstr("goes only with \"count\""));
  EXPECT_THAT(of("batch: 4000000000000000"), HasSubstr("too large"));
  for (const std::string type : {"f32", "int16"})
    EXPECT_THAT(of("count: 1, index_dtype: " + type), HasSubstr("must be i32 or i64"));
}

TEST(PairwiseConfig, ACallsNameLeadsToItsOp) {
  EXPECT_THAT(refusal([] { registry().find("nearest"); }), HasSubstr("that call's op is \"pairwise\""));
  EXPECT_THAT(refusal([] { registry().find("matmul"); }), HasSubstr("that call's op is \"gemm\""));
}

TEST(PairwiseConfig, TakesTheLongNamesOfIndexTypes) {
  const std::string search = "m: 2, n: 3, k: 4, count: 1, index_dtype: ";
  EXPECT_EQ(row(search + "int32").key(), row(search + "i32").key());
  EXPECT_EQ(row(search + "int64").key(), row(search + "i64").key());
  EXPECT_NE(row(search + "int32").key(), row(search + "int64").key());
}

TEST(PairwiseProblem, ComesBackFromItsFieldsAndFromItsOperands) {
  std::mt19937 random(7);
  for (std::size_t i = 0; i < 600; ++i) {
    const Problem problem = row(random_row(all_metrics[i % all_metrics.size()], random));
    ASSERT_EQ(problem_of(problem.config_fields()).key(), problem.key());
    ASSERT_EQ(problem_of(problem.fields()).key(), problem.key());
    std::vector<ConstTensorView> v;
    for (const Operand& o : operation().operands(problem)) {
      v.push_back(
          view(4096 * (1 + o.same_as.value_or(v.size())) + o.alignment, o.extents, o.strides, o.dtype));
    }
    Fields attributes = attributes_of(pairing_of(problem).metric);
    if (pairing_of(problem).largest) attributes.set("largest", true);
    ASSERT_EQ(key_of(canonical_call(v, attributes)), problem.key());
  }
}

TEST(PairwiseProblem, ASearchForTheLargestKeepsItsStoredText) {
  EXPECT_EQ(row("largest: true, count: 100, m: 2, n: 300, k: 4").key(),
            "{op: pairwise, metric: l2, m: 2, n: 300, k: 4, count: 100, largest: true}");
}

TEST(PairwiseProblem, CountsTheWorkOfItsFloor) {
  const std::string sizes = ", batch: 20, m: 200, n: 200, k: 256";
  EXPECT_EQ(operation().work(row("metric: l1" + sizes)).flops, 4.0 * 20 * 200 * 200 * 256);
  const Work products = operation().work(row("metric: l2" + sizes));
  EXPECT_EQ(products.flops, 2.0 * 20 * 200 * 200 * 256);
  EXPECT_EQ(products.unit, Work::Unit::tensor_f16);
  const Work sums = operation().work(row("metric: diff_sum" + sizes));
  EXPECT_EQ(sums.flops, 0);
  EXPECT_EQ(sums.device_bytes, 4.0 * 20 * (2 * 200 * 256 + 200 * 200));
}

TEST(PairwiseProblem, IsNearestToMetricsOfLikeCost) {
  const auto to = [](const std::string& keys) {
    return operation().distance(row("metric: l1, m: 500, n: 500, k: 64"),
                                row(keys + ", m: 500, n: 500, k: 64"));
  };
  EXPECT_EQ(to("metric: cityblock"), 0);
  EXPECT_LT(to("metric: min_plus"), 0.1);
  EXPECT_LT(to("map: 'abs(a - b)'"), 0.1);
  EXPECT_GT(to("metric: jensen_shannon"), 3);
  EXPECT_TRUE(std::isinf(to("metric: l1, count: 1")));
}

TEST(PairwiseFamilies, OfferACustomMetricTheChoicesOfTheBuiltInThatItImitates) {
  const auto choices = [](const std::string& keys) {
    std::vector<Choice> all = ranked_choices(row(keys + ", m: 4096, n: 4096, k: 128"), typical_gpu(90));
    std::erase_if(all,
                  [](const Choice& choice) { return choice.family == "tensor"; });  // it must know the metric
    std::sort(all.begin(), all.end());
    return all;
  };
  for (const auto& [built_in, map] :
       {std::pair("l1", "abs(a - b)"), std::pair("sq_l2", "(a - b) * (a - b)"),
        std::pair("sq_l2", "pow(a - b, 2)"), std::pair("sq_l2", "pow(abs(a - b), 2.0)")}) {
    EXPECT_TRUE(choices(std::string("map: '") + map + "'") == choices(std::string("metric: ") + built_in))
        << map;
  }
  EXPECT_EQ(Definition::custom("a * b", Reduction::sum, "x").map_cost(), Definition::named("dot").map_cost());
  for (const char* dearer : {"pow(a - b, 2.5)", "pow(a - b, 12)", "pow(2, a - b)", "a * b + a"})
    EXPECT_GT(Definition::custom(dearer, Reduction::sum, "x").map_cost(), 2) << dearer;
}

TEST(PairwiseFamilies, EveryProblemGetsAValidTunedChoiceOnEveryCard) {
  std::mt19937 random(11);
  for (std::size_t i = 0; i < 200; ++i) {
    const GpuLimits gpu = typical_gpu(compiled_archs[i % std::size(compiled_archs)]);
    const Problem problem = row(random_row(all_metrics[i % all_metrics.size()], random));
    const std::vector<Choice> choices = ranked_choices(problem, gpu);
    ASSERT_GT(choices.size(), 1U) << problem.key();
    for (const Choice& choice : {choices.front(), choices.back(), operation().general_choice(problem)}) {
      ASSERT_EQ(why_invalid(problem, choice, gpu), std::nullopt) << problem.key();
      ASSERT_TRUE(std::isfinite(estimate_us(problem, choice, gpu))) << problem.key();
    }
  }
}

TEST(PairwiseFamilies, TheEstimatePicksTheFamilyMadeForEachKindOfShape) {
  const auto first = [](const std::string& keys) {
    return ranked_choices(row(keys), typical_gpu(90)).front();
  };
  EXPECT_EQ(first("m: 5000, n: 6000, k: 2").family, "points");
  EXPECT_EQ(first("batch: 50000, m: 12, n: 10, k: 8").family, "sets");
  EXPECT_EQ(first("m: 3000, n: 3000, k: 100").family, "tensor");
  EXPECT_EQ(first("metric: l1, m: 3000, n: 3000, k: 100").family, "tiled");
  EXPECT_EQ(first("metric: dot, dtype: f16, m: 3000, n: 3000, k: 128").family, "cublas");
  EXPECT_EQ(first("m: 50000, n: 70000, k: 3, count: 4").family, "nearest_points");
  EXPECT_EQ(first("m: 500, n: 70000, k: 96, count: 4").family, "filter");
  EXPECT_EQ(first("metric: l1, m: 500, n: 70000, k: 96, count: 4").family, "nearest_tiled");
  EXPECT_GT(first("m: 8, n: 8, k: 1000000")["splits"], 1);
}

TEST(PairwiseFamilies, LeaveShortMatricesToSubtraction) {
  const auto quick = [](const char* keys) {
    return operation().quick_choices(row(keys), typical_gpu(90)).front().family;
  };
  EXPECT_EQ(quick("batch: 20, m: 200, n: 200, k: 128"), "prebuilt");
  EXPECT_EQ(quick("batch: 11, m: 86, n: 2433, k: 133"), "tensor");
}

TEST(PairwiseFamilies, ObjectToAnyParameterFromAFile) {
  const GpuLimits gpu = typical_gpu(90);
  for (const char* keys :
       {"metric: diff_sum, batch: 9, m: 20, n: 20, k: 4", "m: 100, n: 900, k: 4, count: 2"}) {
    const Problem problem = row(keys);
    for (const Choice& valid : one_of_each_family(problem, gpu)) {
      for (const auto& parameter : valid.params) {
        for (const int value : {INT32_MIN, -1, 5000, INT32_MAX}) {
          Choice changed = valid;
          changed.params[parameter.first] = value;
          EXPECT_NE(why_invalid(problem, changed, gpu), std::nullopt) << to_text(changed);
        }
      }
    }
  }
}

}  // namespace
}  // namespace shapetune::impl::pairwise
