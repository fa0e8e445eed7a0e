// The Harness on a real GPU: what it rejects, and which operands it times on.
#include <gmock/gmock.h>

#include <set>

#include "support/gpu_fixture.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;
using testing::Optional;
using HarnessOnGpu = GpuTest;

TEST_F(HarnessOnGpu, RejectsASkippedElementAndAWritePastTheEnd) {
  constexpr std::int64_t count = 1000 * 5 * 7;
  const Problem problem = problem_of({{"op", "gemm"}, {"batch", 1000}, {"m", 5}, {"n", 7}, {"k", 9}});
  Harness harness(problem, CacheState::cold, machine());
  const Launcher right =
      launcher_of(planner().plan(problem, problem.operation().general_choice(problem)), resources());
  const auto overwriting = [&](std::int64_t element, int byte) {
    return [=](const Buffers& buffers, cudaStream_t stream) {
      right(buffers, stream);
      machine().set(static_cast<float*>(buffers[0]) + element, byte, sizeof(float));
    };
  };
  EXPECT_THAT(harness.verify(overwriting(count - 1, 0xff)),
              Optional(HasSubstr("1 elements differ; number 34999")));
  EXPECT_THAT(harness.verify(overwriting(count, 0)), Optional(HasSubstr("wrote outside the output")));
  EXPECT_EQ(harness.verify(right), std::nullopt);
}

TEST_F(HarnessOnGpu, RotatesThroughFourTimesL2UnlessAskedForAWarmCache) {
  constexpr std::int64_t bytes = 8 << 20;
  const Problem problem = problem_of(
      {{"op", "copy"}, {"src", "device"}, {"dst", "device"}, {"width_bytes", bytes}, {"height", 1}});
  for (const CacheState cache : {CacheState::cold, CacheState::warm}) {
    std::set<const void*> operands;
    const Launcher copy = [&](const Buffers& buffers, cudaStream_t stream) {
      operands.insert({buffers[0], buffers[1]});
      check(cudaMemcpyAsync(buffers[0], buffers[1], bytes, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
    };
    EXPECT_GT(Harness(problem, cache, machine()).race({&copy, 1}).at(0).us, 0);
    if (cache == CacheState::warm) {
      EXPECT_EQ(operands.size(), 2U);
    } else {
      EXPECT_GE(std::ssize(operands) * bytes, 4 * gpu().l2_bytes);
    }
  }
}

}  // namespace
}  // namespace shapetune::impl
