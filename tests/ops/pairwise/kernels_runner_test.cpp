// The pairwise kernels on the CPU: known answers on every family, and the reference on awkward layouts.
#include "host_runner/host_machine.h"
#include "measure/verifier.h"
#include "ops/pairwise/metric_values.h"
#include "ops/pairwise/range_cases.h"

namespace shapetune::impl::pairwise {
namespace {

void expect_on_host(const Case& test, const Choice& choice) {
  SCOPED_TRACE(test.keys + " with " + to_text(choice));
  HostMachine machine;
  const Recipe recipe = recipe_of(row(test.keys), choice, small_gpu());
  expect_case(test, machine, [&](const Buffers& buffers) { machine.run_with_workspace(recipe, buffers); });
}

void expect_right(const std::string& keys, const std::string& choice) {
  EXPECT_TRUE(right_on_host(row(keys), parse_choice(choice).value()));
}

// The GPU tier gives every case to every family. Here each tuned kernel costs a compile, so they take turns.
TEST(PairwiseOnHost, GivesTheKnownAnswers) {
  std::size_t turn = 0;
  for (const Case& test : known_cases(70)) {
    const std::vector<Choice> choices = one_of_each_family(row(test.keys), small_gpu());
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (i == 0 || !test.indices.empty() || i == 1 + turn % (choices.size() - 1))
        expect_on_host(test, choices[i]);
    }
    ++turn;
  }
}

TEST(PairwiseOnHost, GivesSciPysValues) {
  for (const std::vector<Case>& cases :
       {scipy_cases(f32), scipy_cases(f64), edge_cases(), range_cases(f32), range_cases(f64)}) {
    for (const Case& test : cases) {
      expect_on_host(test, {"general", {}});
      expect_on_host(test, operation().quick_choices(row(test.keys), small_gpu()).front());
    }
  }
}

TEST(PairwiseOnHost, AnUnderflowShowsThroughSplitsSlicesAndRuns) {
  Numbers row(200, 1);
  row[77] = 0;
  Numbers near = row;
  near[77] = 0x1p-100;
  expect_on_host(
      {"metric: l2, m: 1, n: 1, k: 200", row, near, {0x1p-100}},
      parse_choice("tiled(columns=2 rows=2 slices=8 splits=4 stages=2 threads_m=2 threads_n=2 tile_k=32 "
                   "unroll=1 unroll_stages=0)")
          .value());
  const Numbers points = numbers(100, [](int j) { return (100 - j) * 0x1p-100; });
  expect_on_host({"metric: l2, m: 2, n: 99, k: 1",
                  {1, 0},
                  {points.begin(), points.end() - 1},
                  numbers(198, [&](int i) { return i < 99 ? 1 : points[i - 99]; })},
                 parse_choice("points(rows=1 threads_m=4 threads_n=13)").value());
  expect_on_host({"metric: l2, m: 2, n: 100, k: 1",
                  {1, 0},
                  points,
                  numbers(200, [&](int i) { return i < 100 ? 1 : points[i - 100]; })},
                 parse_choice("points(rows=2 threads_m=1 threads_n=32)").value());
  for (const std::string family : {"nearest_points", "prebuilt_points"}) {
    expect_on_host(
        {"metric: l2, m: 1, n: 100, k: 1, count: 2", {0}, points, {0x1p-100, 0x1p-99}, 0, {99, 98}},
        parse_choice(family + "(rows=1 splits=1 threads=32)").value());
  }
}

TEST(PairwiseOnHost, SumsThatDifferButHaveOneRootTie) {
  // The first point's sum is 1 + 2^-23, and the last one's, in another run, is 1.
  Numbers points(2 * 40, 5);
  points[0] = points[78] = 1, points[1] = 0x1.8p-12, points[79] = 0;
  const Case test{"metric: l2, m: 1, n: 40, k: 2, count: 1", {0, 0}, points, {1}, 0, {0}};
  for (const Choice& choice : one_of_each_family(row(test.keys), small_gpu())) expect_on_host(test, choice);
}

TEST(PairwiseOnHost, TiledTakesRaggedTilesAndAnyStrides) {
  expect_right("metric: l1, batch: 2, m: 43, n: 44, k: 70",
               "tiled(columns=10 rows=5 slices=2 splits=1 stages=3 threads_m=8 threads_n=4 tile_k=16 "
               "unroll=1 unroll_stages=1)");
  expect_right(
      "metric: kl, batch_dims: [2, 2], strides_a: [0, 700], m: 19, n: 11, k: 21, layout_a: [1, 20], "
      "layout_b: [-43, 2], layout_out: [1, 19]",
      "tiled(columns=2 rows=2 slices=1 splits=1 stages=2 threads_m=8 threads_n=4 tile_k=8 unroll=2 "
      "unroll_stages=0)");
}

TEST(PairwiseOnHost, TiledSharesALongKAmongBlocks) {
  expect_right("metric: correlation, dtype: f16, m: 3, n: 5, k: 1000",
               "tiled(columns=2 rows=2 slices=8 splits=16 stages=2 threads_m=2 threads_n=2 tile_k=32 "
               "unroll=1 unroll_stages=0)");
}

TEST(PairwiseOnHost, SetsTakeAShortLastBlock) {
  expect_right("metric: log_sum_exp, batch: 7, m: 5, n: 7, k: 6", "sets(columns=2 rows=3 sets=4)");
}

TEST(PairwiseOnHost, PointsTakeACustomMetric) {
  expect_right("map: 'pow(a - 0.5 * b, 2)', finish: 'sqrt(x / k)', dtype: f64, m: 21, n: 38, k: 3",
               "points(rows=4 threads_m=4 threads_n=8)");
}

TEST(PairwiseOnHost, PointsAlignTheirStoresInRaggedRows) {
  // The skew takes all but the last into a further tile.
  for (const std::string keys :
       {"metric: l2, batch: 2, m: 11, n: 39, k: 3", "metric: cosine, dtype: f16, m: 9, n: 38, k: 2",
        "metric: l1, dtype: f64, m: 7, n: 40, k: 2, layout_out: [-41, 1]",
        "metric: l2, m: 5, n: 40, k: 3, align_out: 4", "metric: l2, m: 9, n: 2, k: 1, layout_out: [3, 1]"})
    expect_right(keys, "points(rows=2 threads_m=4 threads_n=5)");
}

TEST(PairwiseOnHost, RowSumsTakeRaggedTiles) {
  expect_right("metric: diff_sum, batch: 2, m: 23, n: 28, k: 140",
               "row_sums(lanes=4 threads=128 tile_m=16 tile_n=20)");
}

TEST(PairwiseOnHost, ManyQueriesFindOneNeighbourEach) {
  expect_on_host(one_neighbour_each(), parse_choice("nearest_points(rows=8 splits=2 threads=64)").value());
}

TEST(PairwiseOnHost, SearchesMergeTheirSplits) {
  const std::string keys = "metric: l2, m: 37, n: 150, k: 3, count: 5, index_dtype: i32";
  expect_right(keys, "general");
  expect_right(keys, "nearest_points(rows=2 splits=2 threads=32)");
  expect_right(keys,
               "nearest_tiled(columns=4 rows=4 slices=1 splits=2 stages=2 threads_m=4 threads_n=16 tile_k=4 "
               "unroll=1 unroll_stages=0)");
}

TEST(PairwiseOnHost, TheReferenceFindsNoCorrelationWithAConstantRow) {
  EXPECT_TRUE(right_on_host(row("metric: correlation, dtype: f64, m: 2, n: 256, k: 10, layout_b: [1, 0]"),
                            {"general", {}}));
}

TEST(PairwiseOnHost, TheReferenceRejectsAnotherMetricsAnswer) {
  // The launches of one Problem, on the operands and against the reference of another.
  const auto verdict = [](const std::string& asked, const std::string& computed) {
    const Problem problem = row(asked);
    const Recipe recipe = recipe_of(row(computed), {"general", {}}, small_gpu());
    HostMachine machine;
    const OperandSets sets(problem, 1, machine);
    return make_verifier(problem, sets, machine)->check([&](const Buffers& buffers) {
      machine.run_with_workspace(recipe, buffers);
    });
  };
  const std::string matrix = ", m: 9, n: 40, k: 5", search = matrix + ", count: 3";
  EXPECT_EQ(verdict("metric: l1" + matrix, "metric: l1" + matrix), std::nullopt);
  EXPECT_NE(verdict("metric: l1" + matrix, "metric: minkowski, p: 1.00001" + matrix), std::nullopt);
  EXPECT_NE(verdict("metric: l2" + search, "metric: l2, m: 9, n: 39, k: 5, count: 3, layout_b: [0, 1]"),
            std::nullopt);
}

}  // namespace
}  // namespace shapetune::impl::pairwise
