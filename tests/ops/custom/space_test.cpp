// Which settings of a user's kernel are listed, and which ragged sizes are checked.
#include <fmt/core.h>

#include <set>

#include "ops/custom/scale_files.h"

namespace shapetune::impl::custom {
namespace {

class KernelSpace : public testing::Test, public ScaleFiles {
 protected:
  std::vector<Choice> listed(std::int64_t n = 1000) const {
    return family_of(problem(n), {"setting"}).choices(problem(n), typical_gpu(90));
  }

  /// Six more parameters, A to F, of ten values each.
  void write_large(const std::string& condition) const {
    std::string parameters, defaults;
    for (const char name : std::string("ABCDEF")) {
      parameters += fmt::format("  {}: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n", name);
      defaults += fmt::format("{}: 0, ", name);
    }
    write({{"default: {", parameters + "default: {" + defaults}, {"BLOCK * TILE <= 128", condition}});
  }

  std::vector<std::int64_t> ragged_sizes(std::int64_t n) const {
    std::vector<std::int64_t> sizes;
    for (const Problem& each : as_user_kernel(problem(n).operation())->ragged(problem(n), typical_gpu(90)))
      sizes.push_back(each.fields().integer("n"));
    return sizes;
  }
};

TEST_F(KernelSpace, ListsWhatMeetsTheConditionsAndFitsTheGpu) {
  write({{"[32, 64]", "[32, 64, 2048]"}, {"<= 128", "!= 64"}, adding("shared_bytes: 100000 * TILE")});
  EXPECT_THAT(listed(), testing::UnorderedElementsAre(setting(32, 1), setting(64, 2)));
  EXPECT_THAT(why_invalid(problem(9), setting(64, 1), typical_gpu(90)).value(),
              testing::EndsWith("scale.yaml:12 requires BLOCK * TILE != 64"));
  EXPECT_THAT(why_invalid(problem(9), setting(48, 1), typical_gpu(90)).value(),
              testing::HasSubstr("does not list 48"));
}

TEST_F(KernelSpace, AnEarlierConditionGuardsALaterOnesDivision) {
  const Edits::value_type with_zero{"[32, 64]", "[0, 32, 64]"};
  write({with_zero, {"BLOCK * TILE <= 128", "BLOCK * TILE >= 128\n  - 64 % BLOCK == 0"}});
  EXPECT_EQ(listed().size(), 3);
  write({with_zero, {"BLOCK * TILE <= 128", "64 % BLOCK == 0"}});
  EXPECT_THAT([&] { listed(); },
              IsRefusedWith("scale.yaml:12: in \"64 % BLOCK == 0\": it divides by zero, with BLOCK = 0"));
}

TEST_F(KernelSpace, FindsEveryOneOfAFewValidSettingsAmongMillions) {
  write_large("A == B && C == D && E + F == 1 && TILE == 1");
  EXPECT_EQ(listed().size(), 2 * 10 * 10 * 2);
}

TEST_F(KernelSpace, SamplesALargeSpaceEvenlyAndAlikeEachTime) {
  // The first is sampled by drawing, and the second, of which 1% is valid, by walking.
  for (const char* condition : {"A >= 0", "B == C && D == E"}) {
    write_large(condition);
    const std::vector<Choice> sample = listed();
    EXPECT_EQ(std::set(sample.begin(), sample.end()).size(), UserKernel::max_listed);
    EXPECT_TRUE(sample == listed());
    const auto count = [&](const char* name, int value) {
      return static_cast<double>(
          std::ranges::count_if(sample, [&](const Choice& x) { return x[name] == value; }));
    };
    EXPECT_NEAR(count("BLOCK", 64), UserKernel::max_listed / 2.0, 300);
    EXPECT_NEAR(count("F", 9), UserKernel::max_listed / 10.0, 200);
  }
}

TEST_F(KernelSpace, RaggedSizesAreAsOddAsTheFileAllows) {
  EXPECT_THAT(ragged_sizes(1024), testing::IsEmpty());
  write({adding("any_size: true")});
  EXPECT_THAT(ragged_sizes(1024), testing::ElementsAre(1025, 343));
  write({adding("any_size: true"), {"BLOCK * TILE <= 128", "n % 4 == 0"}});
  EXPECT_THAT(ragged_sizes(1024), testing::ElementsAre(1028, 348));
}

}  // namespace
}  // namespace shapetune::impl::custom
