// Fields, Choices, names, occupancy, statistics and files.
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/choice.h"
#include "core/fields.h"
#include "core/files.h"
#include "core/gpu_limits.h"
#include "core/names.h"
#include "core/timing.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

TEST(Fields, PrintOnOneLineAndQuoteWhatCouldBeMisread) {
  const Fields fields{
      {"op", "gemm"},        {"n", 4}, {"p", 2.0}, {"q", 0.5}, {"x", "true"}, {"y", "a: \"b\"\n"},
      {"s", Integers{1, -2}}};
  EXPECT_EQ(to_text(fields), R"({op: gemm, n: 4, p: 2, q: 0.5, x: "true", "y": "a: \"b\"\x0a", s: [1, -2]})");
}

TEST(Fields, TheirTextReadsBack) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const Fields fields{{"k" + hostile_text(random), hostile_text(random)},
                        {"flag", round % 2 == 0},
                        {"list", Integers(round % 3, -round)},
                        {"real", round == 0 ? -HUGE_VAL : round + 0.125},
                        {"whole", INT64_MIN + round}};
    EXPECT_EQ(fields_from_text(to_text(fields)), fields) << to_text(fields);
    const std::string damaged = mutated(to_text(fields), random);
    if (const auto read = fields_from_text(damaged)) {
      EXPECT_EQ(to_text(*read), damaged);
    }
  }
}

TEST(Fields, ErrorsNameTheKey) {
  const Fields fields{{"m", -1}, {"n", "many"}, {"dtype", "flaot"}};
  const auto refusal = [](const std::function<void()>& action) {
    return refusal_of(ErrorCode::invalid_argument, action);
  };
  EXPECT_THAT(refusal([&] { fields.size("m"); }), HasSubstr("\"m\" cannot be negative"));
  EXPECT_THAT(refusal([&] { fields.size("n", 1); }), HasSubstr("\"n\" must be a whole number"));
  EXPECT_THAT(refusal([&] { fields.size("k"); }), HasSubstr("\"k\" is missing"));
  EXPECT_THAT(refusal([&] { read_dtype(fields, "dtype", f32); }), HasSubstr("did you mean \"float\""));
}

TEST(Choice, ItsTextReadsBackAndNothingElseDoes) {
  for (const Choice& choice : {Choice{"general"}, Choice{"tiled", {{"stages", 2}, {"shift", -1}}}}) {
    EXPECT_EQ(parse_choice(to_text(choice)), choice);
  }
  for (const char* text : {"", "a(", "a()", "a(b)", "a(b=)", "a(b=1 )", "a(b=1 b=2)", "a(b=1.5)",
                           "a(b=99999999999)", "a b", "a(b=1);"}) {
    EXPECT_EQ(parse_choice(text), std::nullopt) << text;
  }
}

TEST(GpuLimits, OccupancyFollowsTheScarcestResource) {
  const GpuLimits hopper = typical_gpu(90);
  EXPECT_EQ(hopper.resident_blocks(32, 0), 32);
  EXPECT_EQ(hopper.resident_blocks(256, 0), 8);
  EXPECT_EQ(hopper.resident_blocks(256, 0, 128), 2);
  EXPECT_EQ(hopper.resident_blocks(256, 0, 129), 1);
  EXPECT_EQ(hopper.resident_blocks(128, 113 << 10), 2);
  EXPECT_EQ(hopper.resident_blocks(128, 114 << 10), 1);
  EXPECT_EQ(hopper.resident_blocks(128, 228 << 10), 0);
  EXPECT_EQ(hopper.resident_blocks(2048, 0), 0);
}

TEST(Timing, OneOutlierMovesNeitherFigure) {
  EXPECT_EQ(summarise({11, 9, 500, 10, 8}), (Timing{10, 0.2}));
  EXPECT_EQ(summarise({4}), (Timing{4, 0}));
}

TEST(Files, ReplacingFollowsALinkAndLeavesNoLitter) {
  const TemporaryFolder folder;
  replace_file(folder / "deep/file", "old");
  std::filesystem::create_symlink(folder / "deep/file", folder / "link");
  replace_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "deep/file"), "new");
  EXPECT_THAT(names_in(folder / "deep"), testing::ElementsAre("file"));
  EXPECT_EQ(read_file(folder / "absent"), std::nullopt);
  EXPECT_THAT(refusal_of(ErrorCode::file, [&] { read_file(folder / "link", 2); }),
              HasSubstr("limit of 2 bytes"));
  EXPECT_THAT(refusal_of(ErrorCode::file, [&] { replace_file(folder / "deep", ""); }),
              HasSubstr("Is a directory"));
}

}  // namespace
}  // namespace shapetune::impl
