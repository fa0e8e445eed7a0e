// `autotune bench --against`: what counts as a slowdown, and what happens to the baseline's file.
#include "cli/baseline.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl::cli {
namespace {

using namespace testing;
using bench::to_json;
using Rows = std::vector<BenchRow>;

BenchRow timed(const std::string& name, double us, double spread = 0) {
  return {.name = name, .timing = Timing{us, spread}, .kernel = "small"};
}

BenchRow wrong(const std::string& name) { return {.name = name, .failure = "an element differs"}; }

class Against : public Test {
 protected:
  Baseline::Outcome run(const Rows& before, const Rows& after, const std::string& json = "") const {
    replace_file(old, to_json(before), Durability::process_crash);
    std::vector<std::string> names;
    for (const BenchRow& row : after) names.push_back(row.name);
    return Baseline(old, names).conclude(after, json);
  }

  Finished bench() const {
    const std::string config = folder / "shapes.yaml";
    replace_file(config, "shapes:\n  - {name: a, op: gemm, m: 3, n: 3, k: 3}\n", Durability::process_crash);
    return run_program({build_path("bin/autotune"), "bench", "--config", config, "--against", old},
                       {"CUDA_VISIBLE_DEVICES="});
  }

  const TemporaryFolder folder;
  const std::string old = folder / "old.json";
};

TEST_F(Against, TheNoiseIsBothSpreadsAndThreePercent) {
  EXPECT_TRUE(run({timed("a", 100)}, {timed("a", 102.9)}).passed);
  EXPECT_FALSE(run({timed("a", 100)}, {timed("a", 103.1)}).passed);
  EXPECT_TRUE(run({timed("a", 100, 0.02)}, {timed("a", 108.9, 0.04)}).passed);
  EXPECT_FALSE(run({timed("a", 100, 0.02)}, {timed("a", 109.1, 0.04)}).passed);
}

TEST_F(Against, ACopyFromTheHostGetsTenPercent) {
  BenchRow upload = timed("a", 109.9);
  upload.host_takes_part = true;
  EXPECT_TRUE(run({timed("a", 100)}, {upload}).passed);
  upload.timing = Timing{110.1, 0};
  EXPECT_FALSE(run({timed("a", 100)}, {upload}).passed);
}

TEST_F(Against, ListsEveryRowThatDiffers) {
  BenchRow slow = timed("slow", 150);
  slow.kernel = "tiled";
  const Baseline::Outcome outcome =
      run({timed("slow", 100), timed("fast", 10), timed("same", 5), timed("gone", 1), timed("bad", 1),
           wrong("fixed")},
          {timed("same", 5.1), wrong("bad"), timed("fast", 5), slow, timed("young", 2), timed("fixed", 3)});
  EXPECT_FALSE(outcome.passed);
  EXPECT_EQ(outcome.text, "Against " + old +
                              ":\n"
                              "not run  gone\n"
                              "new      young  2.00 us\n"
                              "new      fixed  3.00 us; it failed before\n"
                              "faster   fast   -50.0% (noise 3.0%), 10.00 -> 5.00 us\n"
                              "FAILED   bad\n"
                              "SLOWER   slow   +50.0% (noise 3.0%), 100.0 -> 150.0 us, small -> tiled\n"
                              "1 slower, 1 failed, 1 faster, 1 within the noise, 2 new, 1 not run\n");
}

TEST_F(Against, OnlyASlowerOrWrongRowFails) {
  EXPECT_TRUE(run({timed("a", 10), timed("gone", 1)}, {timed("a", 5), timed("young", 900)}).passed);
  EXPECT_FALSE(run({timed("a", 10)}, {timed("a", 10), wrong("young")}).passed);
}

TEST_F(Against, PairsNamesThatJsonCannotHold) {
  const Rows before{timed("caf\xE9", 10), timed("caf\xE8", 100)};
  EXPECT_THAT(run(before, before).text, HasSubstr("2 within the noise"));
  EXPECT_FALSE(run(before, {timed("caf\xE9", 50), timed("caf\xE8", 100)}).passed);
}

TEST_F(Against, ARunThatFailsLeavesTheBaselineUnderAnyOfItsNames) {
  const Rows before{timed("a", 10)};
  std::filesystem::create_symlink(old, folder / "link.json");
  for (const char* name : {"old.json", "link.json", "absent/../old.json"}) {
    for (const BenchRow& row : {timed("a", 20), wrong("a")}) {
      EXPECT_THAT(run(before, {row}, folder / name).text, HasSubstr("left as it was"));
      EXPECT_EQ(read_file(old), to_json(before)) << name;
    }
  }
}

TEST_F(Against, ARunThatPassesRenewsTheBaselineAndKeepsTheRowsItLeftOut) {
  const BenchRow other{
      .name = "b", .timing = Timing{7, 0.01}, .vendor_us = 9, .floor_us = 6, .kernel = "flat"};
  EXPECT_TRUE(run({timed("a", 10), other, wrong("c")}, {timed("a", 5)}, old).passed);
  EXPECT_EQ(read_file(old), to_json({timed("a", 5), other, wrong("c")}));
}

TEST_F(Against, AnotherFileGetsTheRunsOwnRowsEvenIfSlower) {
  EXPECT_FALSE(run({timed("a", 10), timed("b", 1)}, {timed("a", 20)}, folder / "new.json").passed);
  EXPECT_EQ(read_file(folder / "new.json"), to_json({timed("a", 20)}));
}

TEST_F(Against, ABadBaselineIsRefusedBeforeAGpuIsLookedFor) {
  EXPECT_THAT(bench(), FieldsAre(2, "", HasSubstr("there is no baseline at " + old)));
  const auto row = [](const std::string& figures) {
    return R"([{"name": "a", "kernel": "small", "correct": true, )" + figures + "}]";
  };
  const std::pair<std::string, std::string> cases[] = {
      {"", "is not JSON"},
      {"[\n{\"name\": ", "line 2"},
      {std::string(100'000, '['), "nested too deeply"},
      {"{}", "not the list of rows"},
      {"[3]", "row 1: \"name\" must be text"},
      {row(R"("us": "3", "spread": 0)"), "row 1: \"us\" must be a number"},
      {row(R"("us": 0, "spread": 0)"), "row 1: \"us\" must be above 0"},
      {row(R"("us": 1e999, "spread": 0)"), "1e999"},
      {row(R"("us": 3, "spread": -1)"), "row 1: \"spread\" must be a number"},
      {row(R"("us": 3)"), "row 1: \"spread\" must be a number"},
      {"[]", "nothing to compare"},
      {to_json({timed("b", 1), wrong("a")}), "nothing to compare"},
  };
  for (const auto& [json, cause] : cases) {
    replace_file(old, json, Durability::process_crash);
    EXPECT_THAT(bench(), FieldsAre(2, "", AllOf(HasSubstr(old), HasSubstr(cause))));
  }
  replace_file(old, row(R"("us": 3, "spread": 0)"));
  EXPECT_THAT(bench(), FieldsAre(3, "", HasSubstr("no usable GPU")));
}

}  // namespace
}  // namespace shapetune::impl::cli
