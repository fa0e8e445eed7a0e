// The sums' config keys, their calls' refusals, and what their Recipes ask of a GPU.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "api/sum_call.h"
#include "dispatch/advisor.h"
#include "jit/cubin_cache.h"
#include "ops/sums/rows.h"
#include "support/paths.h"

namespace shapetune::impl::sums {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TensorView at(const Dims& extents, DType dtype = f32, const Dims& strides = {}) {
  return TensorView(reinterpret_cast<void*>(4096), dtype, extents, strides).in(Memory::device);
}

std::string key_of(const Request& request) {
  const Call call = request.operation->canonicalise(request.views, request.attributes());
  return call.problem ? call.problem->key() : "none";
}

TEST(SumProblems, ComeBackFromTheirKeysAndFromTheirOperands) {
  for (const std::string& keys : awkward_rows) {
    const Problem problem = row(keys);
    EXPECT_EQ(problem_of(problem.config_fields()).key(), problem.key());
    EXPECT_EQ(problem_of(problem.fields()).key(), problem.key());
    std::vector<ConstTensorView> views;
    for (const Operand& operand : problem.operation().operands(problem))
      views.push_back(operand.view_at(at({}).data()));
    EXPECT_EQ(key_of({&problem.operation(), views, [&] { return problem.config_fields(); }}), problem.key());
  }
}

// Databases and recordings hold this text.
TEST(SumProblems, KeepTheirStoredKeys) {
  const Metric l2 = Metric::l2();
  EXPECT_EQ(
      key_of(SumCall::sum(at({2, 3, 5, 4}), at({2, 3, 5, 3}), at({7, 3}), at({7, 4}), l2, "exp( -x )", 2)
                 .request()),
      "{op: pairwise_sum, metric: l2, batch: 6, m: 5, n: 7, k: 3, strides_b: [0], channels: 4, "
      "strides_weights: [0]}");
  EXPECT_EQ(
      key_of(SumCall::logsumexp(at({5}), at({5, 3}, f16), at({7, 3}, f16), at({7}, f16, {2}), l2, at({}))
                 .backward({.weights = at({7}, f16), .scale = at({})}, at({5}, f16, {0}))),
      "{op: pairwise_logsumexp_backward, metric: l2, dtype: f16, m: 5, n: 7, k: 3, out_dtype: f32, has_bias: "
      "true, "
      "layout_bias: [2, 1], has_scale: true, scale_dtype: f32, layout_grad_out: [0, 1], grad_a: false, "
      "grad_b: false, grad_bias: true, grad_scale: true, grad_scale_dtype: f32}");
  EXPECT_EQ(
      key_of(
          SumCall::pairwise({}, at({5, 3}), at({7, 3}), l2).backward({at({5, 3}), at({7, 3})}, at({5, 7}))),
      "{op: pairwise_backward, metric: l2, m: 5, n: 7, k: 3, has_out: false}");
  EXPECT_EQ(
      key_of(
          SumCall::nearest(at({5, 2}, i32), at({5, 3}), at({7, 3}), l2).backward({at({5, 3})}, at({5, 2}))),
      "{op: nearest_backward, metric: l2, m: 5, n: 7, k: 3, count: 2, index_dtype: i32, grad_b: false}");
  EXPECT_EQ(row("pairwise_sum_backward, f: '1/(1+x)', m: 1, n: 2, k: 3").key(),
            "{op: pairwise_sum_backward, metric: sq_l2, f_hash: hce4369d6c3b19aa8, m: 1, n: 2, k: 3}");
  EXPECT_EQ(key_of(SumCall::sum(at({0}), at({0, 3}), at({7, 3}), {}, l2, "x", 1).request()), "none");
}

TEST(SumProblems, RefuseAWrongCallByName) {
  const Metric l1 = Metric::l1(), hamming = Metric::hamming();
  const TensorView a = at({5, 3}), b = at({7, 3});
  const auto refusal = [](const Request& request) {
    try {
      return "accepted as " + key_of(request);
    } catch (const Error& error) {
      return std::string(error.what());
    }
  };
  const auto of_sum = [&](const TensorView& out, const TensorView& points, const OptionalView& weights,
                          std::string_view f = "x", const Scale& scale = 1) {
    return refusal(SumCall::sum(out, a, points, weights, l1, f, scale).request());
  };
  EXPECT_EQ(of_sum(at({5, 2}), b, at({7, 3})),
            "out is [5, 2], but must be [5, 3], as a is [5, 3], b is [7, 3] and weights is [7, 3]");
  EXPECT_THAT(of_sum(at({5, 2}), b, at({6, 2})), HasSubstr("weights is [6, 2], but must be [7, 2]"));
  EXPECT_EQ(of_sum(at({5}), b, at({7})), "out is [5], but needs at least two dimensions");
  EXPECT_THAT(of_sum(at({5}), at({7, 4}), {}), HasSubstr("b is [7, 4], but must be [7, 3]"));
  EXPECT_THAT(of_sum(at({5}), b, {}, "x", at({2})), HasSubstr("scale is [2], but must be []"));
  EXPECT_EQ(of_sum(at({5}), at({7, 3}, f64), {}), "b is f64, but must be f32 when a is f32");
  EXPECT_THAT(of_sum(at({5}, f32, {0}), b, {}), HasSubstr("out overlaps itself"));
  EXPECT_THAT(of_sum(at({5}), b.in(Memory::pageable), {}), HasSubstr("b is in pageable host memory"));
  EXPECT_THAT(of_sum(at({5}), b, {}, "k * x"),
              HasSubstr("identifier \"k\" is undefined; the variable is x,"));
  EXPECT_EQ(refusal(SumCall::pairwise({}, a, b, hamming).backward({a}, at({5, 7}))),
            "the metric hamming has no gradient in a or b");
  EXPECT_THAT(refusal(SumCall::pairwise({}, a, b, l1).backward({a}, at({2, 5, 7}))),
              HasSubstr("grad_a is [5, 3], but must be [2, 5, 3]"));
  EXPECT_EQ(refusal(SumCall::nearest(at({5, 1}), a, b, l1).backward({a}, at({5, 1}))),
            "indices is f32, but must be i32 or i64");
  EXPECT_EQ(refusal(SumCall::logsumexp(at({5}), a, b, {}, l1, 1).backward({.weights = at({7})}, at({5}))),
            "grad_bias is wanted, but the call has no bias");
}

TEST(SumProblems, RefuseAWrongRowByItsKey) {
  for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
           {"pairwise_sum, m: 0, n: 2, k: 3", "nothing to compute"},
           {"pairwise_sum, m: 1, n: 2, k: 3, layout_weights: [1, 2]",
            "\"layout_weights\" goes only with \"channels\""},
           {"pairwise_sum, m: 1, n: 2, k: 3, f: x, f_hash: h0000000000000001",
            "belongs to another expression"},
           {"pairwise_logsumexp, m: 1, n: 2, k: 3, channels: 2", "unknown key \"channels\""},
           {"nearest_backward, m: 1, n: 2, k: 3, count: 3", "b has only 2 rows"},
           {"pairwise_sum, m: 4000000000, n: 4000000000, k: 3", "too large"}}) {
    EXPECT_THAT([row_keys = keys] { row(row_keys); }, ThrowsMessage<Error>(HasSubstr(message)));
  }
}

