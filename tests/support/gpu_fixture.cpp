// One GPU, shared by all the tests of a process.
#include "support/gpu_fixture.h"

#include "core/files.h"
#include "cuda/device.h"
#include "jit/cubin_cache.h"

namespace shapetune::impl {
namespace {

CubinCache& cache() {
  static CubinCache instance(user_cache_folder());
  return instance;
}

}  // namespace

void GpuTest::compile_all(const std::vector<Candidate>& candidates) {
  std::vector<KernelSource> kernels;
  for (const auto& [problem, choice] : candidates) {
    if (why_invalid(problem, choice, gpu())) continue;
    for (const KernelSource& kernel : harness_kernels(problem, gpu())) kernels.push_back(kernel);
    add_kernels(kernels, recipe_of(problem, choice, gpu()));
  }
  compile_ahead(kernels, gpu().arch, cache());
}

void GpuTest::SetUp() {
  if (const auto reason = why_no_gpu()) GTEST_SKIP() << *reason;
}

GpuMachine& GpuTest::machine() {
  // Never destroyed: the CUDA runtime may be gone by then.
  static auto* const resources = new Resources(current_device());
  static auto* const planner =
      new Planner(*resources, [](const KernelSource& kernel, int arch) { return cache().get(kernel, arch); });
  static auto* const instance = new GpuMachine(*planner);
  return *instance;
}

void GpuTest::expect_right(const std::vector<Candidate>& candidates) {
  EXPECT_FALSE(candidates.empty());
  compile_all(candidates);
  std::optional<Harness> harness;
  std::string harness_key;
  for (const Candidate& candidate : candidates) {
    const Problem& problem = candidate.first;
    EXPECT_TRUE(attempt(problem, candidate.second, gpu(), [&](const Recipe&) {
      if (!harness || harness_key != problem.key()) harness.emplace(problem, CacheState::warm, machine());
      harness_key = problem.key();
      return harness->verify(launcher_of(planner().plan(problem, candidate.second), resources()));
    }));
    // After a fault every call fails alike, and only the first report says anything.
    ASSERT_EQ(cudaStreamSynchronize(machine().stream()), cudaSuccess);
  }
}

}  // namespace shapetune::impl
