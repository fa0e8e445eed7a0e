// The Dispatcher inside a program of its own: what it loads, what it writes, and what it leaves alone.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.h"
#include "ops/registry.h"
#include "store/config.h"
#include "support/dispatcher_fixture.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

/// Not even root can write here.
const std::string read_only = "/proc/self/shapetune";

/// Has a database with one odd shape, whose winner is a kernel that nothing has compiled.
class Host : public DispatcherOnGpu {
 protected:
  void SetUp() override {
    DispatcherOnGpu::SetUp();
    if (!IsSkipped()) database = database_with(problem, winner = compiled_choice(problem));
  }

  /// Runs tests/api/host/program.cpp. Later variables override earlier ones.
  Finished run(const std::string& scene, Words variables = {},
               const Words& sizes = {"2000", "11", "7", "5"}) const {
    variables.insert(variables.begin(), {"SHAPETUNE_DB=" + database, "SHAPETUNE_CACHE=" + cache});
    Words command{build_path(program), scene};
    command.insert(command.end(), sizes.begin(), sizes.end());
    return run_program(command, variables);
  }

  /// What a run printed, which must have succeeded and have said nothing unasked.
  static std::string quiet_output(const Finished& finished) {
    EXPECT_EQ(finished.status, 0) << finished.output;
    EXPECT_EQ(finished.errors, "");
    return finished.output;
  }

  /// A variable under which these libraries cannot be used: one with none of their functions is found
  /// in their place.
  std::string without(const Words& libraries) const {
    fs::create_directory(folder / "lib");
    for (const std::string& stem : libraries) {
      fs::create_symlink(build_path("tests/libtest_profiler.so"),
                         folder / fmt::format("lib/lib{}.so.{}", stem, CUDART_VERSION / 1000));
    }
    const std::string before = environment("LD_LIBRARY_PATH").value_or("");
    return "LD_LIBRARY_PATH=" + (folder / "lib").string() + (before.empty() ? "" : ":" + before);
  }

  void write_pack(Words options = {}) const {
    options.insert(options.begin(), {build_path("bin/autotune"), "pack", "--db", database, "--out", pack});
    quiet_output(run_program(options));
  }

  auto runs_the_winner() const { return HasSubstr("runs " + to_text(winner) + ", the tuned winner"); }

  const Problem problem = problem_of({{"op", "gemm"}, {"batch", 2000}, {"m", 11}, {"n", 7}, {"k", 5}});
  const std::string cache = folder / "cache", pack = folder / "app.pack";
  Choice winner;
  std::string database, program = "tests/test_host";
};

TEST_F(Host, ATinyProductLoadsNeitherLibraryEvenWithAnEmptyCache) {
  EXPECT_THAT(quiet_output(run("plain", {}, {"1", "4", "4", "4"})), Not(HasSubstr("loaded lib")));
}

TEST_F(Host, GoesOnAfterTheDeviceIsReset) { quiet_output(run("reset")); }

TEST_F(Host, GoesOnInContextsThatComeAndGo) { quiet_output(run("contexts")); }

TEST_F(Host, ForgetsThatTheCardWasFull) { quiet_output(run("full")); }

TEST_F(Host, NamesTheForkWhenAChildCalls) { EXPECT_THAT(quiet_output(run("child")), HasSubstr("forked")); }

TEST_F(Host, ASecondStartNeedsNoCompilerAndNamesItsKernelToTheLogAndAProfiler) {
  EXPECT_THAT(quiet_output(run("plain")), AllOf(runs_the_winner(), HasSubstr("loaded libnvrtc")));
  const Finished second =
      run("plain",
          {"SHAPETUNE_LOG=1", "NVTX_INJECTION64_PATH=" + build_path("tests/libtest_profiler.so").string()});
  EXPECT_EQ(second.status, 0) << second.errors;
  EXPECT_THAT(second.errors, runs_the_winner());
  EXPECT_THAT(second.output, AllOf(HasSubstr("range " + to_text(winner)), Not(HasSubstr("loaded lib"))));
}

TEST_F(Host, CompilesWithNoHomeFolderOrOneThatItCannotWrite) {
  for (const std::string& home : {std::string(), read_only}) {
    EXPECT_THAT(
        quiet_output(run("plain", {"HOME=" + home, "XDG_DATA_HOME=", "XDG_CACHE_HOME=", "SHAPETUNE_CACHE="})),
        runs_the_winner());
  }
}

