// Choices that claim one Order give the same bits on a GPU, whichever tier they belong to.
#include "support/orders.h"

#include "ops/gemm/heads.h"
#include "ops/gemm/products.h"
#include "ops/pairwise/rows.h"
#include "ops/sums/rows.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl {
namespace {

class OrdersOnGpu : public GpuTest {
 protected:
  void add(const Problem& problem, std::size_t compiled) {
    lists_.emplace_back(problem, choices_of_each_order(problem, gpu(), 6, compiled, random));
  }

  void expect_all_hold() {
    std::vector<Candidate> candidates;
    for (const auto& [problem, choices] : lists_) {
      for (const Choice& choice : choices) candidates.emplace_back(problem, choice);
    }
    compile_all(candidates);
    for (const auto& list : lists_) {
      EXPECT_TRUE(
          orders_hold(list.first, list.second, machine(), [&](const Choice& choice, const Buffers& buffers) {
            launch(*planner().plan(list.first, choice), buffers, machine().stream(), resources());
          }));
      ASSERT_EQ(cudaStreamSynchronize(machine().stream()), cudaSuccess) << list.first.key();
    }
  }

  std::mt19937 random{static_cast<unsigned>(GTEST_FLAG_GET(random_seed)) +
                      1};  // --gtest_random_seed gives another sweep

 private:
  std::vector<std::pair<Problem, std::vector<Choice>>> lists_;
};

TEST_F(OrdersOnGpu, HoldForInterleavedHeads) {
  for (int i = 0; i < 16; ++i) add(gemm::product(gemm::random_heads(random, i % 2 == 0 ? 9 : 50)), 1);
  expect_all_hold();
}

TEST_F(OrdersOnGpu, HoldForProducts) {
  for (int i = 0; i < 60; ++i) {
    const std::size_t compiled = i < 10 ? 1 : 0;
    add(gemm::product(gemm::random_product(random, 12, 12, 3000)), compiled);
    add(gemm::product(gemm::random_product(random, 64, 64, 300)), compiled);
    add(gemm::product(gemm::random_product(random, i % 2 == 0 ? 200 : 24, i % 2 == 0 ? 200 : 3000, 4)),
        compiled);
  }
  // A last step of 8 or less, sums that are mirrored or sideways, two levels, and interleaved heads.
  for (const char* keys :
       {"dtype: f16, out_dtype: f32, batch: 300, m: 31, n: 31, k: 37, trans_b: true, b_is_a: true",
        "dtype: bf16, out_dtype: f32, batch: 300, m: 40, n: 24, k: 101, beta: 1",
        "dtype: f64, batch: 300, m: 8, n: 48, k: 27",
        "precision: tf32, batch: 300, m: 30, n: 30, k: 21, trans_b: true, b_is_a: true"})
    add(gemm::product(keys), 3);
  add(gemm::product("dtype: f16, batch_dims: [500, 4], m: 9, n: 14, k: 21, lda: 84, strides_a: [756, 21], "
                    "ldb: 56, strides_b: [1176, 14]"),
      3);
  expect_all_hold();
}

TEST_F(OrdersOnGpu, HoldForComplexProducts) {
  for (int i = 0; i < 20; ++i) {
    add(gemm::product(gemm::random_product(random, 12, 12, 3000, true)), i < 5 ? 1 : 0);
    add(gemm::product(gemm::random_product(random, 70, 100, 100, true)), i < 5 ? 1 : 0);
  }
  expect_all_hold();
}

TEST_F(OrdersOnGpu, HoldForEveryMetric) {
  for (const std::string& metric : pairwise::all_metrics) {
    const bool is_f64 = random() % 3 == 0;
    add(pairwise::row(pairwise::random_row(metric, random)), 0);
    add(pairwise::row(metric + ", batch: 3, m: 45, n: 61, k: 7" + (is_f64 ? ", dtype: f64" : "")), 1);
    add(pairwise::row(metric + ", m: 70, n: 900, k: 12, count: 5" + (is_f64 ? "" : ", dtype: f64")), 1);
  }
  expect_all_hold();
}

TEST_F(OrdersOnGpu, HoldForSumsAndGradients) {
  for (const std::string& keys : sums::awkward_rows) add(sums::row(keys), 2);
  expect_all_hold();
}

}  // namespace
}  // namespace shapetune::impl
