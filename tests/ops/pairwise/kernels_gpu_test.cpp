// The pairwise kernels on a GPU: known answers on every family and through the Dispatcher, and random
// layouts.

#include "api/engine.h"
#include "ops/pairwise/metric_values.h"
#include "ops/pairwise/range_cases.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl::pairwise {
namespace {

class PairwiseOnGpu : public GpuTest {
 protected:
  /// Each case meets the general family, the Dispatcher, and `tuned` of the other families in turn.
  static void expect_cases(const std::vector<Case>& cases, std::size_t tuned) {
    std::vector<Candidate> candidates;
    std::vector<const Case*> owners;
    for (const Case& test : cases) {
      const Problem problem = row(test.keys);
      const std::vector<Choice> all = one_of_each_family(problem, gpu());
      for (std::size_t i = 0; i < all.size(); ++i) {
        if (i > 0 && (i + (&test - cases.data())) % (all.size() - 1) >= tuned) continue;
        candidates.emplace_back(problem, all[i]);
        owners.push_back(&test);
      }
    }
    expect_right(candidates);  // which also compiles them side by side
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      SCOPED_TRACE(owners[i]->keys + " with " + to_text(candidates[i].second));
      const Launcher run =
          launcher_of(planner().plan(candidates[i].first, candidates[i].second), resources());
      expect_case(*owners[i], machine(), [&](const Buffers& buffers) { run(buffers, machine().stream()); });
    }
  }

  template <class T>
  static std::shared_ptr<T> allocate(std::int64_t count) {
    return std::reinterpret_pointer_cast<T>(machine().allocate(count * sizeof(T), Memory::device));
  }
};

TEST_F(PairwiseOnGpu, EveryFamilyAndTheDispatcherGiveTheKnownAnswers) {
  std::vector<Case> cases = known_cases(500);
  cases.push_back(one_neighbour_each());
  expect_cases(cases, operation().families().size());
  const auto engine = std::make_shared<Engine>();
  for (const Case& test : cases) {
    SCOPED_TRACE(test.keys);
    Replay replay(engine, row(test.keys));
    expect_case(test, machine(), [&](const Buffers& buffers) { replay(buffers, machine().stream()); });
  }
}

TEST_F(PairwiseOnGpu, RootsInF64AreCorrectlyRounded) {
  constexpr int n = 200000;
  std::mt19937 random(5);
  Numbers points, roots;
  for (int j = 0; j < n; ++j) {
    // Both squares and their sum are exact.
    const auto x = static_cast<double>(random() >> 6), y = static_cast<double>(random() >> 6);
    const int exponent = j % 980 - 500;
    points.insert(points.end(), {std::ldexp(x, exponent), std::ldexp(y, exponent)});
    roots.push_back(std::ldexp(std::sqrt(x * x + y * y), exponent));
  }
  expect_cases({{"metric: l2, dtype: f64, m: 1, n: 200000, k: 2", {0, 0}, points, roots}}, 1);
}

TEST_F(PairwiseOnGpu, GivesSciPysValues) {
  expect_cases(scipy_cases(f32), 1);
  for (const DType dtype : {f32, f64}) expect_cases(range_cases(dtype), 1);
  for (const std::vector<Case>& cases : {scipy_cases(f64), edge_cases()}) {
    for (const Case& test : cases) {
      SCOPED_TRACE(test.keys);
      const Launcher run = launcher_of(planner().plan(row(test.keys), {"general", {}}), resources());
      expect_case(test, machine(), [&](const Buffers& buffers) { run(buffers, machine().stream()); });
    }
  }
}

TEST_F(PairwiseOnGpu, EveryFamilyMatchesTheReferenceOnRandomLayouts) {
  std::mt19937 random(GTEST_FLAG_GET(random_seed) + 1);  // --gtest_random_seed gives another sweep
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < all_metrics.size() + 8; ++i) {
    const Problem problem = row(random_row(all_metrics[i % all_metrics.size()], random));
    for (const Family* family : operation().families()) {
      const std::vector<Choice> all = family->choices(problem, gpu());
      if (!all.empty()) candidates.emplace_back(problem, all[random() % all.size()]);
    }
  }
  expect_right(candidates);
}

