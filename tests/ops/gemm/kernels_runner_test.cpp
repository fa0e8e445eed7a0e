// Our own families against the reference and the known answers, on the host runner.
#include "host_runner/host_machine.h"
#include "ops/gemm/cases.h"
#include "ops/gemm/heads.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/products.h"
#include "ops/gemm/samples.h"

namespace shapetune::impl::gemm {
namespace {

TEST(GemmGeneral, IsRightOnRandomLayouts) {
  std::mt19937 random(1);
  for (int i = 0; i < 12; ++i) {
    const Problem problem = product(random_product(random, i % 4 == 1 ? 70 : 12, 20, 2));
    EXPECT_TRUE(right_on_host(problem, {"general", {{"tiles", i % 2}}}));
  }
}

class GemmSample : public testing::TestWithParam<Sample> {};

TEST_P(GemmSample, IsRight) {
  EXPECT_TRUE(right_on_host(product(GetParam().keys), *parse_choice(GetParam().choice)));
}

INSTANTIATE_TEST_SUITE_P(Paths, GemmSample, testing::ValuesIn(samples), testing::PrintToStringParamName());

TEST(GemmInterleaved, IsRightOnRandomHeads) {
  std::mt19937 random(2 + GTEST_FLAG_GET(random_seed));
  for (int tried = 0; tried < 8;) {
    const Problem problem = product(random_heads(random, tried % 2 == 0 ? 6 : 20));
    const std::vector<Choice> choices = interleaved_family().choices(problem, small_gpu());
    if (choices.empty()) continue;  // the batch has become one dimension
    EXPECT_TRUE(right_on_host(problem, choices[random() % choices.size()]));
    ++tried;
  }
}

std::vector<Way> ways(HostMachine& machine) {
  std::vector<Way> all;
  for (const char* family : {"general", "prebuilt", "small", "tiled"}) {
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
