// Real faults on a real GPU: a kernel that traps, one that outlasts its limit, and one that is wrong.
#include "core/files.h"
#include "cuda/device.h"
#include "store/database_file.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl::tuning {
namespace {

using namespace testing;
using FaultToleranceOnGpu = TunerTest;

TEST_F(FaultToleranceOnGpu, RecordsATrapAnOverrunAndAWrongResultAndGoesOn) {
  if (const auto reason = why_no_gpu()) GTEST_SKIP() << *reason;
  set_variable("FAKE_GPUS", "");
  options.exhaustive = true;
  options.time_limit_seconds = 1;  // the spin lasts about 3 s
  const Shape shape = toy_shape(1 << 16, {{"hazards", true}});
  const std::vector<TuneResult> results = tune({shape, toy_shape(1 << 17)});
  ASSERT_THAT(results, Each(testing::Field(&TuneResult::status, Status::tuned))) << warnings;
  EXPECT_THAT(results[0].winner, StartsWith("tiles"));

  // These are looked for among the warnings, since an overrun on a GPU that others use is not stored.
  EXPECT_THAT(warnings, ContainsRegex("hazard\\(kind=1\\): [^\n]*(launch failure|illegal instruction)"));
  EXPECT_THAT(warnings, HasSubstr("hazard(kind=2): still running at its time limit"));
  EXPECT_THAT(warnings, HasSubstr("hazard(kind=3): WRONG RESULT"));
  EXPECT_THAT(stored(results[0].gpu).entries.at(shape.problem.key()).failures, SizeIs(Ge(2)));
}

}  // namespace
}  // namespace shapetune::impl::tuning