TEST_F(PairwiseOnGpu, PointsMatchTheReferenceOnRaggedTiles) {
  std::vector<Candidate> candidates;
  for (const char* keys :
       {"metric: l2, batch: 3, m: 37, n: 159, k: 3", "metric: cosine, dtype: f16, m: 50, n: 510, k: 4",
        "metric: l1, dtype: f64, m: 21, n: 256, k: 2, layout_out: [-257, 1]"}) {
    for (const Choice& choice : sample_choices(row(keys), "points", gpu(), 3))
      candidates.emplace_back(row(keys), choice);
  }
  expect_right(candidates);
}

TEST_F(PairwiseOnGpu, TakesShapesPastTheLimitsOfAGrid) {
  std::vector<Candidate> candidates;
  for (const char* keys :
       {"metric: l1, batch: 70000, m: 3, n: 5, k: 4", "metric: l1, batch: 70000, m: 3, n: 5, k: 4, count: 2",
        "metric: diff_sum, batch: 70000, m: 2, n: 2, k: 3", "metric: cosine, m: 2, n: 3, k: 200000",
        "metric: l2, m: 100000, n: 100000, k: 3, count: 1",
        "metric: l1, m: 50, n: 60, k: 9, memory_a: pinned, memory_out: managed"}) {
    const Problem problem = row(keys);
    for (const Choice& choice : one_of_each_family(problem, gpu())) candidates.emplace_back(problem, choice);
  }
  expect_right(candidates);
}

// The reference's own output would not fit beside this one, so the ends of each matrix are checked by hand.
TEST_F(PairwiseOnGpu, WritesOutputsPast32Bits) {
  constexpr std::int64_t batch = 65, m = 8192, k = 3, outputs = batch * m * m;
  if (gpu().memory_bytes < 5 * outputs) GTEST_SKIP() << "the output needs 17.5 GB";
  const Problem problem = row("metric: l2, batch: 65, m: 8192, k: 3, b_is_a: true");
  std::vector<float> points(batch * m * k);
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = static_cast<float>(i * i % 1009);
  const auto a = allocate<float>(std::ssize(points)), out = allocate<float>(outputs);
  machine().write(a.get(), points.data(), points.size() * sizeof(float));

  std::vector<Launcher> launchers{Replay(std::make_shared<Engine>(), problem)};
  for (const Choice& choice : one_of_each_family(problem, gpu())) {
    launchers.push_back(launcher_of(planner().plan(problem, choice), resources()));
  }
  for (const Launcher& launcher : launchers) {
    machine().set(out.get(), 0xff, outputs * sizeof(float));
    launcher({.operands = {out.get(), a.get(), a.get()}}, machine().stream());
    for (const std::int64_t query :
         {std::int64_t{0}, 32 * m - 1, 32 * m, 64 * m - 1, 64 * m, batch * m - 1}) {
      std::vector<float> got(m);
      machine().read(got.data(), out.get() + query * m, m * sizeof(float));
      for (std::int64_t j = 0; j < m; ++j) {
        const float *x = &points[query * k], *y = &points[(query / m * m + j) * k];
        float squares = 0;
        for (int c = 0; c < k; ++c) squares += (x[c] - y[c]) * (x[c] - y[c]);
        ASSERT_EQ(got[j], std::sqrt(squares)) << "row " << query << ", column " << j;
      }
    }
  }
}

TEST_F(PairwiseOnGpu, TheDispatcherSearchesLargeSetsWithoutTheMatrix) {
  const Problem problem = row("metric: l2, m: 100000, n: 100000, k: 3, count: 1");
  Replay replay(std::make_shared<Engine>(), problem);
  EXPECT_EQ(Harness(problem, CacheState::warm, machine()).verify(std::ref(replay)), std::nullopt);
  EXPECT_LE(replay.resolved().plan->workspace_bytes(), 64U << 20);
}

TEST_F(PairwiseOnGpu, TheDispatcherPassesOnTheCompilersMessage) {
  const auto data = allocate<float>(8);
  const TensorView out{data.get(), {2, 2}}, a{data.get() + 4, {2, 2}};
  EXPECT_THAT([&] { Dispatcher().pairwise(out, a, a, Metric::custom("abs(a -)")); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("map(1): error: expected an expression")));
}

}  // namespace
}  // namespace shapetune::impl::pairwise
