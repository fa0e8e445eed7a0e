// The compiler, the cache and packs.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "core/files.h"
#include "core/hash.h"
#include "dispatch/background.h"
#include "dispatch/cubin_supply.h"
#include "jit/compiler.h"
#include "jit/sources.h"
#include "measure/check_kernels.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const KernelSource kernel = check_kernel("fill_bytes");

TEST(Compiler, GivesTheCompilersMessage) {
  KernelSource broken = kernel;
  broken.prelude = "int x = undeclared_name;";
  EXPECT_THAT(refusal_of(ErrorCode::compile, [&] { compile(broken, 90); }), HasSubstr("undeclared_name"));
}

TEST(Compiler, LeavesTheHostsSignalHandlersAsTheyWere) {
  struct sigaction mine {
  }, before{}, after{};
  mine.sa_sigaction = [](int, siginfo_t*, void*) {};
  mine.sa_flags = SA_SIGINFO;
  sigaction(SIGTERM, &mine, &before);
  EXPECT_THAT(compile(kernel, 90).log, HasSubstr("registers"));
  sigaction(SIGTERM, &before, &after);
  EXPECT_EQ(after.sa_sigaction, mine.sa_sigaction);
  EXPECT_EQ(after.sa_flags & (SA_SIGINFO | SA_RESTART), SA_SIGINFO);
}

TEST(SourceHashes, FollowCodeThroughIncludesButNotComments) {
  const auto hashes = [](std::string_view part, std::string_view other, std::string_view reference) {
    const std::array<EmbeddedFile, 4> files{{{"common/part.cuh", part},
                                             {"op/kernel.cuh", "#include \"common/part.cuh\"\n"},
                                             {"op/reference.cuh", reference},
                                             {"other/kernel.cuh", other}}};
    const KernelSource source = kernel_source("op/kernel.cuh", "k", 0, 32);
    return std::pair(SourceHashes(files).of_kernel(source),
                     SourceHashes(files).of_recipe({{launch_of(source, {}, 32, 0, 0)}}));
  };
  const auto original = hashes("int x = 1;\n", "a", "b");
  EXPECT_EQ(hashes("// why\nint x =\n    1;  // one\n", "changed", "changed"), original);
  EXPECT_NE(hashes("int x = 2;\n", "a", "b").first, original.first);
  EXPECT_NE(hashes("int x = 2;\n", "a", "b").second, original.second);
  EXPECT_NE(CubinCache::key(kernel, 90), CubinCache::key(kernel, 80));
  EXPECT_NE(CubinCache::key(kernel, 90),
            CubinCache::key(check_kernel("fill_bytes", kernels::Scalar::f16), 90));
}

TEST(CubinCache, RebuildsADamagedCubin) {
  const TemporaryFolder folder;
  CubinCache cache(folder.path());
  const std::string key = CubinCache::key(kernel, 90), cubin = cache.get(kernel, 90);
  const fs::path file = folder / (key + ".cubin");
  std::string flipped = read_file(file).value();
  flipped[100] ^= 1;
  for (const std::string& damaged : {flipped, cubin.substr(0, 50), std::string()}) {
    replace_file(file, damaged);
    EXPECT_EQ(cache.find(key), std::nullopt);
    EXPECT_EQ(cache.get(kernel, 90), cubin);
    EXPECT_EQ(cache.find(key), cubin);
  }
}

TEST(CubinCache, RebuildsForATunerWhatAnotherNvrtcMade) {
  const TemporaryFolder folder;
  CubinCache cache(folder.path());
  const std::string cubin = cache.get(kernel, 90), older = cubin.substr(0, cubin.rfind(' ')) + " 1.0";
  cache.store(CubinCache::key(kernel, 90), older);
  EXPECT_EQ(cache.get(kernel, 90), older);
  EXPECT_EQ(cache.get(kernel, 90, CubinCache::MadeBy::this_nvrtc), cubin);
  EXPECT_EQ(cache.get(kernel, 90), cubin);
}

TEST(CubinCache, WorksWithNoUsableFolder) {
  const TemporaryFolder folder;
  replace_file(folder / "file", "");
  EXPECT_FALSE(CubinCache(folder / "file/cache").get(kernel, 90).empty());
  EXPECT_FALSE(CubinCache(std::nullopt).get(kernel, 90).empty());
}

