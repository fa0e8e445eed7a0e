// The text of a database, and merging.
#include <gmock/gmock.h>

#include "core/files.h"
#include "ops/registry.h"
#include "store/database_file.h"
#include "store/journal.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const GpuLimits sample_gpu{"Sample GPU", 90, 132, 2048, 32, 65536, 233472, 232448, 52428800, 85017493504};

// Made-up figures, with every key of the format among them.
const Entry sample_entry{
    .problem = {{"op", std::string("gemm")},
                {"m", std::int64_t{31}},
                {"trans_b", true},
                {"strides", Integers{496, -16}}},
    .name = "small/gram",
    .leaders = {{{"tiled", {{"stages", 2}, {"tile_m", 64}}}, {41.25, 0.004}}, {{"general", {}}, {50, 0.01}}},
    .vendor = Ranked{{"cublas", {}}, {88.5, 0.02}},
    .failures = {{{"tiled", {{"stages", 9}, {"tile_m", 64}}}, "wrong at [0, 3]: \"nan\""}},
    .search = Search::exhaustive,
    .cache = CacheState::warm,
    .host_clock = true,
    .measured_at = 1'700'000'000,
    .provenance = {"13.0", "13.0", "13.1.0", "c0ffee", "Some CPU x16"}};

std::string sample_text() { return read_file(source_path("tests/store/samples/format_1.yaml")).value(); }

