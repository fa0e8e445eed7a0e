// What the families offer and refuse, and what the estimates put first.
#include <gmock/gmock.h>

#include "ops/gemm/products.h"
#include "ops/gemm/tiling/accesses.h"
#include "support/candidates.h"

namespace shapetune::impl::gemm {
namespace {

std::string first_family(const char* keys) {
  return ranked_choices(product(keys), typical_gpu(90)).front().family;
}

TEST(GemmChoices, PutCublasFirstOnLargeProductsOnly) {
  for (const char* type : {"f16", "bf16", "f32", "f64"}) {
    const Problem large = product(std::string("m: 4096, n: 4096, k: 4096, dtype: ") + type);
    for (const int arch : {80, 89, 90, 120})
      EXPECT_EQ(ranked_choices(large, typical_gpu(arch)).front().family, "cublas") << type << arch;
  }
  EXPECT_EQ(first_family("batch: 1000000, m: 3, n: 3, k: 3"), "small");
  EXPECT_EQ(first_family("m: 1000000, n: 3, k: 3"), "small");
  EXPECT_EQ(first_family("m: 8, n: 8, k: 500000"), "tiled");
}

TEST(GemmChoices, AreAllValidAndWithinTheGpusLimits) {
  std::mt19937 random(4);
  for (int i = 0; i < 100; ++i) {
    const GpuLimits gpu = typical_gpu(compiled_archs[i % 5]);
    const Problem problem =
        product(random_product(random, i % 3 == 0 ? 600 : 64, i % 4 == 0 ? 5000 : 64, 3000));
    const std::vector<Choice> choices = ranked_choices(problem, gpu);
    EXPECT_GT(choices.size(), 2) << problem.key() << gpu.arch;
    for (const Choice& choice : choices) {
      ASSERT_TRUE(attempt(problem, choice, gpu, [](const Recipe& recipe) -> std::optional<std::string> {
        if (recipe.workspace_bytes > std::size_t{32} << 20) return "the workspace passes 32 MiB";
        return std::nullopt;
      }));
    }
  }
}

TEST(GemmChoices, TakeUnmergedBatchDimensionsInOneLaunch) {
  const Problem heads = product(
      "dtype: f16, batch_dims: [512, 3], m: 49, n: 49, k: 32, trans_b: true, lda: 288, ldb: 288, "
      "strides_a: [14112, 32], strides_b: [14112, 32]");
  const GpuLimits gpu = typical_gpu(90);
  const Recipe recipe = recipe_of(heads, ranked_choices(heads, gpu).front(), gpu);
  EXPECT_EQ(recipe.launches.size(), 1);
  EXPECT_EQ(recipe.workspace_bytes, 0);
}

TEST(GemmChoices, UseTf32OnlyWhenAskedAndTensorCoresOnlyWhereTheyExist) {
  const Choice plain = *parse_choice(
      "small(ahead_mb=0 columns=16 group=1 rows=16 staged=0 stages=1 threads=32 tile_m=16 tile_n=16 unit=0)");
  const auto allows = [&](const std::string& type, int unit, int arch) {
    Choice choice = plain;
    choice.params["unit"] = unit;
    return !why_invalid(product("m: 16, n: 16, k: 16, " + type), choice, typical_gpu(arch));
  };
  EXPECT_TRUE(allows("precision: tf32", 2, 80));
  EXPECT_FALSE(allows("dtype: f32", 2, 80));
  EXPECT_FALSE(allows("precision: tf32", 2, 75));
  EXPECT_TRUE(allows("dtype: f16", 1, 75));
  EXPECT_FALSE(allows("dtype: bf16", 1, 75));
  EXPECT_FALSE(allows("dtype: f32", 1, 90));
  EXPECT_FALSE(allows("dtype: f64", 3, 75));
}

TEST(GemmChoices, FromADamagedFileAreRefusedOrFitTheGpu) {
  const GpuLimits gpu = typical_gpu(90);
  const Problem problem = product("batch: 20000, m: 3000, n: 300, k: 40");
  for (const char* family : {"small", "tiled"}) {
    const Choice good = sample_choices(problem, family, gpu, 1).at(0);
    for (const auto& parameter : good.params) {
      for (const int value : {INT32_MIN, -1, 0, 1, 3, 63, 512, 1 << 14, INT32_MAX}) {
        Choice changed = good;
        changed.params[parameter.first] = value;
        if (value < 0 || value == INT32_MAX) {
          EXPECT_TRUE(why_invalid(problem, changed, gpu)) << to_text(changed);
        } else if (!why_invalid(problem, changed, gpu)) {
          EXPECT_TRUE(attempt(problem, changed, gpu, [](const Recipe&) { return std::nullopt; }));
        }
      }
    }
    Choice extended = good;
    extended.params["colour"] = 1;
    EXPECT_TRUE(why_invalid(problem, extended, gpu));
  }
}

TEST(GemmBanks, CountConflictsAndBroadcasts) {
  const auto cycles = [](int stride, int bytes, int sharing = 1) {
    WarpOffsets offsets;
    for (int lane = 0; lane < 32; ++lane) offsets[lane] = lane / sharing * stride;
    return bank_cycles(offsets, bytes);
  };
  EXPECT_EQ(cycles(4, 4), 1);
  EXPECT_EQ(cycles(2, 2), 1);
  EXPECT_EQ(cycles(128, 4), 32);
  EXPECT_EQ(cycles(132, 4), 1);
  EXPECT_EQ(cycles(16, 16), 4);
  EXPECT_EQ(cycles(64, 16), 16);
  EXPECT_EQ(cycles(16, 16, 2), 2);
}

}  // namespace
}  // namespace shapetune::impl::gemm