TEST(CubinCache, DropsWhatWasUsedLeastRecentlyAndOnlyItsOwnFiles) {
  const TemporaryFolder folder;
  replace_file(folder / "mine.cubin", std::string(50'000, 'x'));
  CubinCache cache(folder.path(), 10'000);
  const auto key = [](int i) { return "k-" + hash_text(std::to_string(i)); };
  for (int i = 0; i < 30; ++i) {
    cache.store(key(i), std::string(968, 'x'));
    fs::last_write_time(folder / (key(i) + ".cubin"),
                        fs::file_time_type::clock::now() - std::chrono::hours(100 - i));
    EXPECT_TRUE(cache.find(key(0)));
  }
  EXPECT_EQ(names_in(folder.path()).size(), 10U);
  EXPECT_TRUE(cache.find(key(29)));
  EXPECT_FALSE(cache.find(key(1)));
  EXPECT_TRUE(fs::exists(folder / "mine.cubin"));
}

TEST(CubinCache, EightProcessesShareOne) {
  const TemporaryFolder folder;
  EXPECT_TRUE(all_succeed(8, [&](int) {
    CubinCache cache(folder.path());
    for (int i = 0; i < 40; ++i) {
      const std::string key = hash_text(std::to_string(i % 10)), content(20'000, key[0]);
      cache.store(key, content);
      EXPECT_EQ(cache.find(key), content);
    }
  }));
  EXPECT_EQ(names_in(folder.path()).size(), 10U);
}

TEST(Pack, NeverGivesDamagedBytes) {
  const std::string bytes = Pack::build({{"a b", "first\n\n"}, {"c", std::string("\0x", 2)}});
  EXPECT_EQ(Pack(bytes, "p").find("a b"), "first\n\n");
  EXPECT_EQ(Pack(bytes, "p").find("d"), std::nullopt);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string flipped = bytes;
    flipped[i] ^= 4;
    for (const std::string& damaged : {flipped, bytes.substr(0, i)}) {
      EXPECT_THAT(refusal_of(ErrorCode::file,
                             [&] {
                               const Pack pack(damaged, "p");
                               pack.find("a b"), pack.find("c");
                             }),
                  HasSubstr("the pack p is"));
    }
  }
}

TEST(Pack, RefusesAnotherVersions) {
  const std::string table = "shapetune-pack 9.9\n\n", bytes = table + hash_text(table) + '\n';
  EXPECT_THAT(refusal_of(ErrorCode::file, [&] { Pack(bytes, "p"); }), HasSubstr("was made by version 9.9"));
}

TEST(CubinSupply, APackedKernelServesTheLaterCardsOfItsMajorVersion) {
  const std::string pack = Pack::build({{CubinCache::key(kernel, 80), "packed"}});
  const Catalog catalog(settings_of({.packs = {pack}, .isolated = true}));
  const CubinSupply supply(catalog);
  for (const int arch : {80, 89}) EXPECT_EQ(supply.find(kernel, arch), "packed");
  for (const int arch : {75, 90}) EXPECT_EQ(supply.find(kernel, arch), std::nullopt);
}

TEST(CubinSupply, StopsAtItsLimitOnPredictedKernelsThatNoPackHolds) {
  constexpr std::size_t limit = CubinSupply::max_predicted_kernels;
  const auto numbered = [](std::size_t i) { return kernel_source("common/entry.cuh", "k", i, 32); };
  const std::string pack = Pack::build({{CubinCache::key(kernel, 90), "packed"}});
  const Catalog catalog(settings_of({.packs = {pack}, .isolated = true}));
  CubinSupply supply(catalog);
  for (std::size_t i = 0; i < limit; ++i) supply.count_predicted(numbered(i), 90);
  EXPECT_THAT(refusal_of(ErrorCode::unsupported, [&] { supply.count_predicted(numbered(limit), 90); }),
              HasSubstr("the limit"));
  EXPECT_NO_THROW(supply.count_predicted(numbered(0), 90));
  EXPECT_NO_THROW(supply.count_predicted(kernel, 90));
}

TEST(Background, AProcessMayForkAndExitInTheMiddleOfACompile) {
  const auto fork_and_exit = [] {
    static std::atomic<int> started;
    const auto start_compile = [] {
      const int before = started;
      for (int i = 0; i < 3; ++i) run_in_background([] { ++started, compile(kernel, 90); });
      while (started == before) std::this_thread::yield();
    };
    start_compile();
    const pid_t child = fork();
    start_compile();
    int status = 7 << 8;
    if (child != 0) waitpid(child, &status, 0);
    std::exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(fork_and_exit(), testing::ExitedWithCode(7), "");
}

}  // namespace
}  // namespace shapetune::impl
