// Databases on disk: the journal, many processes, and every way that a write can fail.
#include "store/database_file.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cmath>
#include <csignal>

#include "core/files.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr uid_t nobody = 65534;

class DatabaseFile : public testing::Test {
 protected:
  void store(const std::vector<Entry>& entries) const {
    DatabaseWriter writer(file, gpu, {});
    for (const Entry& entry : entries) writer.store(entry);
  }
  void fold() const { DatabaseWriter(file, gpu, {}).fold(); }
  Database holding(const std::vector<Entry>& entries) const { return database_of(gpu, entries); }
  std::size_t entry_count() const { return load_database(file, {}).value_or(Database()).entries.size(); }
  static void put(const fs::path& path, std::string_view text) {
    replace_file(path, text, Durability::process_crash);
  }
  static std::string refusal(const std::function<void()>& action) {
    return refusal_of(ErrorCode::file, action);
  }

  const TemporaryFolder folder;
  const fs::path file = folder / "db.yaml";
  const fs::path journal = folder / "db.yaml.journal";
  const GpuLimits gpu = gpu_named("Some GPU");
  const GpuLimits other_gpu = gpu_named("Other GPU");
};

TEST_F(DatabaseFile, AFolderHoldsAFileForEachModel) {
  EXPECT_EQ(database_file(folder.path(), "NVIDIA H100 80GB HBM3"), folder / "nvidia_h100_80gb_hbm3.yaml");
  EXPECT_EQ(database_file(folder / "new", "../A100-SXM4 (x)"), folder / "new/a100_sxm4_x.yaml");
  EXPECT_EQ(database_file(file, "any"), file);
  EXPECT_THAT(database_files(folder / "new"), IsEmpty());
  EXPECT_THAT(database_files(file), IsEmpty());

  store({entry_for(1)});
  for (const char* name : {"a.yml", "a.yml.journal", "README.md", ".hidden.yaml", "sub.yaml/b.yaml"})
    put(folder / name, "");
  EXPECT_THAT(database_files(folder.path()), ElementsAre(folder / "a.yml", file));
  EXPECT_THAT(database_files(file), ElementsAre(file));
}

TEST_F(DatabaseFile, EntriesShowAtOnceAndAFoldLeavesNoJournal) {
  fold();
  EXPECT_EQ(load_database(file, {}), std::nullopt);
  EXPECT_THAT(names_in(folder.path()), IsEmpty());

  store({entry_for(1), entry_for(2)});
  EXPECT_EQ(load_database(file, {}), holding({entry_for(1), entry_for(2)}));
  fold();
  store({entry_for(2, 7), entry_for(2, 9)});
  EXPECT_EQ(load_database(file, {}), holding({entry_for(1), entry_for(2, 9)}));
  fold();
  EXPECT_EQ(read_file(file), to_yaml(holding({entry_for(1), entry_for(2, 9)})));
  EXPECT_THAT(names_in(folder.path()), ElementsAre(".db.yaml.index", "db.yaml"));
}

TEST_F(DatabaseFile, AShallowerEntryReplacesADeeperOneOnlyWithCause) {
  Entry deep = entry_for(1, 5), shallow = entry_for(1, 9);
  deep.search = Search::exhaustive;
  shallow.search = Search::partial;
  Entry upgraded = shallow, warm = shallow, accusing = shallow;
  upgraded.provenance.driver = "newer";
  warm.cache = CacheState::warm;
  accusing.failures = {{deep.leaders.front().choice, "it is wrong"}};
  for (const bool is_folded : {false, true}) {
    for (const Entry& later : {shallow, upgraded, warm, accusing}) {
      store({deep});
      if (is_folded) fold();
      store({later});
      EXPECT_EQ(load_database(file, {}), holding({later == shallow ? deep : later}));
      fold();
      EXPECT_EQ(load_database(file, {}), holding({later == shallow ? deep : later}));
    }
  }
}

TEST_F(DatabaseFile, MergingInKeepsTheBetterOfEach) {
  store({entry_for(1, 5), entry_for(2, 5)});
  DatabaseWriter(file, gpu, {}).merge_in(holding({entry_for(1, 4), entry_for(2, 6), entry_for(3)}));
  EXPECT_EQ(read_file(file), to_yaml(holding({entry_for(1, 4), entry_for(2, 5), entry_for(3)})));
  EXPECT_THAT(names_in(folder.path()), ElementsAre(".db.yaml.index", "db.yaml"));
}

