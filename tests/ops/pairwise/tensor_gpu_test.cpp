// The tensor-core families on a GPU: every Choice on sets that are hard for them, and on large shapes.
#include "ops/pairwise/hard_sets.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl::pairwise {
namespace {

class TensorCoresOnGpu : public GpuTest {
 protected:
  static void expect_on_hard_sets(const Family& family, std::initializer_list<const char*> rows) {
    if (gpu().arch < 80) GTEST_SKIP() << "the tensor-core families need sm_80";
    std::vector<Candidate> candidates;
    for (const char* keys : rows) {
      for (const Choice& choice : family.choices(row(keys), gpu()))
        candidates.emplace_back(row(keys), choice);
    }
    expect_right(candidates);  // which also compiles them side by side
    for (const char* keys : rows) {
      const Problem problem = row(keys);
      const std::vector<Choice> choices = family.choices(problem, gpu());
      ASSERT_FALSE(choices.empty()) << keys;
      for (const HardSet& set : hard_sets) {
        expect_as_exact(problem, set, choices, machine(), [&](const Choice& choice, const Buffers& buffers) {
          launcher_of(planner().plan(problem, choice), resources())(buffers, machine().stream());
        });
      }
    }
  }
};

TEST_F(TensorCoresOnGpu, EverySearchGivesTheExactAnswerOnHardSets) {
  expect_on_hard_sets(
      filter_family(),
      {"metric: l2, m: 150, n: 3000, k: 64, count: 10",
       "metric: sq_l2, dtype: f16, out_dtype: f32, batch: 2, m: 20, n: 1500, k: 264, count: 5",
       "metric: l2, dtype: f16, out_dtype: f32, m: 17000, n: 300, k: 16, count: 1",
       "metric: sq_l2, m: 16500, n: 130, k: 44, count: 1",
       "metric: l2, dtype: bf16, out_dtype: f32, m: 60, n: 2000, k: 72, count: 4",
       "metric: cosine, m: 40, n: 9000, k: 21, count: 100",
       "metric: correlation, dtype: f64, m: 40, n: 2000, k: 50, count: 3",
       "metric: dot, m: 40, n: 2000, k: 50, count: 3, largest: true"});
}

TEST_F(TensorCoresOnGpu, AMatrixKeepsItsGuaranteesOnHardSets) {
  expect_on_hard_sets(
      tensor_family(),
      {"metric: l2, m: 300, k: 130, b_is_a: true", "metric: sq_l2, batch: 2, m: 70, n: 200, k: 32",
       "metric: l2, dtype: f16, out_dtype: f32, m: 200, k: 512, b_is_a: true",
       "metric: cosine, dtype: f16, out_dtype: f32, m: 150, n: 140, k: 77",
       "metric: cosine, m: 200, k: 100, b_is_a: true",
       "metric: cosine, dtype: bf16, out_dtype: f32, batch: 3, m: 50, n: 140, k: 64",
       "metric: correlation, m: 150, n: 140, k: 300", "metric: l2, dtype: f64, m: 200, k: 45, b_is_a: true"});
}

TEST_F(TensorCoresOnGpu, MatchTheReferenceOnRaggedTiles) {
  if (gpu().arch < 80) GTEST_SKIP() << "the tensor-core families need sm_80";
  std::vector<Candidate> candidates;
  for (const char* keys : {"m: 130, n: 70, k: 201", "metric: cosine, dtype: f16, m: 70, n: 130, k: 201",
                           "batch: 200, m: 9, n: 20, k: 130"}) {  // too many tiles for spare slabs
    for (const Choice& choice : tensor_family().choices(row(keys), gpu()))
      candidates.emplace_back(row(keys), choice);
  }
  expect_right(candidates);
}

TEST_F(TensorCoresOnGpu, MatchTheReferenceOnLargeShapes) {
  std::vector<Candidate> candidates;
  for (const char* keys :
       {"m: 300, n: 300, k: 16384", "metric: cosine, dtype: bf16, batch: 3, m: 500, n: 700, k: 1000",
        "metric: dot, dtype: bf16, m: 500, n: 700, k: 1000",
        "dtype: f16, m: 12000, n: 50000, k: 8, count: 20",  // in several passes
        "dtype: bf16, m: 20, n: 70000, k: 40, count: 1024"}) {
    const Problem problem = row(keys);
    for (const Family* family : {&tensor_family(), &filter_family(), &cublas_family(), &prebuilt_family()}) {
      for (const Choice& choice : sample_choices(problem, family->name(), gpu(), 4))
        candidates.emplace_back(problem, choice);
    }
  }
  expect_right(candidates);
}

}  // namespace
}  // namespace shapetune::impl::pairwise
