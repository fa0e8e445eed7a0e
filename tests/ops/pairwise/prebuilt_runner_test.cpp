// The prebuilt pairwise kernels on the host runner: right on any layout, with the bits of the compiled ones.
#include "host_runner/host_machine.h"
#include "ops/pairwise/rows.h"

namespace shapetune::impl::pairwise {
namespace {

TEST(PairwisePrebuilt, IsRightForEveryMetricOnRandomLayouts) {
  std::mt19937 random(6 + GTEST_FLAG_GET(random_seed));
  for (const std::string& metric : all_metrics) {
    Problem problem = row(random_row(metric, random));
    while (operation().work(problem).flops > 2e5 || pairing_of(problem).pairs() > 4000)
      problem = row(random_row(metric, random));
    EXPECT_TRUE(orders_hold_on_host(problem, 1, 0, random));
  }
}

TEST(PairwisePrebuilt, SharesALongKAndALongSetAmongBlocks) {
  for (const auto& [keys, choice] : {std::pair{"metric: correlation, dtype: f16, m: 3, n: 5, k: 900",
                                               "prebuilt(side=2 splits=5 threads_m=2 threads_n=3 tile_k=32)"},
                                     {"metric: cosine, m: 11, n: 700, k: 5, count: 4",
                                      "prebuilt(side=8 splits=2 threads_m=2 threads_n=16 tile_k=8)"},
                                     {"metric: l2, m: 5, n: 900, k: 3, count: 2",
                                      "prebuilt(side=2 splits=1 threads_m=2 threads_n=32 tile_k=4)"}})
    EXPECT_TRUE(right_on_host(row(keys), parse_choice(choice).value()));
}

TEST(PairwisePrebuilt, SearchesPointsByRuns) {
  for (const auto& [keys, choice] :
       {std::pair{"metric: l2, batch: 2, m: 131, n: 1100, k: 3, count: 7",
                  "prebuilt_points(rows=4 splits=2 threads=32)"},
        {"metric: cosine, dtype: bf16, m: 70, n: 333, k: 9, count: 32",
         "prebuilt_points(rows=2 splits=1 threads=32)"},
        {"metric: sq_l2, dtype: f16, m: 5, n: 900, k: 2, count: 2, layout_b: [1, 900]",
         "prebuilt_points(rows=1 splits=3 threads=64)"}})
    EXPECT_TRUE(right_on_host(row(keys), parse_choice(choice).value()));
}

TEST(PairwisePrebuilt, GivesTheBitsOfTheCompiledKernels) {
  std::mt19937 random(7);
  for (const char* keys : {"metric: cosine, dtype: f64, batch: 2, m: 21, n: 30, k: 40",
                           "metric: l2, m: 9, n: 200, k: 7, count: 3"})
    EXPECT_TRUE(orders_hold_on_host(row(keys), 2, 1, random));
}

}  // namespace
}  // namespace shapetune::impl::pairwise
