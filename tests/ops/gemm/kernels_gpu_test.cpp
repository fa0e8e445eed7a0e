// Every family against the reference on a GPU: awkward layouts at full size, then random ones.
#include "api/engine.h"
#include "core/files.h"
#include "ops/gemm/products.h"
#include "ops/gemm/samples.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl::gemm {
namespace {

class GemmFamilies : public GpuTest {
 protected:
  /// Adds up to `count` Choices of each family that takes the product.
  void add(const std::string& keys, std::size_t count = 1) {
    const Problem problem = product(keys);
    for (const Family* family : problem.operation().families()) {
      std::vector<Choice> choices = family->discover(problem, resources());
      if (choices.empty() && count == 1) choices = family->choices(problem, gpu());
      if (choices.empty()) choices = sample_choices(problem, family->name(), gpu(), count);
      choices.resize(std::min(choices.size(), count));
      for (const Choice& choice : choices) candidates.emplace_back(problem, choice);
    }
  }

  std::vector<Candidate> candidates;
};

// Small enough to run under compute-sanitizer.
TEST_F(GemmFamilies, AreRightOnEveryPath) {
  for (const Sample& sample : samples) {
    const Candidate candidate{product(sample.keys), *parse_choice(sample.choice)};
    if (gpu().arch >= 80 || !why_invalid(candidate.first, candidate.second, gpu()))
      candidates.push_back(candidate);
  }
  expect_right(candidates);
}

TEST_F(GemmFamilies, AreRightOnAwkwardLayouts) {
  // Batches past the grid's limit.
  add("dtype: f16, batch: 65536, m: 8, n: 8, k: 64");
  add("dtype: f16, batch: 100000, m: 8, n: 8, k: 64");
  // Each pointer moved by one element; an odd width in padded rows.
  add("batch: 1000, m: 32, n: 32, k: 32, align_a: 4, align_b: 4, align_c: 4");
  add("dtype: f16, batch: 1000, m: 32, n: 32, k: 32, align_a: 2, align_b: 2, align_c: 2");
  add("batch: 1000, m: 31, n: 31, k: 31, lda: 32, ldb: 36, ldc: 33");
  // [12,1,1,3,3] times [12,7,7680,3,1].
  add("batch_dims: [12, 7, 7680], m: 3, n: 1, k: 3, strides_a: [9, 0, 0]");
  // [512,3,49,32] with strides (14112,32,288,1), times its like transposed.
  add("dtype: f16, batch_dims: [512, 3], m: 49, n: 49, k: 32, trans_b: true, lda: 288, ldb: 288, "
      "strides_a: [14112, 32], strides_b: [14112, 32]");
  add("dtype: f64, batch: 70000, m: 5, n: 6, k: 7, pointers_a: true, pointers_b: true, pointers_c: true");
  add("batch: 300, m: 20, n: 20, k: 20, memory_a: pinned, memory_c: managed, beta: 1");
  add("m: 5, n: 7, k: 100000, trans_b: true", 2);
  add("precision: tf32, batch: 40, m: 100, n: 100, k: 100");
  expect_right(candidates);

  // The kernel that the dispatcher picks is mostly in the cache by now.
  const auto engine = std::make_shared<Engine>(
      DispatcherOptions{.cache = user_cache_folder().value_or(""), .isolated = true});
  for (const auto& [problem, choice] : candidates) {
    if (choice.family != "general") continue;
    Replay replay(engine, problem);
    EXPECT_EQ(Harness(problem, CacheState::warm, machine()).verify(std::ref(replay)), std::nullopt)
        << problem.key();
  }
}

TEST_F(GemmFamilies, AreRightOnRandomLayouts) {
  std::mt19937 random(2);
  for (int i = 0; i < 12; ++i) {
    add(random_product(random, 12, 12, 20000), 2);
    add(random_product(random, 64, 64, 1500));
    add(random_product(random, i % 2 == 0 ? 200 : 24, i % 2 == 0 ? 200 : 3000, 4), 2);
  }
  // cuBLAS lets tensor cores truncate a long sum, which shows in an f32 output: the tuner rejects it there.
  std::erase_if(candidates, [](const Candidate& candidate) {
    return family_of(candidate.first, candidate.second).is_vendor() &&
           candidate.first.fields().has("out_dtype") && candidate.first.fields().integer("k") > 256;
  });
  expect_right(candidates);
}

}  // namespace
}  // namespace shapetune::impl::gemm