TEST_F(DatabaseFile, ALinkSharesItsTargetsJournalAndStaysALink) {
  fs::create_symlink("db.yaml", folder / "link.yaml");
  store({entry_for(1)});
  DatabaseWriter writer(folder / "link.yaml", gpu, {});
  writer.store(entry_for(2));
  writer.fold();
  EXPECT_TRUE(fs::is_symlink(folder / "link.yaml"));
  EXPECT_EQ(read_file(file), to_yaml(holding({entry_for(1), entry_for(2)})));
}

TEST_F(DatabaseFile, AJournalTornAnywhereLosesOnlyItsLastRecord) {
  store({entry_for(1)});
  const std::size_t first_end = fs::file_size(journal);
  store({entry_for(2)});
  const std::string whole = read_file(journal).value();
  for (std::size_t size = 0; size < whole.size(); size += size + 10 < whole.size() ? 7 : 1) {
    put(journal, whole.substr(0, size));
    EXPECT_EQ(entry_count(), size < first_end ? 0U : 1U) << size;
    store({entry_for(3)});
    EXPECT_EQ(load_database(file, {}),
              size < first_end ? holding({entry_for(3)}) : holding({entry_for(1), entry_for(3)}));
  }
  put(journal, whole + "junk\n" + std::string(20'000, '\0') + "\nmore");
  store({entry_for(3)});
  EXPECT_EQ(entry_count(), 3U);
}

TEST_F(DatabaseFile, DamageInsideAJournalIsNotPassedOver) {
  store({entry_for(1), entry_for(2)});
  std::string text = read_file(journal).value();
  text[text.find("us: 1.5") + 4] = '0';
  put(journal, text);
  EXPECT_THAT(refusal([&] { load_database(file, {}); }),
              HasSubstr("db.yaml.journal:2: the record is damaged"));
  EXPECT_THAT(refusal([&] { fold(); }), HasSubstr("damaged"));
  EXPECT_EQ(read_file(journal), text);
}

TEST_F(DatabaseFile, AnEntryThatWouldNotReadBackIsNotStored) {
  Entry no_winner = entry_for(1);
  no_winner.leaders.clear();
  for (const Entry& entry : {no_winner, entry_for(1, std::nan(""))}) {
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { store({entry}); }),
                HasSubstr("cannot store the entry"));
  }
  EXPECT_THAT(names_in(folder.path()), IsEmpty());
}

TEST_F(DatabaseFile, AFileThatIsNotOursToWriteIsLeftWhole) {
  const std::pair<std::string, const char*> cases[] = {
      {"format: 2\ngpu: {}\nentries: {}\n", "format 2 is newer"},
      {"format: 1\ngpu: {name: [\n", "db.yaml:2: "},
      {"shapes: []\n", "not a shapetune database"},
      {to_yaml({other_gpu, {}}), "holds results for \"Other GPU\""}};
  for (const auto& [text, cause] : cases) {
    fs::remove(file);
    DatabaseWriter early(file, gpu, {});
    DatabaseWriter(file, gpu, {}).store(entry_for(1));
    put(file, text);
    EXPECT_NE(refusal([&] { early.fold(); }), "(accepted)");
    EXPECT_TRUE(fs::remove(journal));
    EXPECT_THAT(refusal([&] { early.store(entry_for(1)); }), HasSubstr(cause));
    EXPECT_THAT(refusal([&] { DatabaseWriter(file, gpu, {}); }), HasSubstr(cause));
    EXPECT_EQ(read_file(file), text);
    EXPECT_THAT(names_in(folder.path()), ElementsAre("db.yaml"));
  }
}

TEST_F(DatabaseFile, AnEmptyFileIsNoDatabaseAndAHugeOneIsRefusedUnread) {
  put(file, "");
  EXPECT_EQ(load_database(file, {}), std::nullopt);
  fs::resize_file(file, std::size_t{257} << 20);
  EXPECT_THAT(refusal([&] { load_database(file, {}); }), HasSubstr("limit of 256 MiB"));
}

TEST_F(DatabaseFile, TwoModelsCannotShareAJournal) {
  DatabaseWriter late(file, other_gpu, {});
  store({entry_for(1)});
  EXPECT_THAT(refusal([&] { late.store(entry_for(2)); }), HasSubstr("holds results for \"Some GPU\""));
  EXPECT_EQ(load_database(file, {}), holding({entry_for(1)}));
}