TEST_F(Host, StillGetsItsResultWithNeitherLibrary) {
  const Words bare{without({"nvrtc", "cublasLt"}), "HOME=" + read_only, "SHAPETUNE_CACHE=" + read_only};
  EXPECT_THAT(quiet_output(run("plain", bare)),
              AllOf(HasSubstr("runs prebuilt("), HasSubstr("passed over " + to_text(winner) + ": libnvrtc")));
  EXPECT_THAT(quiet_output(run("plain", bare, {"2000", "29", "31", "17"})), HasSubstr("runs prebuilt("));
}

TEST_F(Host, AnIsolatedDispatcherIgnoresTheEnvironmentAndWritesNothing) {
  const std::string record = folder / "shapes.yaml";
  EXPECT_THAT(quiet_output(run("isolated", {"SHAPETUNE_RECORD=" + record, "SHAPETUNE_ON_MISS=error",
                                            "SHAPETUNE_LOG=1", "XDG_CACHE_HOME=" + cache})),
              Not(HasSubstr(database)));
  EXPECT_FALSE(fs::exists(record));
  EXPECT_FALSE(fs::exists(cache));
}

TEST_F(Host, APackNeedsNeitherLibraryNorAWritableFolderAndOwnsUpToAPrediction) {
  const std::string config = folder / "shapes.yaml";
  replace_file(config, "shapes:\n  - {op: gemm, batch: 2000, m: [11, 13], n: 7, k: 5}\n");
  write_pack({"--config", config, "--no-vendor"});
  Words bare{without({"nvrtc", "cublasLt"}), "SHAPETUNE_DB=" + pack, "HOME=" + read_only,
             "SHAPETUNE_CACHE=" + read_only};
  const Words untuned{"2000", "13", "7", "5"};
  EXPECT_THAT(quiet_output(run("plain", bare, untuned)),
              AllOf(HasSubstr("when the pack " + pack + " was made"), Not(HasSubstr("passed over"))));

  bare.emplace_back("SHAPETUNE_ON_MISS=error");
  EXPECT_THAT(quiet_output(run("plain", bare)), AllOf(runs_the_winner(), Not(HasSubstr("passed over"))));
  EXPECT_THAT(run("plain", bare, untuned).errors, HasSubstr("on_miss is error"));
}

TEST_F(Host, AKernelThatIsDamagedInItsPackIsCompiledAgain) {
  write_pack();
  std::string bytes = read_file(pack).value();
  bytes.at(bytes.find("\x28\xb5\x2f\xfd") + 100) ^= 1;  // within the first Zstandard frame
  replace_file(pack, bytes);
  const Finished finished = run("plain", {"SHAPETUNE_DB=" + pack, "SHAPETUNE_LOG=1"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.errors, AllOf(HasSubstr(pack + " is damaged"), runs_the_winner()));
}

TEST_F(Host, StreamZeroIsThePerThreadStreamWhereTheProgramSaysSo) { quiet_output(run("capture")); }

TEST_F(Host, KeepsItsSignalHandlersAndItsLocaleChangesNothing) {
  const std::string record = folder / "shapes.yaml";
  EXPECT_THAT(quiet_output(run("handlers", {"SHAPETUNE_RECORD=" + record})),
              AllOf(HasSubstr(problem.key()), runs_the_winner(), HasSubstr("loaded libnvrtc")));
  EXPECT_EQ(read_config(record, registry()).at(0).problem, problem);
}

// These two go without cuBLAS, since loading it could take as long as the compile.
TEST_F(Host, MayEndWhileAKernelIsCompiledInTheBackground) {
  EXPECT_THAT(quiet_output(run("exit", {without({"cublasLt"})})), HasSubstr("being compiled"));
}

TEST_F(Host, MayEndOrForkDuringAPromotion) {
  program = "tests/test_host_legacy";
  const Finished finished = run("promotion", {"SHAPETUNE_LOG=1"}, {"2000", "29", "31", "17"});
  EXPECT_EQ(finished.status, 0) << finished.errors;
  EXPECT_THAT(finished.errors, HasSubstr("starts its promotion"));
}

TEST_F(Host, MayForkWhileAKernelIsCompiledInTheBackgroundAndStillSwitches) {
  // After the per-thread default stream, the driver crashes in any forked child that calls `exit`.
  program = "tests/test_host_legacy";
  EXPECT_THAT(quiet_output(run("fork", {without({"cublasLt"})})),
              AllOf(HasSubstr("being compiled"), runs_the_winner()));
}

}  // namespace
}  // namespace shapetune::impl
