// A database that a YAML tool saved again, or a person edited, is the same database.
//
// resaved/ holds original.yaml as these tools saved it:
//   pyyaml.yaml          PyYAML 6.0, safe_dump
//   pyyaml_aliases.yaml  the same, with equal values shared and default_flow_style=None
//   pyyaml_quoted.yaml   the same, with default_style='"' and default_flow_style=None
//   python.json          json.dumps, with sort_keys=True and default=str
//   ruamel.yaml          ruamel.yaml 0.19
//   ruamel_1_1.yaml      the same, with version=(1, 1)
//   yq_pretty.yaml       yq 4.53, -P 'sort_keys(..)'
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.h"
#include "dispatch/catalog.h"
#include "ops/registry.h"
#include "store/database_file.h"
#include "store/fake_operations.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/store_fixtures.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

fs::path sample(const std::string& name) { return source_path("tests/store/resaved/" + name); }

std::string output_of(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), build_path("bin/autotune"));
  const Finished finished = run_program(arguments, {"CUDA_VISIBLE_DEVICES="});
  EXPECT_EQ(finished.status, 0) << finished.errors;
  return finished.output + finished.errors;
}

class Resaved : public testing::TestWithParam<std::string> {
 protected:
  Resaved() { fs::copy_file(sample(GetParam()), file); }

  const TemporaryFolder folder;
  const fs::path file = folder / "db.yaml";
  const std::string original_text = read_file(sample("original.yaml")).value();
  const Database original = parse_database(original_text, "original.yaml");
};

TEST_P(Resaved, LoadsAsTheOriginal) {
  ASSERT_EQ(original.entries.size(), 4U);
  EXPECT_EQ(to_yaml(load_database(file, registry()).value()), original_text);
}

TEST_P(Resaved, TheDispatcherFindsEachEntryThoughAnotherProgramCachedTheIndex) {
  const Settings settings = settings_of({.databases = {file}, .cache = folder / "cache", .isolated = true});
  const Catalog without_these_operations(settings, keys_only_operations());
  const Catalog catalog(settings, registry());
  for (const auto& [key, entry] : original.entries)
    EXPECT_THAT(catalog.indexes().at(0).leaders(key), testing::Contains(entry.leaders.front().choice)) << key;
}

TEST_P(Resaved, ShowPrintsTheSame) {
  const std::string shown = output_of({"show", "--db", file});
  EXPECT_THAT(shown, HasSubstr("compact(tile_kb=16)"));
  replace_file(file, original_text);
  EXPECT_EQ(shown, output_of({"show", "--db", file}));
}

TEST_P(Resaved, MergesWithTheOriginalInEitherDirection) {
  output_of({"merge", file, sample("original.yaml"), "--out", folder / "both.yaml"});
  EXPECT_EQ(read_file(folder / "both.yaml"), original_text);
  output_of({"merge", sample("original.yaml"), "--out", file});
  EXPECT_EQ(read_file(file), original_text);
}

TEST_P(Resaved, ANewResultReplacesTheOldEntry) {
  Database expected = original;
  Entry& entry = expected.entries.begin()->second;
  entry.leaders.resize(1);
  DatabaseWriter writer(file, original.gpu, registry());
  writer.store(entry);
  writer.fold();
  EXPECT_EQ(read_file(file), to_yaml(expected));
}

INSTANTIATE_TEST_SUITE_P(By, Resaved,
                         testing::Values("pyyaml.yaml", "pyyaml_aliases.yaml", "pyyaml_quoted.yaml",
                                         "python.json", "ruamel.yaml", "ruamel_1_1.yaml", "yq_pretty.yaml"));

const GpuLimits gpu = typical_gpu(90);

std::string entry_text(std::string_view problem, std::string_view at = "0", std::string_view more = "") {
  return fmt::format(
      "  - problem: {}\n    leaders: [{{us: 1, spread: 0, choice: general}}]\n    surroundings:\n"
      "    measured: {{at: {}, search: guided, cache: cold, clock: gpu}}\n{}",
      problem, at, more);
}

std::string file_of(const std::string& entries) {
  const std::string empty = to_yaml({gpu});
  return empty.substr(0, empty.rfind(" []")) + '\n' + entries;
}

Database parsed(const std::string& entries) { return parse_database(file_of(entries), "d.yaml", registry()); }

TEST(Edited, EverySpellingOfAProblemIsOneEntry) {
  std::string all;
  for (const char* problem : {
           "{op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16}",
           "{op: gemm, m: 31, n: 31, k: 16, batch: 16384}",
           "{k: 16, m: 31, n: 31, batch: 16_384, dtype: float32, op: gemm}",
           "{op: GEMM, M: '31', n: 31.0, k: 0x10, batch: 1.6384e4, dtype: FP32}",
           "{op: gemm, m: 31, n: 31, k: 16, batch_dims: [16384], trans_a: no, lda: 16, beta: 0.0, ldb: null}",
       }) {
    all += entry_text(problem);
    for (const std::string& entries : {entry_text(problem), all}) {
      EXPECT_THAT(parsed(entries).entries,
                  ElementsAre(Key("{op: gemm, dtype: f32, batch: 16384, m: 31, n: 31, k: 16}")))
          << entries;
    }
  }
}