TEST(SumRecipes, FillTheCardWithAWorkspaceThatGrowsWithTheSetsAlone) {
  const GpuLimits gpu = typical_gpu(90);
  for (const char* sizes : {"m: 3, n: 10000000", "m: 10000000, n: 3", "m: 1000000, n: 1000000"}) {
    for (const char* form : {"pairwise_sum", "pairwise_logsumexp", "pairwise_sum_backward"}) {
      for (const int k : {3, 16}) {
        const Problem problem = row(fmt::format("{}, {}, k: {}", form, sizes, k));
        const Summation& sum = summation_of(problem);
        const Recipe recipe = recipe_of(problem, problem.operation().quick_choices(problem, gpu).at(0), gpu);
        EXPECT_LE(recipe.workspace_bytes, 4 * k * (sum.m + sum.n) + (16 << 20)) << problem.key();
        for (const Launch& launch : std::span(recipe.launches).first(recipe.launches.size() - 1))
          EXPECT_GE(launch.grid.count(), 4 * gpu.sm_count) << problem.key();
      }
    }
  }
}

TEST(SumRecipes, ShareLongRowsOnlyWithinTheLimitOfTheWorkspace) {
  const Problem problem = row("pairwise_backward, dtype: f16, m: 2048, n: 2048, k: 4096, grad_b: false");
  for (const Choice& choice : ranked_choices(problem, typical_gpu(90)))
    EXPECT_LE(recipe_of(problem, choice, typical_gpu(90)).workspace_bytes, 64 << 20) << to_text(choice);
}