std::string sample_with(std::string_view old_text, std::string_view new_text) {
  std::string text = sample_text();
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string refusal(const std::string& text) {
  return refusal_of(ErrorCode::file, [&] { parse_database(text, "d.yaml"); });
}

// The samples stand for files that users have. A later format adds samples; it does not change these.
TEST(DatabaseText, OpensTheSampleOfFormat1AndItsJournal) {
  EXPECT_EQ(parse_database(sample_text(), "d.yaml"), database_of(sample_gpu, {sample_entry, entry_for(1)}));
  EXPECT_EQ(load_database(source_path("tests/store/samples/format_1.yaml"), registry()),
            database_of(sample_gpu, {sample_entry, entry_for(1, 1.25), entry_for(2)}));
}

TEST(DatabaseText, IsWrittenSortedAndTheSameUnderAnyLocale) {
  const GermanLocale locale;
  EXPECT_EQ(to_yaml(database_of(sample_gpu, {entry_for(1), sample_entry})), sample_text());
  EXPECT_EQ(parse_database(to_yaml({sample_gpu, {}}), "d.yaml"), (Database{sample_gpu, {}}));
}

TEST(DatabaseText, ADamagedChoiceIsKeptAndCostsNothingElse) {
  const std::string text = sample_with("stages=2 tile_m=64)", "stages=two; #include <x>");
  const Database database = parse_database(text, "d.yaml");
  EXPECT_EQ(database.entries.size(), 2U);
  const Entry& entry = database.entries.at(to_text(sample_entry.problem));
  EXPECT_EQ(entry.leaders[0].choice, (Choice{"tiled(stages=two; #include <x>", {}}));
  EXPECT_EQ(entry.leaders[1], sample_entry.leaders[1]);
  EXPECT_EQ(to_yaml(database), text);
}

TEST(DatabaseText, DamageGetsTheLineAndTheCause) {
  EXPECT_THAT(refusal(sample_with("format: 1", "format: 2\nnovelty: 1")),
              StartsWith("d.yaml:2: format 2 is newer"));
  EXPECT_THAT(refusal(sample_with("format: 1", "format: one")),
              StartsWith("d.yaml:2: \"one\" is not a format"));
  EXPECT_THAT(refusal("shapes: []"), HasSubstr("not a shapetune database"));
  EXPECT_THAT(refusal(sample_with("arch: 90", "arch: 9000000000")),
              StartsWith("d.yaml:3: \"arch\" must be a count"));
  EXPECT_THAT(refusal(sample_with("us: 41.25", "us: .nan")), StartsWith("d.yaml:8: \"us\" must be a number"));
  EXPECT_THAT(refusal(sample_with("vendor:", "vendr:")), HasSubstr("did you mean \"vendor\"?"));
  EXPECT_THAT(refusal(sample_with("2023-11-14", "2023-02-30")), HasSubstr("expected a time"));
  EXPECT_THAT(refusal(sample_with("m: 31", "m: &a [*a]")), HasSubstr("a value that contains it"));
  EXPECT_THAT(refusal(sample_with("us: 41.25", "us: -1")), StartsWith("d.yaml:8: \"us\" must be a number"));
  EXPECT_THAT(refusal(sample_with("spread: 0.004", "spread:")),
              StartsWith("d.yaml:8: \"spread\" must be a number"));
  EXPECT_THAT(refusal(sample_with("clock: host", "clock: wall")), HasSubstr("must be one of gpu, host"));
  EXPECT_THAT(refusal(sample_text().substr(0, sample_text().find("entries:"))),
              HasSubstr("needs a list under"));
}

TEST(DatabaseText, AFileCutShortNeverGivesAChangedEntry) {
  const std::string text = sample_text();
  const Database whole = parse_database(text, "d.yaml");
  for (std::size_t size = 0; size < text.size(); ++size) {
    if (refusal(text.substr(0, size)) != "(accepted)") continue;
    const std::size_t end =
        text.substr(0, size).ends_with("\nentries") ? size + 1 : size;  // a key alone is a null
    EXPECT_TRUE(text[end] == '\n' || text[end - 1] == '\n' || text[end - 1] == ' ') << size;
    for (const auto& [key, entry] : parse_database(text.substr(0, size), "d.yaml").entries) {
      EXPECT_EQ(entry, whole.entries.at(key)) << size;
    }
  }
}

TEST(DatabaseText, OfOneProblemListedTwiceTheBetterEntryIsKept) {
  Database twice = database_of(sample_gpu, {entry_for(1, 2.0)});
  twice.entries["a"] = entry_for(1, 3.0);
  twice.entries["b"] = entry_for(1, 1.0);
  EXPECT_EQ(parse_database(to_yaml(twice), "d.yaml"), database_of(sample_gpu, {entry_for(1, 1.0)}));
}

TEST(DatabaseProperty, AnyEntryComesBackExactlyFromAFileAndFromAJournal) {
  std::mt19937 random(3);
  const std::string journal = read_file(source_path("tests/store/samples/format_1.yaml.journal")).value();
  const std::string heading = journal.substr(0, journal.find('\n') + 1);
  for (int round = 0; round < 600; ++round) {
    Database database = database_of(sample_gpu, {hostile_entry(random), hostile_entry(random)});
    std::string records;
    for (const auto& [key, entry] : database.entries) records += journal_record(entry);
    ASSERT_EQ(applied(parse_journal(heading + records, "j").value()), database) << records;
    database.gpu.name = hostile_text(random);
    ASSERT_EQ(parse_database(to_yaml(database), "d.yaml"), database) << to_yaml(database);
  }
}

TEST(DatabaseProperty, DamageIsRefusedOrReadAsSomethingThatCanBeWrittenAgain) {
  std::mt19937 random(4);
  const std::string sound = sample_text();
  for (int round = 0; round < 2000; ++round) {
    const std::string text = mutated(sound, random);
    if (refusal(text) != "(accepted)") continue;
    const std::string rewritten = to_yaml(parse_database(text, "d.yaml"));
    ASSERT_EQ(to_yaml(parse_database(rewritten, "d.yaml")), rewritten) << text;
  }
}

TEST(Merge, PrefersTheDeeperThenTheNewerThenTheFaster) {
  std::vector<Entry> best_first{entry_for(1, 9), entry_for(1, 8), entry_for(1, 1), entry_for(1, 2)};
  best_first[0].search = Search::exhaustive;
  best_first[1].measured_at = 100;
  for (std::size_t i = 0; i < best_first.size(); ++i) {
    for (std::size_t j = 0; j < best_first.size(); ++j)
      EXPECT_EQ(supersedes(best_first[i], best_first[j]), i < j);
  }
}

TEST(Merge, NeverMixesModels) {
  const GpuLimits other{.name = "Other GPU", .arch = 90};
  EXPECT_EQ(merge({database_of(sample_gpu, {entry_for(1, 5)}), database_of(other, {entry_for(1, 2)}),
                   database_of(sample_gpu, {entry_for(1, 4), entry_for(2)})}),
            (std::vector{database_of(other, {entry_for(1, 2)}),
                         database_of(sample_gpu, {entry_for(1, 4), entry_for(2)})}));
}

TEST(MergeProperty, OrderAndGroupingDoNotMatter) {
  std::mt19937 random(5);
  for (int round = 0; round < 50; ++round) {
    std::vector<Database> inputs(5);
    for (Database& input : inputs) {
      std::vector<Entry> entries;
      for (std::int64_t m = 0; m < 4; ++m) {
        entries.push_back(entry_for(static_cast<int>(random() % 4), static_cast<double>(random() % 2)));
        entries.back().name = hostile_text(random);
        entries.back().measured_at = static_cast<int>(random() % 2);
      }
      input = database_of(
          {.name = random() % 2 == 0 ? "A" : "B", .memory_bytes = static_cast<int>(random() % 3)}, entries);
    }
    const std::vector<Database> expected = merge(inputs);
    std::shuffle(inputs.begin(), inputs.end(), random);
    ASSERT_EQ(merge(inputs), expected);
    std::vector<Database> regrouped = merge({inputs.begin() + 1, inputs.end()});
    regrouped.insert(regrouped.end(), inputs.begin(), inputs.begin() + 2);
    ASSERT_EQ(merge(regrouped), expected);
  }
}

}  // namespace
}  // namespace shapetune::impl
