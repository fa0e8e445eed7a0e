// The copy kernels on the host runner, where AddressSanitizer sees any read past the source.
#include <gtest/gtest.h>

#include "cases.h"
#include "copy/walk.h"
#include "host_runner/host_machine.h"
#include "layouts.h"

namespace shapetune::impl::copy {
namespace {

class CopyKernel : public testing::TestWithParam<std::size_t> {};

TEST_P(CopyKernel, IsRight) {
  const KernelCase test = kernel_cases()[GetParam()];
  EXPECT_TRUE(right_on_host(test.problem(), test.choice));
}

INSTANTIATE_TEST_SUITE_P(Cases, CopyKernel, testing::Range(std::size_t{0}, kernel_cases().size()),
                         [](const auto& test) { return std::string(kernel_cases()[test.param].name); });

TEST(CopyGeneralKernel, RandomLayoutsAreRight) {
  std::mt19937 random(7);
  for (int trial = 0; trial < 60; ++trial) {
    ASSERT_TRUE(right_on_host(copy_problem(random_layout(random, 3000)), {"general"}));
  }
}

TEST(CopyPrebuiltKernels, RandomLayoutsAreRight) {
  std::mt19937 random(9);
  int transposes = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Problem problem = copy_problem(random_layout(random, 3000));
    ASSERT_TRUE(right_on_host(problem, {"prebuilt_pitched"}));
    if (why_invalid(problem, {"prebuilt_tiled"}, small_gpu())) continue;
    ++transposes;
    ASSERT_TRUE(right_on_host(problem, {"prebuilt_tiled"}));
  }
  EXPECT_GT(transposes, 0);
}

TEST(CopyGeneralKernel, CopiesEachFaceOfAGridInOneLaunch) {
  constexpr std::int64_t row = 64 * 4, plane = 64 * row;
  for (const Layout& face :
       {Layout{plane}, Layout{row, {{64, row, plane}}}, Layout{4, {{64, row, plane}, {64, 4, row}}}}) {
    EXPECT_EQ(recipe_of(copy_problem(face), {"general"}, small_gpu()).launches.size(), 1U);
    EXPECT_TRUE(right_on_host(copy_problem(face), {"general"}));
  }
}

TEST(CopyWalk, DividesExactlyOnBothSidesOfTheFastLimit) {
  std::mt19937 random(8);
  constexpr std::int64_t limit = kernels::copy::fast_index_limit;
  for (int trial = 0; trial < 20000; ++trial) {
    const std::int64_t value = draw(random, 1, std::int64_t{1} << draw(random, 0, 34));
    const std::int64_t last = (limit - 1) / value * value;
    for (const std::int64_t whole :
         {draw(random, 0, 8 * limit), limit - 1, limit, last, std::max(last - 1, value)}) {
      kernels::uint64 index = whole;
      ASSERT_EQ(kernels::copy::Divisor::of(value).take(index), whole % value);
      ASSERT_EQ(index, whole / value);
    }
  }
}

}  // namespace
}  // namespace shapetune::impl::copy
