// The tuner on a user's kernel, with a fake GPU.
#include <fmt/core.h>

#include "ops/custom/scale_files.h"
#include "support/store_fixtures.h"
#include "support/tuner_fixture.h"
#include "tune/run.h"

namespace shapetune::impl::custom {
namespace {

using testing::Contains;
using testing::HasSubstr;

class TuningAUsersKernel : public TunerTest {
 protected:
  const ScaleFiles files;
  const std::string best = "setting(BLOCK=32 FLAW=0 TILE=4)", second = "setting(BLOCK=32 FLAW=0 TILE=2)";
};

TEST_F(TuningAUsersKernel, TheDefaultStandsWhereTheVendorDoes) {
  const TuneResult result = tune(files.shape(1000));
  EXPECT_EQ(result.winner, best) << result.note;
  EXPECT_EQ(result.vendor_us, 200);
  EXPECT_EQ(result.candidates, 6);
  EXPECT_EQ(warnings, files.path + " has no reference, so candidates are only checked against its default\n");
  EXPECT_EQ(tune(files.shape(1000)).status, Status::kept);
  EXPECT_EQ(warnings, "");
}

TEST_F(TuningAUsersKernel, ASettingThatIsWrongOrTrapsIsRejectedAndTheRunGoesOn) {
  files.write({{"FLAW: [0]", "FLAW: [0, 1, 2]"}});
  script("wrong:FLAW=1;10:FLAW=1;trap:FLAW=2");
  EXPECT_EQ(tune(files.shape(1000)).winner, best);
  EXPECT_EQ(entry_of(files.shape(1000)).failures.size(), 10);
  EXPECT_THAT(warnings,
              AllOf(HasSubstr("FLAW=1 TILE=4): WRONG RESULT"), HasSubstr("FLAW=2 TILE=1): an illegal")));
}

TEST_F(TuningAUsersKernel, ASettingThatHangsIsRejectedAndTheRunGoesOn) {
  options.time_limit_seconds = 0.7;
  script("hang:" + best);
  EXPECT_EQ(tune(files.shape(1000)).winner, second);
  EXPECT_THAT(warnings, AllOf(HasSubstr(best), HasSubstr("time limit")));
}

TEST_F(TuningAUsersKernel, RanksShareItsSizesAndTuneEachOnce) {
  const std::vector shapes{files.shape(1000), files.shape(2000), files.shape(3000), files.shape(4000)};
  set_variable("FAKE_GPUS", "Fake A,Fake A");
  ASSERT_TRUE(all_succeed(2, [&](int rank) {
    become_rank(rank, 2);
    tuning::tune_shapes(shapes, database, options, test_operations());
  }));
  EXPECT_EQ(stored().entries.size(), shapes.size());
  EXPECT_EQ(subjects_of("open").size(), shapes.size());
}

TEST_F(TuningAUsersKernel, ABaselineThatCannotServeEndsItsShapeAtOnce) {
  script("trap:default");
  const TuneResult result = tune(files.shape(1000));
  EXPECT_THAT(result.note, HasSubstr("the default, which candidates are checked against, fails by itself"));
  EXPECT_EQ(result.candidates, 0);
  script("");
  files.write({{"BLOCK * TILE <= 128", "n % BLOCK == 0"}});
  EXPECT_THAT(tune(files.shape(1000)).note,
              HasSubstr("cannot run: " + files.path + ":12 requires n % BLOCK == 0"));
}

TEST_F(TuningAUsersKernel, WithAnySizeAWinnerMustBeRightOnRaggedSizes) {
  script("wrong-if-odd:TILE=4");
  EXPECT_EQ(tune(files.shape(1024)).winner, best);
  files.write({ScaleFiles::adding("any_size: true")});
  EXPECT_EQ(tune(files.shape(1024)).winner, second);
  EXPECT_THAT(warnings, HasSubstr(best + ": at {op: custom, kernel: scale, n: 1025}: WRONG RESULT"));
  EXPECT_THAT(subjects_of("open").back(), HasSubstr("n: 1024"));
}

TEST_F(TuningAUsersKernel, AnEditIsTunedAgainOrRefreshedWithAnyConfigThatNamesTheKernel) {
  tune({files.shape(1000), files.shape(2000)});
  files.write({}, {{"gain * in[i]", "in[i] * gain"}});
  EXPECT_EQ(tune(files.shape(1000)).status, Status::tuned);
  EXPECT_THAT(refresh(), testing::IsEmpty());
  EXPECT_THAT(warnings, HasSubstr("give a config"));
  EXPECT_THAT(tuning::refresh_entries(database, options, test_operations(), {files.shape(5)}),
              testing::ElementsAre(testing::Field(&TuneResult::status, Status::kept),
                                   testing::Field(&TuneResult::status, Status::tuned)));
}

TEST_F(TuningAUsersKernel, AfterAnEditAShallowerSearchReplacesADeeperOne) {
  files.write({{"FLAW: [0]", "FLAW: [0, 5]"}});
  options.exhaustive = true;
  script("10:FLAW=5");
  tune(files.shape(1000));
  files.write({{"FLAW: [0]", "FLAW: [0, 5]"}}, {{"gain * in[i]", "in[i] * gain"}});
  options.exhaustive = false;
  script("900:FLAW=5");
  EXPECT_EQ(tune(files.shape(1000)).winner, best);
  EXPECT_EQ(tune(files.shape(1000)).status, Status::kept);
}

TEST_F(TuningAUsersKernel, ClimbsOutOfTheSampleOfALargeSpace) {
  std::string parameters, defaults;
  for (const char name : std::string("ABCDEF")) {
    parameters += fmt::format("  {}: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n", name);
    defaults += fmt::format("{}: 0, ", name);
  }
  files.write({{"default: {", parameters + "default: {" + defaults}});
  const TuneResult result = tune(files.shape(1000));
  EXPECT_EQ(result.winner, "setting(A=4 B=4 BLOCK=32 C=4 D=4 E=4 F=4 FLAW=0 TILE=4)");
  EXPECT_LT(result.candidates, 400);

  // A nearby size starts from that winner.
  tune(files.shape(1100));
  const std::vector<std::string> probed = subjects_of("probe");
  EXPECT_THAT(std::vector(probed.begin(), probed.begin() + 10), Contains(result.winner));
}

}  // namespace
}  // namespace shapetune::impl::custom
