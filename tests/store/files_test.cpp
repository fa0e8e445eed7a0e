// Files in hard places: a mock of SMB's mandatory locks, too little memory, and odd XDG variables.
#include "core/files.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <fstream>
#include <future>

#include "store/config.h"
#include "store/database_file.h"
#include "store/fake_operations.h"
#include "store/recorder.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace {

std::atomic<bool> locks_are_mandatory{false};
std::atomic<int> refused_reads{0};

bool is_locked_through_another(int file) {
  const int probe = open(("/proc/self/fd/" + std::to_string(file)).c_str(), O_RDONLY | O_NONBLOCK);
  const bool is_locked = probe >= 0 && flock(probe, LOCK_SH | LOCK_NB) != 0;
  close(probe);
  return is_locked && flock(file, LOCK_EX | LOCK_NB) != 0;  // which succeeds for the lock's holder
}

}  // namespace

// Replaces the C library's `read` in this program. It changes nothing unless `locks_are_mandatory` is set.
ssize_t read_like_smb(int file, void* buffer, size_t bytes) __asm__("read");
ssize_t read_like_smb(int file, void* buffer, size_t bytes) {
  if (!locks_are_mandatory || !is_locked_through_another(file)) return syscall(SYS_read, file, buffer, bytes);
  ++refused_reads;
  errno = EACCES;
  return -1;
}

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Smb : public testing::Test {
 protected:
  Smb() { locks_are_mandatory = true, refused_reads = 0; }
  ~Smb() override { locks_are_mandatory = false; }

  const TemporaryFolder folder;
  const fs::path file = folder / "db.yaml";
  const GpuLimits gpu = typical_gpu(90);
};

TEST_F(Smb, AWriterReadsOnlyThroughItsLock) {
  DatabaseWriter writer(file, gpu, {});
  writer.store(entry_for(1));
  writer.store(entry_for(2));
  writer.fold();
  writer.store(entry_for(3));
  writer.merge_in(database_of(gpu, {entry_for(4)}));
  EXPECT_EQ(read_file(file),
            to_yaml(database_of(gpu, {entry_for(1), entry_for(2), entry_for(3), entry_for(4)})));
  EXPECT_THAT(names_in(folder.path()), ElementsAre(".db.yaml.index", "db.yaml"));
  EXPECT_EQ(refused_reads, 0);
}

TEST_F(Smb, ARecordingTakesMoreCalls) {
  const std::pair<Problem, std::int64_t> calls[] = {
      {keys_only_operations().find("line").parse({{"width", 1}}), 2}};
  for (int run = 0; run < 2; ++run) record_shapes(file, calls, keys_only_operations());
  EXPECT_EQ(read_config(file, keys_only_operations()).at(0).calls, 4);
}

TEST_F(Smb, AReaderWaitsForAWriter) {
  DatabaseWriter(file, gpu, {}).store(entry_for(1));
  std::future<std::optional<Database>> loaded;
  {
    const FileLock writer(journal_of(file));
    loaded = std::async(std::launch::async, [&] { return load_database(file, {}); });
    while (refused_reads == 0 && loaded.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    }
  }
  EXPECT_EQ(loaded.get(), database_of(gpu, {entry_for(1)}));
  EXPECT_EQ(refused_reads, 1);
}

TEST(FileLockTest, CallsItsWaitForAsLongAsAnotherHoldsTheFile) {
  const TemporaryFolder folder;
  std::optional<FileLock> holder(std::in_place, folder / "new/lock");
  int waits = 0;
  const FileLock next(folder / "new/lock", [&] {
    if (++waits < 3) return;
    holder->remove();
    holder.reset();
  });
  EXPECT_EQ(waits, 3);
  EXPECT_THAT(names_in(folder / "new"), ElementsAre("lock"));
}

/// Runs `action` in a child that may allocate only `spare_mib` more, and expects an error that names `file`.
bool names_the_file(const fs::path& file, ErrorCode code, rlim_t spare_mib,
                    const std::function<void()>& action) {
  return child_succeeded(start_child([&] {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlimit limit{pages * getpagesize() + (spare_mib << 20), RLIM_INFINITY};
    ASSERT_EQ(setrlimit(RLIMIT_AS, &limit), 0);
    // Earlier tests may have left free memory in the heap.
    std::vector<std::unique_ptr<char[]>> taken(1 << 16);
    std::size_t count = 0;
    while (count < taken.size() && (taken[count] = std::unique_ptr<char[]>(new (std::nothrow) char[1 << 20])))
      ++count;
    for (rlim_t mib = 0; mib < spare_mib && count > 0; ++mib) taken[--count].reset();
    EXPECT_THAT(refusal_of(code, action), AllOf(HasSubstr(file.string()), HasSubstr("memory")));
  }));
}

TEST(LowMemory, TheErrorNamesTheFile) {
  const TemporaryFolder folder;
  const fs::path database = folder / "db.yaml", journaled = folder / "new.yaml", config = folder / "s.yaml";
  Entry large = entry_for(1);
  large.name.assign(6 << 20, 'x');
  replace_file(database, to_yaml(database_of(typical_gpu(90), {large})), Durability::process_crash);
  replace_file(config, "- {op: line, width: 1, name: " + large.name + '}', Durability::process_crash);
  DatabaseWriter writer(journaled, typical_gpu(90), {});
  writer.store(large);
  for (const rlim_t spare_mib : {3, 10, 16}) {  // too little to read the file, to copy it, and to parse it
    EXPECT_TRUE(names_the_file(database, ErrorCode::file, spare_mib, [&] { load_database(database, {}); }));
    EXPECT_TRUE(names_the_file(journaled, ErrorCode::file, spare_mib, [&] { load_database(journaled, {}); }));
    EXPECT_TRUE(names_the_file(journaled, ErrorCode::file, spare_mib, [&] { writer.fold(); }));
    EXPECT_TRUE(names_the_file(config, ErrorCode::invalid_argument, spare_mib,
                               [&] { read_config(config, keys_only_operations()); }));
  }
  EXPECT_EQ(load_database(journaled, {}), database_of(typical_gpu(90), {large}));
}

TEST(UserFolders, ARelativeXdgValueIsIgnored) {
  EXPECT_TRUE(child_succeeded(start_child([] {
    unsetenv("SHAPETUNE_CACHE");
    setenv("HOME", "/home/user", 1);
    for (const std::string value :
         {"~/.cache", "~", "cache", "./cache", "$HOME/.cache", " /xdg", "", "/xdg"}) {
      for (const char* name : {"XDG_DATA_HOME", "XDG_CACHE_HOME"}) setenv(name, value.c_str(), 1);
      const bool is_used = value == "/xdg";
      EXPECT_EQ(user_database_folder(), is_used ? "/xdg/shapetune" : "/home/user/.local/share/shapetune")
          << value;
      EXPECT_EQ(user_cache_folder(), is_used ? "/xdg/shapetune" : "/home/user/.cache/shapetune") << value;
    }
    unsetenv("HOME");
    setenv("XDG_CACHE_HOME", "~/.cache", 1);
    EXPECT_EQ(user_cache_folder(), std::nullopt);
  })));
}

}  // namespace
}  // namespace shapetune::impl