TEST(SumRecipes, WriteAGradientThatOneBlockSumsWithNoWorkspace) {
  const GpuLimits gpu = typical_gpu(90);
  for (const char* keys : {"pairwise_backward, batch: 3000, m: 20, n: 70, k: 3",
                           "nearest_backward, metric: sq_l2, m: 900, n: 70, k: 3, count: 2, grad_b: false"}) {
    const Problem problem = row(keys);
    const Recipe recipe = recipe_of(problem, problem.operation().quick_choices(problem, gpu).at(0), gpu);
    EXPECT_EQ(recipe.launches.size(), 1) << keys;
    EXPECT_EQ(recipe.workspace_bytes, 0) << keys;
  }
}

TEST(SumRecipes, HaveAQuickChoiceThatNeedsNoCompilerAndACompiledOneOfItsOrder) {
  std::vector<Problem> problems;
  std::ranges::transform(awkward_rows, std::back_inserter(problems), row);
  for (const Shape& shape : read_config(source_path("configs/suite/training.yaml"), registry()))
    problems.push_back(shape.problem);
  for (const int arch : compiled_archs) {
    const GpuLimits gpu = typical_gpu(arch);
    for (const Problem& problem : problems) {
      const Operation& owner = problem.operation();
      EXPECT_EQ(why_invalid(problem, owner.general_choice(problem), gpu), std::nullopt) << problem.key();
      if (summation_of(problem).is_custom()) continue;
      std::size_t valid = 0;
      for (const Choice& choice : owner.quick_choices(problem, gpu)) {
        const Lowering lowering = lower(problem, choice, gpu);
        if (lowering.error) continue;
        ++valid;
        const std::vector<KernelSource> packed = family_of(problem, choice).prebuilt_kernels(arch);
        for (const Launch& launch : lowering.recipe.launches)
          EXPECT_TRUE(launch.kernel.builtin || std::ranges::count(packed, launch.kernel) == 1)
              << problem.key();
        EXPECT_TRUE(!lowering.order || !ranked_choices(problem, gpu, lowering.order).empty())
            << problem.key();
      }
      EXPECT_GT(valid, 0) << problem.key();
    }
  }
}

TEST(SumRecipes, OfAnExpressionNeedNoNewKernelForNewSizes) {
  const GpuLimits gpu = typical_gpu(90);
  const Advisor advisor({}, registry());
  const auto kernels = [&](const std::string& keys) {
    const Problem problem = row(keys);
    std::vector<std::string> passed_over;
    const Advice advice = advisor.best(problem, gpu, passed_over);
    EXPECT_EQ(advice.basis, Advice::Basis::quick) << keys;
    std::set<std::string> keys_of_cubins;
    for (const Launch& launch : recipe_of(problem, advice.choice, gpu).launches) {
      if (!launch.kernel.builtin) keys_of_cubins.insert(CubinCache::key(launch.kernel, gpu.arch));
    }
    return keys_of_cubins;
  };
  for (const std::string keys :
       {"pairwise_sum, f: '1 / (1 + x)', k: 3", "pairwise_sum_backward, f: '1 / (1 + x)', k: 40",
        "pairwise_backward, map: 'a * a * b', k: 20", "nearest_backward, map: 'a * a * b', k: 5, count: 2"}) {
    const std::set<std::string> first = kernels(keys + ", m: 3, n: 7");
    EXPECT_FALSE(first.empty()) << keys;
    for (const char* sizes : {", m: 300, n: 10000", ", m: 50000, n: 10000", ", batch: 900, m: 33, n: 20"})
      EXPECT_EQ(kernels(keys + sizes), first) << keys << sizes;
  }
}

}  // namespace
}  // namespace shapetune::impl::sums
