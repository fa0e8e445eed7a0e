// What a refused call is told.
#include "dispatch/resolver.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "ops/registry.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/store_fixtures.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using ResolverOnGpu = GpuTest;
using testing::HasSubstr;

TEST_F(ResolverOnGpu, ARefusalUnderOnMissErrorNamesWhatWasPassedOver) {
  const TemporaryFolder folder;
  const Problem problem = problem_of({{"op", "gemm"}, {"m", 5}, {"n", 6}, {"k", 7}});
  write_tuned(folder / "outdated.yaml", gpu(), {{problem, {{"retired"}}}});
  replace_file(folder / "damaged.yaml", "format: [");
  const Settings settings =
      settings_of({.databases = {folder.path()}, .on_miss = OnMiss::error, .isolated = true});
  Resolver resolver(settings, registry());
  EXPECT_THAT(refusal_of(ErrorCode::unsupported, [&] { resolver.resolve(problem, Context::current()); }),
              testing::AllOf(HasSubstr("on_miss is error"), HasSubstr("no family \"retired\""),
                             HasSubstr("damaged.yaml")));
}

}  // namespace
}  // namespace shapetune::impl
