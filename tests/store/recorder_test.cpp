// Recording shapes into a config.
#include "store/recorder.h"

#include <gmock/gmock.h>

#include "core/files.h"
#include "ops/registry.h"
#include "store/config.h"
#include "store/database_file.h"
#include "store/fake_operations.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

class Recorder : public testing::Test {
 protected:
  static Problem grid(const Fields& fields) { return keys_only_operations().find("grid").parse(fields); }
  static Problem grid(std::int64_t m) { return grid(Fields{{"m", m}}); }

  void record(const std::vector<std::pair<Problem, std::int64_t>>& calls) const {
    record_shapes(path, calls, keys_only_operations());
  }

  std::vector<std::pair<std::string, std::int64_t>> recorded() const {
    std::vector<std::pair<std::string, std::int64_t>> calls;
    for (const Shape& shape : read_config(path, keys_only_operations()))
      calls.emplace_back(shape.name, shape.calls);
    return calls;
  }

  const TemporaryFolder folder;
  const std::filesystem::path path = folder / "new/shapes.yaml";
};

TEST_F(Recorder, SumsCallsAndPutsTheBusiestFirst) {
  record({{grid(1), 5}, {grid(2), 3}, {grid(3), INT64_MAX}});
  record({{grid(2), 1}, {grid(2), 2}, {grid(3), 1}});
  EXPECT_THAT(recorded(),
              ElementsAre(Pair("grid[m=3]", INT64_MAX), Pair("grid[m=2]", 6), Pair("grid[m=1]", 5)));
}

TEST_F(Recorder, KeepsANameAndACacheThatTheUserAdded) {
  record({{grid(1), 1}});
  replace_file(path, read_file(path).value() + "  - {name: mine, op: grid, m: 2, cache: warm}\n");
  record({{grid(2), 4}});
  EXPECT_THAT(recorded(), ElementsAre(Pair("mine", 5), Pair("grid[m=1]", 1)));
  EXPECT_EQ(read_config(path, keys_only_operations()).front().cache, CacheState::warm);
}

TEST_F(Recorder, AnyProblemReadsBackWithItsUnstoredFields) {
  std::mt19937 random(7);
  std::vector<std::pair<Problem, std::int64_t>> calls;
  for (std::int64_t m = 300; m > 20; --m) {
    const Fields fields{{"m", m},
                        {"flip", m % 2 == 0},
                        {"beta", 8.0 / static_cast<double>(m % 7)},
                        {"strides", Integers(m % 3, -m)},
                        {"formula", hostile_text(random)}};
    calls.emplace_back(grid(fields), m);
  }
  record(calls);
  const std::vector<Shape> shapes = read_config(path, keys_only_operations());
  ASSERT_EQ(shapes.size(), calls.size());
  for (std::size_t i = 0; i < calls.size(); ++i) {
    EXPECT_EQ(shapes[i].problem.config_fields(), calls[i].first.config_fields()) << shapes[i].origin;
  }
}

TEST_F(Recorder, EveryShapeOfTheSuiteComesBackFromARecordingAndFromADatabase) {
  std::vector<std::pair<Problem, std::int64_t>> calls;
  std::vector<Entry> entries;
  for (const auto& config : std::filesystem::directory_iterator(source_path("configs/suite"))) {
    for (const Shape& shape : read_config(config, registry())) {
      calls.emplace_back(shape.problem, 1);
      entries.push_back({.problem = shape.problem.fields(), .leaders = entry_for(1).leaders});
    }
  }
  record_shapes(path, calls, registry());
  const std::vector<Shape> shapes = read_config(path, registry());
  const Database stored = parse_database(to_yaml(database_of(typical_gpu(90), entries)), "d.yaml");
  ASSERT_GT(shapes.size(), 80U);
  ASSERT_EQ(shapes.size(), stored.entries.size());
  for (const Shape& shape : shapes) {
    EXPECT_EQ(parse_problem(registry(), stored.entries.at(shape.problem.key()).problem), shape.problem);
  }
}

TEST_F(Recorder, AddsToARecordingThatAnEditorSavedAsUtf16) {
  record({{grid(1), 1}});
  const std::string recording = read_file(path).value();
  std::string utf16 = "\xFF\xFE";
  for (const char c : recording) utf16 += {c, '\0'};
  replace_file(path, utf16);
  record({{grid(1), 2}});
  EXPECT_THAT(recorded(), ElementsAre(Pair("grid[m=1]", 3)));
}

TEST_F(Recorder, LeavesAnyOtherFileAlone) {
  record({{grid(1), 1}});
  const std::string damaged = read_file(path).value() + "  - {op: future}\n";
  for (const std::string text : {"shapes:\n  - {op: grid, m: 4}\n",
                                 "\x7f"
                                 "ELF\x02\x01",
                                 damaged.c_str()}) {
    replace_file(path, text);
    const ErrorCode code = text == damaged ? ErrorCode::invalid_argument : ErrorCode::file;
    EXPECT_THAT(refusal_of(code, [&] { record({{grid(2), 1}}); }), HasSubstr(path.string()));
    EXPECT_EQ(read_file(path), text);
  }
}

TEST_F(Recorder, EightProcessesLoseNoCall) {
  EXPECT_TRUE(all_succeed(8, [&](int rank) {
    for (int i = 0; i < 5; ++i) record({{grid(100), 1}, {grid(rank), 1}});
  }));
  const auto calls = recorded();
  ASSERT_EQ(calls.size(), 9U);
  EXPECT_THAT(calls.front(), Pair("grid[m=100]", 40));
  EXPECT_THAT(calls.back(), Pair("grid[m=7]", 5));
  EXPECT_THAT(names_in(path.parent_path()), ElementsAre("shapes.yaml"));
}

}  // namespace
}  // namespace shapetune::impl
