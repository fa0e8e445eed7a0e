// Our own families against the reference and the known answers, on the host runner.
#include "host_runner/host_machine.h"
#include "ops/gemm/cases.h"
#include "ops/gemm/products.h"

namespace shapetune::impl::gemm {
namespace {

void expect_right(const char* keys, const char* choice) {
  EXPECT_TRUE(right_on_host(product(keys), *parse_choice(choice)));
}

TEST(GemmGeneral, IsRightOnRandomLayouts) {
  std::mt19937 random(1);
  for (int i = 0; i < 12; ++i) {
    const Problem problem = product(random_product(random, i % 4 == 1 ? 70 : 12, 20, 2));
    EXPECT_TRUE(right_on_host(problem, {"general", {{"tiles", i % 2}}}));
  }
}

TEST(GemmSmall, TakesSeveralMatricesToAWarpRoundItsStages) {
  expect_right("batch: 4500, m: 3, n: 3, k: 3, align_a: 4, align_c: 4",
               "small(columns=3 group=35 rows=3 staged=1 stages=2 threads=32 tile_m=3 tile_n=3 unit=0)");
}

TEST(GemmSmall, MirrorsASymmetricProduct) {
  expect_right("batch: 5, m: 31, n: 31, k: 18, trans_b: true, b_is_a: true, beta: 1",
               "small(columns=8 group=2 rows=8 staged=1 stages=3 threads=32 tile_m=31 tile_n=31 unit=0)");
  expect_right("dtype: bf16, batch: 3, m: 27, n: 27, k: 24, trans_b: true, b_is_a: true",
               "small(columns=32 group=2 rows=32 staged=1 stages=1 threads=64 tile_m=27 tile_n=27 unit=1)");
}

TEST(GemmSmall, TakesOddHalfMatricesInPanelsAndUnmergedBatches) {
  expect_right("dtype: f16, batch_dims: [2, 2], m: 49, n: 16, k: 21, strides_a: [2200, 1029], align_a: 2",
               "small(columns=16 group=1 rows=16 staged=1 stages=1 threads=64 tile_m=32 tile_n=16 unit=1)");
}

TEST(GemmSmall, ReadsPastASingleLineOnlyAtAlignedAddresses) {
  expect_right("dtype: f16, m: 9, n: 17, k: 1",
               "small(columns=24 group=1 rows=16 staged=0 stages=1 threads=32 tile_m=9 tile_n=17 unit=1)");
}

TEST(GemmSmall, KeepsASharedOperandAndFollowsPointers) {
  expect_right("dtype: f64, batch: 150, m: 10, n: 3, k: 9, stride_a: 0, pointers_b: true, pointers_c: true",
               "small(columns=8 group=2 rows=16 staged=0 stages=2 threads=64 tile_m=10 tile_n=3 unit=3)");
}

TEST(GemmTiled, TakesEdgeTilesAndPaddedRows) {
  expect_right(
      "batch: 2, m: 45, n: 37, k: 43, lda: 45, ldc: 39, trans_b: true, beta: 1",
      "tiled(columns=4 parts=1 rows=4 slices=1 staged=1 stages=3 tile_k=16 tile_m=32 tile_n=24 unit=0)");
  expect_right(
      "precision: tf32, m: 20, n: 30, k: 35, layout_b: [-60, 2]",
      "tiled(columns=16 parts=1 rows=16 slices=1 staged=0 stages=2 tile_k=16 tile_m=16 tile_n=30 unit=2)");
}

TEST(GemmTiled, SplitsALongKAmongWarpsAndBlocks) {
  expect_right(
      "dtype: f16, out_dtype: f32, batch: 2, m: 11, n: 11, k: 1001, trans_a: true, b_is_a: true, beta: 1",
      "tiled(columns=16 parts=9 rows=16 slices=2 staged=0 stages=3 tile_k=32 tile_m=11 tile_n=11 unit=1)");
}

std::vector<Way> ways(HostMachine& machine) {
  std::vector<Way> all;
  for (const char* family : {"general", "small", "tiled"}) {
    all.push_back(way_of(
        family, machine,
        [family](const Problem& problem) {
          return problem.operation().family(family)->choices(problem, small_gpu());
        },
        [&machine](const Problem& problem, const Choice& choice, const Buffers& buffers) {
          machine.run_with_workspace(recipe_of(problem, choice, small_gpu()), buffers);
        }));
  }
  return all;
}

TEST(GemmCases, EmptyAndUnreadOperands) {
  HostMachine machine;
  for (const Way& way : ways(machine)) {
    check_empty_k(way, 43);
    check_empty_output(way);
    check_zero_alpha_reads_no_input(way);
  }
}

TEST(GemmCases, KnownAnswers) {
  HostMachine machine;
  for (const Way& way : ways(machine)) {
    check_nan_stays_in_its_matrix(way);
    check_full_precision(way, 1, 0);
    check_blocks_of_one_array(way);
    check_column_major_output(way);
  }
}

}  // namespace
}  // namespace shapetune::impl::gemm
