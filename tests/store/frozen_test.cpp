// What users have stored must open for ever. If one of these fails, mend the code and not the files in
// frozen/.
#include <gmock/gmock.h>

#include <set>

#include "core/files.h"
#include "core/user_kernel.h"
#include "dispatch/advisor.h"
#include "dispatch/catalog.h"
#include "ops/pairwise/metric.h"
#include "ops/registry.h"
#include "store/config.h"
#include "store/database_file.h"
#include "store/recorder.h"
#include "support/candidates.h"
#include "support/paths.h"

namespace shapetune::impl {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::filesystem::path frozen(const std::string& name) { return source_path("tests/store/frozen/" + name); }

std::vector<Shape> shapes_of(const std::string& name) { return read_config(frozen(name), registry()); }

TEST(Frozen, EachEntryIsAProblemWithTheStoredText) {
  const Database database = load_database(frozen("database.yaml"), registry()).value();
  EXPECT_EQ(database.entries.size(), shapes_of("recording.yaml").size());
  EXPECT_EQ(database, load_database(frozen("database.yaml"), {}));  // so no problem had to be respelt
  for (const auto& [key, entry] : database.entries) EXPECT_EQ(problem_of(entry.problem).key(), key);
}

// Kernels may come and go, so each winner is of no family and has its own number. The dispatcher names it as
// it passes over it.
TEST(Frozen, TheDispatcherFindsTheEntryOfEachShape) {
  const Database database = load_database(frozen("database.yaml"), registry()).value();
  const Catalog catalog(settings_of({.databases = {frozen("database.yaml")}, .isolated = true}), registry());
  const Advisor advisor(catalog.indexes(), registry());
  for (const char* config : {"config.yaml", "recording.yaml"}) {
    for (const Shape& shape : shapes_of(config)) {
      const auto entry = database.entries.find(shape.problem.key());
      ASSERT_TRUE(entry != database.entries.end()) << shape.origin << " is now " << shape.problem.key();
      std::vector<std::string> passed_over;
      advisor.best(shape.problem, database.gpu, passed_over);
      EXPECT_THAT(passed_over, Contains(HasSubstr(to_text(entry->second.leaders.front().choice))))
          << shape.origin;
    }
  }
}

TEST(Frozen, TheRecordingExpandsToTheSameText) {
  std::string text;
  for (const Shape& shape : shapes_of("recording.yaml")) text += shape.problem.key() + '\n';
  EXPECT_EQ(text, read_file(frozen("recording.txt")).value());
}

TEST(Frozen, TheRecordingTakesMoreCalls) {
  const TemporaryFolder folder;
  std::filesystem::copy_file(frozen("recording.yaml"), folder / "recording.yaml");
  const std::vector<Shape> before = shapes_of("recording.yaml");
  const std::pair<Problem, std::int64_t> calls[] = {{before.front().problem, 5}};
  record_shapes(folder / "recording.yaml", calls, registry());

  const std::vector<Shape> after = read_config(folder / "recording.yaml", registry());
  ASSERT_EQ(after.size(), before.size());
  EXPECT_EQ(after.front().name, "gram");
  EXPECT_EQ(after.front().cache, CacheState::warm);
  EXPECT_EQ(after.front().calls, 7 + 5);
}

TEST(Frozen, ShapesHaveEveryKeyAndMetric) {
  std::set<std::pair<const Operation*, std::string>> keys;
  std::set<std::string> metrics;
  for (const Shape& shape : shapes_of("recording.yaml")) {
    for (const Field& field : shape.problem.config_fields())
      keys.emplace(&shape.problem.operation(), field.key);
    metrics.insert(shape.problem.fields().string("metric", ""));
  }
  // Later operations and keys have samples beside their own tests.
  for (const char* name : {"gemm", "pairwise", "copy"}) {
    const Operation* operation = &registry().find(name);
    for (const KeySpec& key : operation->keys()) {
      if (key.name == "largest" || key.name.starts_with("conj_")) continue;
      // No Problem keeps these, so they are only in config.yaml.
      if (key.name == "align_indices" || key.name == "trans_c") continue;
      EXPECT_TRUE(keys.contains({operation, std::string(key.name)})) << operation->name() << " " << key.name;
    }
  }
  for (int kind = 0; kind <= static_cast<int>(pairwise::MetricKind::custom_max); ++kind) {
    EXPECT_THAT(metrics, Contains(pairwise::Definition{static_cast<pairwise::MetricKind>(kind)}.name()));
  }
}

}  // namespace
}  // namespace shapetune::impl
