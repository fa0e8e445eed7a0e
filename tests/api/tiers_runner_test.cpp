// How a shape moves from its prebuilt kernel to a compiled one, with the host runner in place of a GPU.
#include "support/tier_scene.h"

#include "cuda/device.h"
#include "dispatch/background.h"
#include "dispatch/resolver.h"
#include "host_runner/host_cuda.h"
#include "ops/registry.h"
#include "support/candidates.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using TiersOnHost = TierSceneOn<testing::Test>;
using testing::HasSubstr;

TEST_F(TiersOnHost, AShapeStartsPrebuiltAndKeepsItsBitsWhenItIsPromoted) {
  const Dispatcher gpu = dispatcher();
  const RoughProduct product(100, 13, 11, 9);
  const Floats first = product.run(gpu);
  EXPECT_THAT(last_line(), testing::AllOf(HasSubstr("runs prebuilt("), HasSubstr("starts its promotion")));
  EXPECT_EQ(cached_kernels(), 0) << "one call compiles nothing";
  {
    const Hurry hurry;
    EXPECT_EQ(product.run(gpu), first);
  }
  EXPECT_EQ(product.run(gpu), first);
  EXPECT_THAT(last_line(), testing::AllOf(HasSubstr("runs small("), HasSubstr("promoted: ")));
  EXPECT_EQ(cached_kernels(), 1);
}

TEST_F(TiersOnHost, APlanWaitsForTheCompiledKernel) {
  const Dispatcher gpu = dispatcher();
  const RoughProduct product(100, 13, 11, 9);
  const Floats first = product.run(gpu);
  EXPECT_THAT(product.plan(gpu).kernel(), testing::StartsWith("small("));
  EXPECT_EQ(product.run(gpu), first);
}

TEST_F(TiersOnHost, UnderNeverAShapeStaysPrebuiltAndSaysWhy) {
  const Dispatcher gpu = dispatcher(OnMiss::never);
  const RoughProduct product(100, 13, 11, 10);
  {
    const Hurry hurry;
    product.run(gpu);
  }
  product.run(gpu);
  EXPECT_THAT(last_line(), testing::AllOf(HasSubstr("runs prebuilt("), HasSubstr("on_miss is never")));
  EXPECT_EQ(cached_kernels(), 0);
}

TEST_F(TiersOnHost, APrebuiltKernelStandsInForATunedOneThatIsNotCompiled) {
  const RoughProduct product(100, 13, 12, 9);
  const Problem problem = problem_of({{"op", "gemm"}, {"batch", 100}, {"m", 13}, {"n", 12}, {"k", 9}});
  const GpuLimits card = query_limits(0);
  const Choice winner = problem.operation().family("small")->choices(problem, card).at(3);
  const TemporaryFolder folder;
  options.databases = {write_tuned(folder / "db.yaml", card, {{problem, {winner}}})};
  const Floats first = product.run(dispatcher(OnMiss::never));
  EXPECT_THAT(last_line(), HasSubstr("prebuilt, with the bits of " + to_text(winner)));
  const Dispatcher gpu = dispatcher();
  {
    const Hurry hurry;
    EXPECT_EQ(product.run(gpu), first);
    EXPECT_THAT(last_line(), HasSubstr("prebuilt, with the bits of " + to_text(winner)));
  }
  EXPECT_EQ(product.run(gpu), first);
  EXPECT_THAT(last_line(), HasSubstr("runs " + to_text(winner)));
}

TEST_F(TiersOnHost, AnOfferGoesToTheVendorRatherThanToASlowerKernelThanWasJudged) {
  const Problem problem =
      problem_of({{"op", "gemm"}, {"dtype", "bf16"}, {"batch", 500}, {"m", 61}, {"n", 62}, {"k", 63}});
  Resolver resolver(settings_of(options), registry());
  const auto offer = [&] { return resolver.resolve(problem, Context::current(), {.is_offer = true}); };
  host_runner::host_cuda().is_full = true;
  const Resolved without_prebuilt = offer();
  host_runner::host_cuda().is_full = false;
  EXPECT_EQ(without_prebuilt.plan, nullptr) << without_prebuilt.explanation;
  EXPECT_THAT(offer().kernel, testing::StartsWith("prebuilt("));
}

}  // namespace
}  // namespace shapetune::impl