TEST(Edited, OfTwoSpellingsTheNewerEntryIsKept) {
  const std::string older = entry_text("{op: copy, width_bytes: 8}", "1"),
                    newer = entry_text("{width_bytes: 8, op: copy}", "2");
  EXPECT_EQ(parsed(older + newer), parsed(newer));
  EXPECT_EQ(parsed(newer + older), parsed(newer));
}

TEST(Edited, AProblemThatThisVersionCannotReadIsKeptAsWritten) {
  for (const std::string problem : {
           "{taps: [3, 3], op: convolve, Mode: \"5\", gain: 2.0, wraps: true}",
           "{op: gemm, k: 4, n: 4, m: 4, dtype: float32, epilogue: relu}",
           "{op: gemm, k: 4, n: 4, m: 4, dtype: f4}",
           "{op: gemm, k: 4, n: 4, m: [4, 8]}",
           "{op: gemm, k: 4, n: 4, m: -4}",
           "{op: gemm, k: 4, n: 4, m: 4, M: 8}",
           "{m: 4}",
       }) {
    EXPECT_THAT(to_yaml(parsed(entry_text(problem))), HasSubstr("- problem: " + problem + '\n'));
  }
  EXPECT_THAT(parsed(entry_text("{op: later, a: !!int \"5\", b: !!str 5, c: !!bool 'true'}")).entries,
              ElementsAre(Key("{op: later, a: 5, b: \"5\", c: true}")));
}

TEST(Edited, AnEntryIsFoundOnceItsOperationIsKnown) {
  const std::string rewritten = to_yaml(parsed(entry_text("{n: 2, m: 1, op: grid}")));
  EXPECT_THAT(parse_database(rewritten, "d.yaml", keys_only_operations()).entries,
              ElementsAre(Key("{op: grid, m: 1, n: 2}")));
}

TEST(Edited, ATimeMayHaveAnyFormOfAYamlTimestamp) {
  const auto seconds = [](std::string_view at) {
    return parsed(entry_text("{}", at)).entries.begin()->second.measured_at;
  };
  for (const char* at : {"2023-11-14T22:13:20Z", "2023-11-14 22:13:20+00:00", "2023-11-14 22:13:20",
                         "'2023-11-14T22:13:20.000Z'", "2023-11-14 22:13:20.999999999 Z",
                         "2023-11-14 22:13:20 UTC", "2023-11-14t17:13:20-05:00", "2023-11-15 03:43:20 +0530",
                         "2023-11-14T23:13:20+01", "1700000000", "1.7e9"}) {
    EXPECT_EQ(seconds(at), 1'700'000'000) << at;
  }
  EXPECT_EQ(seconds("1970-01-02"), 86'400);
  for (const char* at : {"14/11/2023", "2023-11-31", "2023-11-14T24:00:00Z", "2023-11-14 22:13",
                         "2023-11-14 22:13:20 EST", "22:13:20", "null"}) {
    EXPECT_THAT(refusal_of(ErrorCode::file, [&] { seconds(at); }), HasSubstr("d.yaml:8: expected a time"))
        << at;
  }
}

TEST(Edited, ANullIsAnEmptyValue) {
  for (const char* entries : {"", "  # none yet\n", "  null\n", "  ~\n", "  !!null ''\n", "  []\n"})
    EXPECT_EQ(parsed(entries), Database{gpu}) << entries;
  EXPECT_EQ(parsed(entry_text("{}", "0", "    name:\n    vendor: null\n    failures: ~\n")),
            parsed(entry_text("{}")));
}

TEST(Edited, AliasesCannotMakeASmallFileHuge) {
  const auto refusal = [](const std::string& first) {
    std::string entries = "  - &e\n    " + first.substr(4);
    for (int i = 0; i < 1000; ++i) entries += "  - *e\n";
    return refusal_of(ErrorCode::file, [&] { parsed(entries); });
  };
  std::string failures = "    failures:\n      - &f {choice: general}\n";
  for (int i = 0; i < 1000; ++i) failures += "      - *f\n";
  EXPECT_EQ(refusal(entry_text("{}")), "(accepted)");
  EXPECT_THAT(refusal(entry_text("{}", "0", failures)), HasSubstr("with its aliases expanded"));
  EXPECT_THAT(refusal(entry_text("{}", "0", "    name: " + std::string(100'000, 'x') + '\n')),
              HasSubstr("with its aliases expanded"));
}

class ResavedTuning : public TunerTest {};

TEST_F(ResavedTuning, TheTunerDoesNotRepeatAnEntryWhoseKeysWereReordered) {
  tune(toy_shape(64));
  Database reordered = stored();
  Fields& problem = reordered.entries.begin()->second.problem;
  const Value op = *problem.find("op");
  problem.erase("op");
  problem.set("op", op);
  replace_file(database_file(database, reordered.gpu.name), to_yaml(reordered));
  EXPECT_EQ(tune(toy_shape(64)).status, Status::kept);
}

}  // namespace
}  // namespace shapetune::impl
