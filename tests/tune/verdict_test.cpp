// Who wins a final, and who is stored behind the winner.
#include "tune/verdict.h"

#include <gmock/gmock.h>

namespace shapetune::impl {
namespace {

using Kind = Family::Kind;
using testing::ElementsAre;

Finisher finisher(const std::string& name, double us, Kind kind = Kind::kernel, double spread = 0) {
  return {{{name}, {us, spread}}, kind};
}

std::vector<std::string> order(const std::vector<Finisher>& finishers, const std::string& incumbent = "",
                               bool host_memory = false) {
  std::vector<std::string> names;
  for (const Ranked& leader : decide(finishers, Choice{incumbent}, host_memory).leaders)
    names.push_back(leader.choice.family);
  return names;
}

TEST(Verdict, ALibraryMustWinByTwoPercentAndByHalfAMicrosecond) {
  EXPECT_THAT(order({finisher("ours", 100), finisher("lib", 98.1, Kind::library)}),
              ElementsAre("ours", "lib"));
  EXPECT_THAT(order({finisher("ours", 100), finisher("lib", 97.9, Kind::library)}),
              ElementsAre("lib", "ours"));
  EXPECT_THAT(order({finisher("ours", 2), finisher("lib", 1.6, Kind::library)}), ElementsAre("ours", "lib"));
  EXPECT_THAT(order({finisher("ours", 2), finisher("lib", 1.4, Kind::library)}), ElementsAre("lib", "ours"));
}

TEST(Verdict, ARuntimeCallNeedsNoMargin) {
  EXPECT_THAT(order({finisher("ours", 100), finisher("copy", 99.9, Kind::vendor)}),
              ElementsAre("copy", "ours"));
}

TEST(Verdict, AKernelMustBeatARuntimeCallByMoreThanTheNoise) {
  const auto race = [](double spread) {
    return order({finisher("ours", 100, Kind::kernel, spread), finisher("copy", 102, Kind::vendor, spread)});
  };
  EXPECT_THAT(race(0.1), ElementsAre("copy", "ours"));
  EXPECT_THAT(race(0.03), ElementsAre("ours", "copy"));
}

TEST(Verdict, OnHostMemoryEvenTheIncumbentMustBeatARuntimeCallByATenth) {
  for (const char* incumbent : {"", "ours", "copy"}) {
    const auto race = [&](double runtime_us) {
      return order({finisher("ours", 100), finisher("copy", runtime_us, Kind::vendor)}, incumbent, true);
    };
    EXPECT_THAT(race(109), ElementsAre("copy", "ours"));
    EXPECT_THAT(race(111), ElementsAre("ours", "copy"));
  }
  EXPECT_THAT(order({finisher("slow", 105), finisher("fast", 100)}, "", true), ElementsAre("fast", "slow"));
}

TEST(Verdict, ALibraryKeepsNoPlaceThatItNoLongerEarns) {
  EXPECT_THAT(order({finisher("ours", 100), finisher("lib", 99, Kind::library)}, "lib"),
              ElementsAre("ours", "lib"));
}

TEST(Verdict, TheIncumbentStaysWhileTheGainIsInsideTheNoise) {
  const auto race = [](double spread) {
    return order({finisher("old", 104, Kind::kernel, spread), finisher("new", 100, Kind::kernel, spread)},
                 "old");
  };
  EXPECT_THAT(race(0.05), ElementsAre("old", "new"));
  EXPECT_THAT(race(0.03), ElementsAre("new", "old"));
}

TEST(Verdict, OurBestIsKeptBehindAnyNumberOfLibraryCalls) {
  std::vector<Finisher> finishers{finisher("slower", 60), finisher("ours", 50)};
  for (int i = 0; i < 5; ++i) finishers.push_back(finisher("lib" + std::to_string(i), 10 + i, Kind::library));
  EXPECT_THAT(order(finishers), ElementsAre("lib0", "lib1", "lib2", "ours"));
  EXPECT_EQ(decide(finishers, {}, false).vendor.value().choice.family, "lib0");
  EXPECT_EQ(decide({finisher("ours", 1)}, {}, false).vendor, std::nullopt);
}

}  // namespace
}  // namespace shapetune::impl
