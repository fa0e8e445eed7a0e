// The host runner must catch what a GPU would get wrong, or its passes mean nothing.
#include <gmock/gmock.h>

#include "host_runner/host_machine.h"
#include "jit/compiler.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

enum Mode : int { right, no_barrier, no_wait, past_shared, deadlock };

// Reverses 64 numbers through shared memory, or makes the mistake that `mode` names.
constexpr const char* source = R"(
#include "ptx/async_copy.cuh"
namespace shapetune::kernels::reverse {
struct Config { int unused; };
struct Args { int mode; };
template <Config> ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  auto* tile = reinterpret_cast<float*>(ptx::shared_memory());
  const int t = threadIdx.x;
  ptx::copy_async<4>(tile + t, static_cast<const float*>(buffers[1]) + t);
  ptx::commit_copies();
  if (args.mode != 2) ptx::wait_for_copies<0>();
  if (args.mode == 4 && t == 0) __syncwarp();
  if (args.mode != 1) __syncthreads();
  const float mine = tile[args.mode == 3 ? 64 : (63 - t) ^ 1];
  static_cast<float*>(buffers[0])[t] = convert<float>(convert<Half>(__shfl_xor_sync(~0U, mine, 1)));
}
})";

KernelSource reverse_kernel() {
  KernelSource kernel = kernel_source("common/entry.cuh", "reverse", 0, 64);
  kernel.prelude = source;
  return kernel;
}

bool reverses(Mode mode) {
  alignas(16) std::array<float, 64> in{}, out{};
  for (std::size_t i = 0; i < in.size(); ++i) in[i] = static_cast<float>(i) - 0.25F;
  const Launch launch = launch_of(reverse_kernel(), {}, 64, 256, mode);
  HostMachine().run({.launches = {launch}}, {.operands = {out.data(), in.data()}});
  return std::equal(in.begin(), in.end(), out.rbegin());
}

TEST(HostRunner, RunsTheSourceThatNvrtcCompiles) {
  EXPECT_FALSE(compile(reverse_kernel(), 90).cubin.empty());
  EXPECT_TRUE(reverses(right));
}

TEST(HostRunner, ShowsAMissingBarrierOrWait) {
  EXPECT_FALSE(reverses(no_barrier));
  EXPECT_FALSE(reverses(no_wait));
}

TEST(HostRunner, ReportsADeadlockAndCarriesOn) {
  EXPECT_THAT([] { reverses(deadlock); }, testing::ThrowsMessage<Error>(HasSubstr("deadlock")));
  EXPECT_TRUE(reverses(right));
}

TEST(HostRunner, StopsAtAReadPastSharedMemory) {
  EXPECT_DEATH(reverses(past_shared), "heap-buffer-overflow");
}

}  // namespace
}  // namespace shapetune::impl
