// How neighbours and the cost model share a prediction.
#include "dispatch/prediction.h"

#include <gmock/gmock.h>

#include "ops/registry.h"
#include "store/index.h"
#include "support/candidates.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

class Predicting : public testing::Test {
 protected:
  static Problem cubes(std::int64_t size) {
    return problem_of({{"op", "gemm"}, {"m", size}, {"n", size}, {"k", size}, {"batch", 50000}});
  }

  Prediction first(const std::vector<Neighbour>& neighbours) const {
    return predict(problem, gpu, ranked, neighbours).at(0);
  }

  /// Our first Choice whose estimate is more than so many times the best.
  Choice slower_by(double ratio) const {
    const double limit_us = ratio * estimate_us(problem, ranked[0], gpu);
    for (const Choice& choice : ranked) {
      if (!family_of(problem, choice).is_vendor() && estimate_us(problem, choice, gpu) > limit_us)
        return choice;
    }
    throw std::logic_error("no choice is that slow");
  }

  const GpuLimits gpu = typical_gpu(90);
  const Problem problem = cubes(24), other = cubes(25);
  const std::vector<Choice> ranked = ranked_choices(problem, gpu);
};

TEST_F(Predicting, ANearlyEqualShapeGivesItsWinnerButAFurtherOneOnlyTipsACloseCall) {
  const Choice close = slower_by(1), poor = slower_by(1.25);
  EXPECT_EQ(first({{other, 0.1, {poor}, {}, "near"}}).choice, poor);
  EXPECT_NE(first({{other, 2, {poor}, {}, "further"}}).choice, poor);
  const Prediction tipped = first({{other, 2, {close}, {}, "further"}});
  EXPECT_EQ(tipped.choice, close);
  EXPECT_THAT(tipped.why, HasSubstr(other.key() + " on further, at a distance of 2.00"));
}

TEST_F(Predicting, TheVendorRunsWhereNeighboursFoundItFasterThanTheModelSays) {
  const Choice own = ranked_choices(other, gpu).front();
  EXPECT_NE(first({{other, 1, {own}, {2}, ""}}).choice.family, "cublas");
  const std::vector<Prediction> lost =
      predict(problem, gpu, ranked, {{other, 1, {{"cublaslt"}, own}, {1, 0.5}, ""}});
  EXPECT_EQ(lost.at(0).choice.family, "cublas");
  EXPECT_NE(lost.at(1).choice.family, "cublas");  // for a machine without it
}

TEST_F(Predicting, OurLossIsNotHiddenBehindASecondCallOfTheVendors) {
  const Choice own = ranked_choices(other, gpu).front();
  Database database = tuned_database(gpu, {{other, {{"cublaslt"}, {"cublas"}, own}}});
  Entry& entry = database.entries.begin()->second;
  entry.vendor = entry.leaders[0];
  entry.leaders[2].timing.us *= 4;
  const Index index(Index::text_of(database), "file");
  const Neighbour neighbour{other, 8, index.leaders(other.key()), index.speed_ups(other.key()), ""};
  EXPECT_EQ(first({neighbour}).choice.family, "cublas");
  EXPECT_NE(first({{other, 8, neighbour.leaders, {1, 1, 1}, ""}}).choice.family, "cublas");
}

TEST_F(Predicting, GarbledNeighboursDoNoHarm) {
  for (const double speed_up : {0.0, -1.0, 1e300, std::nan("")}) {
    const std::vector<Neighbour> garbled{
        {other, 0, {{"from_the_future"}, {ranked[0].family, {{"x", 1}}}}, {speed_up}, ""}};
    EXPECT_EQ(first(garbled).choice, ranked[0]);
  }
}

TEST_F(Predicting, NarrowRowsGoToPinnedMemoryByTheCopyEngine) {
  const Problem copy = problem_of(
      {{"op", "copy"}, {"dst", "pinned"}, {"width_bytes", 4}, {"height", 500000}, {"dst_pitch", 16}});
  EXPECT_EQ(predict(copy, gpu, ranked_choices(copy, gpu), {}).at(0).choice.family, "memcpy_2d");
}

}  // namespace
}  // namespace shapetune::impl