TEST_F(DatabaseFile, AReadOnlyFolderCanBeReadButNotWritten) {
  store({entry_for(1)});
  fold();
  store({entry_for(2)});
  fs::permissions(file, fs::perms(0666));
  fs::permissions(journal, fs::perms(0666));
  fs::permissions(folder.path(), fs::perms(0555));
  EXPECT_TRUE(child_succeeded(start_child([&] {
    ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);  // permissions do not bind root
    EXPECT_EQ(entry_count(), 2U);
    EXPECT_THAT(refusal([&] { DatabaseWriter(file, gpu, {}); }), HasSubstr("Permission denied"));
    EXPECT_THAT(refusal([&] { DatabaseWriter(folder / "sub/new.yaml", gpu, {}); }),
                HasSubstr("Permission denied"));
  })));
  fs::permissions(folder.path(), fs::perms::owner_all);
}

TEST_F(DatabaseFile, AJournalThatCannotBeWrittenIsRefusedBeforeAnyTuning) {
  store({entry_for(1)});
  fs::permissions(journal, fs::perms(0444));
  fs::permissions(folder.path(), fs::perms(0777));
  EXPECT_TRUE(child_succeeded(start_child([&] {
    ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);
    EXPECT_THAT(refusal([&] { DatabaseWriter(file, gpu, {}); }),
                HasSubstr("db.yaml.journal: Permission denied"));
  })));
}

TEST_F(DatabaseFile, AFullDiskLeavesEverythingWhole) {
  store({entry_for(1), entry_for(2), entry_for(3)});
  fold();
  store({entry_for(4)});
  const auto before = std::pair(read_file(file), read_file(journal));
  EXPECT_TRUE(child_succeeded(start_child([&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit room{before.second->size() + 20, RLIM_INFINITY};
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &room), 0);
    EXPECT_THAT(refusal([&] { store({entry_for(5)}); }), HasSubstr("File too large"));
    EXPECT_THAT(refusal([&] { fold(); }), HasSubstr("File too large"));
  })));
  EXPECT_EQ(std::pair(read_file(file), read_file(journal)), before);
  EXPECT_THAT(names_in(folder.path()), ElementsAre(".db.yaml.index", "db.yaml", "db.yaml.journal"));
}

TEST_F(DatabaseFile, EightProcessesLoseNothingAndAlwaysSeeTheirOwnEntries) {
  constexpr int each = 12;
  EXPECT_TRUE(all_succeed(8, [&](int rank) {
    DatabaseWriter writer(file, gpu, {});
    for (int i = 0; i < each; ++i) {
      writer.store(entry_for(rank * each + i));
      if ((rank + i) % 3 == 0) writer.fold();
      const Database seen = load_database(file, {}).value();
      for (int j = 0; j <= i; ++j)
        EXPECT_TRUE(seen.entries.contains(to_text(entry_for(rank * each + j).problem)));
    }
    writer.fold();
  }));
  EXPECT_EQ(entry_count(), 8U * each);
  EXPECT_THAT(names_in(folder.path()), ElementsAre(".db.yaml.index", "db.yaml"));
}

TEST_F(DatabaseFile, AKilledWriterKeepsAllThatItStored) {
  std::mt19937 random(6);
  for (int round = 0; round < 20; ++round) {
    const auto first = static_cast<std::int64_t>(entry_count());
    int receipts[2];
    ASSERT_EQ(pipe(receipts), 0);
    const int child = start_child([&] {
      DatabaseWriter writer(file, gpu, {});
      for (std::int64_t m = first; m < first + 1000; ++m) {
        writer.store(entry_for(m));
        ASSERT_EQ(write(receipts[1], "", 1), 1);
        if (m % 2 == 0) writer.fold();
      }
    });
    close(receipts[1]);
    char receipt = 0;
    std::int64_t stored = first + read(receipts[0], &receipt, 1);
    usleep(random() % 5000);
    kill(child, SIGKILL);
    child_succeeded(child);
    while (read(receipts[0], &receipt, 1) == 1) ++stored;
    close(receipts[0]);
    ASSERT_GT(stored, first);
    ASSERT_THAT(entry_count(), testing::AnyOf(stored, stored + 1));
  }
  store({entry_for(-1)});
  fold();
  EXPECT_THAT(names_in(folder.path()), ElementsAre(".db.yaml.index", "db.yaml"));
}

}  // namespace
}  // namespace shapetune::impl
