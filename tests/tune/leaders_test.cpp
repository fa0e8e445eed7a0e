// Who wins a race, and who is stored behind the winner.
#include "tune/search/leaders.h"

#include <gmock/gmock.h>

namespace shapetune::impl::tuning {
namespace {

using Kind = Family::Kind;
using testing::ElementsAre;

Finalist finalist(const std::string& name, double us, Kind kind = Kind::kernel, double spread = 0) {
  return {{{name}, {us, spread}}, kind};
}

std::vector<std::string> order(const std::vector<Finalist>& finalists, const std::string& incumbent = "",
                               bool host_memory = false) {
  std::vector<std::string> names;
  for (const Ranked& leader : rank_finalists(finalists, Choice{incumbent}, host_memory).leaders)
    names.push_back(leader.choice.family);
  return names;
}

TEST(Ranking, ALibraryMustWinByTwoPercentAndByHalfAMicrosecond) {
  EXPECT_THAT(order({finalist("ours", 100), finalist("lib", 98.1, Kind::library)}),
              ElementsAre("ours", "lib"));
  EXPECT_THAT(order({finalist("ours", 100), finalist("lib", 97.9, Kind::library)}),
              ElementsAre("lib", "ours"));
  EXPECT_THAT(order({finalist("ours", 2), finalist("lib", 1.6, Kind::library)}), ElementsAre("ours", "lib"));
  EXPECT_THAT(order({finalist("ours", 2), finalist("lib", 1.4, Kind::library)}), ElementsAre("lib", "ours"));
}

TEST(Ranking, ARuntimeCallNeedsNoMargin) {
  EXPECT_THAT(order({finalist("ours", 100), finalist("copy", 99.9, Kind::vendor)}),
              ElementsAre("copy", "ours"));
}

TEST(Ranking, AKernelMustBeatARuntimeCallByMoreThanTheNoise) {
  const auto race = [](double spread) {
    return order({finalist("ours", 100, Kind::kernel, spread), finalist("copy", 102, Kind::vendor, spread)});
  };
  EXPECT_THAT(race(0.1), ElementsAre("copy", "ours"));
  EXPECT_THAT(race(0.03), ElementsAre("ours", "copy"));
}

TEST(Ranking, OnHostMemoryEvenTheIncumbentMustBeatARuntimeCallByATenth) {
  for (const char* incumbent : {"", "ours", "copy"}) {
    const auto race = [&](double runtime_us) {
      return order({finalist("ours", 100), finalist("copy", runtime_us, Kind::vendor)}, incumbent, true);
    };
    EXPECT_THAT(race(109), ElementsAre("copy", "ours"));
    EXPECT_THAT(race(111), ElementsAre("ours", "copy"));
  }
  EXPECT_THAT(order({finalist("slow", 105), finalist("fast", 100)}, "", true), ElementsAre("fast", "slow"));
}

TEST(Ranking, ALibraryKeepsNoPlaceThatItNoLongerEarns) {
  EXPECT_THAT(order({finalist("ours", 100), finalist("lib", 99, Kind::library)}, "lib"),
              ElementsAre("ours", "lib"));
}

TEST(Ranking, TheIncumbentStaysWhileTheGainIsInsideTheNoise) {
  const auto race = [](double spread) {
    return order({finalist("old", 104, Kind::kernel, spread), finalist("new", 100, Kind::kernel, spread)},
                 "old");
  };
  EXPECT_THAT(race(0.05), ElementsAre("old", "new"));
  EXPECT_THAT(race(0.03), ElementsAre("new", "old"));
}

TEST(Ranking, OurBestIsKeptBehindAnyNumberOfLibraryCalls) {
  std::vector<Finalist> finalists{finalist("slower", 60), finalist("ours", 50)};
  for (int i = 0; i < 5; ++i) finalists.push_back(finalist("lib" + std::to_string(i), 10 + i, Kind::library));
  EXPECT_THAT(order(finalists), ElementsAre("lib0", "lib1", "lib2", "ours"));
  EXPECT_EQ(rank_finalists(finalists, {}, false).vendor.value().choice.family, "lib0");
  EXPECT_EQ(rank_finalists({finalist("ours", 1)}, {}, false).vendor, std::nullopt);
}

}  // namespace
}  // namespace shapetune::impl::tuning
