// The real worker and the real compiler behind a CompilePool.
#include "tune/worker/compile_pool.h"

#include "core/files.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl::tuning {
namespace {

using namespace testing;
using RealCompilers = TunerTest;

TEST_F(RealCompilers, GiveCubinsAndErrorsWithNoWritableCache) {
  replace_file(folder / "file", "not a folder");
  set_variable("SHAPETUNE_CACHE", folder / "file" / "cache");
  set_variable("SHAPETUNE_WORKER", "");

  const Problem problem = toy_shape(64, {{"hazards", true}}).problem;
  const GpuLimits gpu = typical_gpu(90);
  std::vector<KernelSource> kernels;
  for (const Choice& choice : problem.operation().family("hazard")->choices(problem, gpu)) {
    kernels.push_back(recipe_of(problem, choice, gpu).launches.at(0).kernel);
  }
  kernels.push_back(kernels.front());
  kernels.back().prelude += "no_such_type x;";

  CompilePool pool(2);
  CubinFutures futures = pool.request(kernels, gpu.arch, 0);
  while (!all_done(futures)) pool.wait_briefly([&] { return all_done(futures); });
  EXPECT_EQ(pool.request({kernels.front()}, gpu.arch, 1).at(0), futures.front());

  const TrialError refusal = futures.back()->error.value();
  EXPECT_THAT(refusal.reason, HasSubstr("no_such_type"));
  EXPECT_FALSE(refusal.transient);
  futures.pop_back();
  for (const CubinFuture& future : futures) {
    EXPECT_THAT(future->cubin, StartsWith("\177ELF")) << future->error.value_or(TrialError{}).reason;
  }
}

}  // namespace
}  // namespace shapetune::impl::tuning
