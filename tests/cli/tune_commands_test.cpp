// The tool as a user runs it: its output, its exit statuses, and what signals leave behind.
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include "core/files.h"
#include "store/database_file.h"
#include "support/process.h"
#include "support/store_fixtures.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl {
namespace {

using namespace testing;
using Words = std::vector<std::string>;

class Autotune : public TunerTest {
 protected:
  Autotune() {
    replace_file(config,
                 "shapes:\n"
                 "  - {name: first, op: copy, width_bytes: 64, height: 1000, src_pitch: 256}\n"
                 "  - {name: second, op: copy, width_bytes: 64, height: 2000, src_pitch: 256}\n");
  }

  static Finished run(Words words, const Words& variables = {}) {
    words.insert(words.begin(), build_path("bin/autotune"));
    return run_program(words, variables);
  }

  Finished run_tune(const Words& more = {}, const Words& variables = {}) const {
    Words words{"--config", config, "--db", database};
    words.insert(words.end(), more.begin(), more.end());
    return run(words, variables);
  }

  static bool eventually(const std::function<bool()>& holds) {
    for (int i = 0; i < 6000 && !holds(); ++i) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return holds();
  }

  /// A zombie counts as gone: reaping an orphan is up to init.
  static bool is_gone(int process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return status.empty() || status.find(") Z ") != std::string::npos;
  }

  const std::string config = folder / "shapes.yaml";
};

TEST_F(Autotune, EndsWithATableAndTunesNothingTheSecondTime) {
  const Finished first = run_tune();
  EXPECT_EQ(first.status, 0) << first.errors;
  EXPECT_THAT(first.errors, MatchesRegex("\\[1/2\\] first: [^\n]*\n\\[2/2\\] second: [^\n]*\n"));
  EXPECT_THAT(first.output, ContainsRegex("speed-up +winner\nfirst +[0-9.]+ +[0-9.]+ +[0-9.]+x +[a-z]"));
  EXPECT_THAT(first.output, HasSubstr("2 tuned, 0 already stored, 0 skipped, 0 failed"));
  EXPECT_THAT(run_tune().output, HasSubstr("0 tuned, 2 already stored, 0 skipped, 0 failed; 0 candidates"));
}

TEST_F(Autotune, TunesIntoTheUsersFolderAndRefreshesItAfterAnUpgrade) {
  set_variable("XDG_DATA_HOME", folder / "data");
  database = folder / "data" / "shapetune";
  run({"--config", config});
  set_variable("FAKE_DRIVER", "2.0");
  EXPECT_THAT(run({"--config", config}).output, HasSubstr("stale: driver 1.0 -> 2.0"));
  EXPECT_THAT(run({"refresh", "--only", "sec*"}).output, HasSubstr("1 tuned"));
  EXPECT_THAT(run({"refresh"}).output, HasSubstr("1 tuned, 1 already stored"));
  EXPECT_THAT(stored().entries, SizeIs(2));
}

TEST_F(Autotune, TunesAUsersExpressionAndTakesItFromTheConfigToRefreshOrPackIt) {
  replace_file(config,
               "shapes:\n  - {op: pairwise, m: 64, n: 64, k: 8, metric: custom, map: \"(a - b) * a\"}\n");
  EXPECT_THAT(run_tune().output, HasSubstr("1 tuned"));
  const Finished refreshed = run({"refresh", "--db", database}, {"FAKE_DRIVER=2.0"});
  EXPECT_EQ(refreshed.status, 0);
  EXPECT_THAT(refreshed.errors, HasSubstr("give the config that has its expressions"));
  EXPECT_THAT(refreshed.output, Not(HasSubstr("1 tuned")));

  const std::string pack = folder / "app.pack";
  const Finished refused = run({"pack", "--db", database, "--out", pack});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("give the config that has its expressions"));
  EXPECT_THAT(run({"pack", "--db", database, "--out", pack, "--config", config}).output,
              ContainsRegex("1 shape, [1-9] kernels? compiled"));

  std::ofstream(config, std::ios::app) << "  - {op: copy, width_bytes: 64, height: 1000, src_pitch: 256}\n";
  const Finished renewed = run({"refresh", "--db", database, "--config", config}, {"FAKE_DRIVER=2.0"});
  EXPECT_THAT(renewed.output, HasSubstr("1 tuned, 0 already stored, 0 skipped, 0 failed")) << renewed.errors;
  ASSERT_THAT(stored().entries, SizeIs(1));
  EXPECT_EQ(stored().entries.begin()->second.provenance.driver, "2.0");
}

TEST_F(Autotune, ExitsWithOneIfAShapeFails) {
  script("too-big:height: 1000");
  const Finished finished = run_tune();
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("shapes.yaml:2: too big for the card"));
  EXPECT_THAT(stored().entries, SizeIs(1));
}

TEST_F(Autotune, ExitsWithTwoAndTheCauseForBadInput) {
  const std::pair<Words, std::string> cases[] = {
      {{"--serach", "guided"}, "unknown option --serach (did you mean \"search\"?)"},
      {{"--search", "deep"}, "guided or exhaustive"},
      {{"--budget", "soon"}, "a time above zero"},
      {{"--budget=-1"}, "a time above zero"},
      {{"--shape-budget", "nan"}, "a time above zero"},
      {{"--shard", "2/2"}, "I from 0 to N-1"},
      {{"--devices", "0,"}, "a list such as"},
      {{"--jobs", "0"}, "a number above zero"},
      {{"--only", "third"}, "no shape's name matches"},
      {{"--timings", ""}, "timings"},
      {{"--timings", folder / "absent" / "t.jsonl"}, "cannot write the timings"},
      {{"stray"}, "unexpected argument \"stray\""},
  };
  for (const auto& [words, cause] : cases) {
    const Finished finished = run_tune(words);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_THAT(finished.errors, HasSubstr(cause));
  }
  EXPECT_THAT(run({"refersh"}).errors, HasSubstr("did you mean \"refresh\"?"));
  EXPECT_THAT(run({"shapes.yaml"}).errors, HasSubstr("Usage: autotune --config FILE"));
  EXPECT_THAT(run({"check", config}).errors, HasSubstr("Usage: autotune check --config FILE"));
  EXPECT_THAT(run({"help", "show"}).output, StartsWith("Usage: autotune show"));
  EXPECT_THAT(run({"check"}).errors, HasSubstr("--config FILE is required"));
  EXPECT_EQ(run({}).status, 2);
  EXPECT_FALSE(exists(database));
}

TEST_F(Autotune, ExitsWithThreeWithoutAGpuButChecksTheConfigFirst) {
  const Words no_gpu{"SHAPETUNE_WORKER=", "CUDA_VISIBLE_DEVICES="};
  const Finished finished = run_tune({}, no_gpu);
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.errors, HasSubstr("no usable GPU"));
  EXPECT_FALSE(exists(database));

  replace_file(config, "shapes:\n  - {op: copy, width_bytes: -1, height: 1}\n");
  EXPECT_EQ(run_tune({}, no_gpu).status, 2);
}

TEST_F(Autotune, ChecksAConfigAndPrintsHelpWithNoWorker) {
  set_variable("SHAPETUNE_WORKER", folder / "absent");
  const Finished checked = run({"check", "--config", config});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.output, MatchesRegex("(\\{op: copy, [^\n]*\\}\n){2}"));
  EXPECT_EQ(checked.errors, "");
  EXPECT_THAT(run({"--help"}).output, AllOf(HasSubstr("merge"), HasSubstr("--budget TIME")));
  EXPECT_THAT(run({"merge", "--help"}).output, HasSubstr("--out PATH"));
  EXPECT_THAT(run({"--version"}).output, StartsWith("autotune (shapetune) "));
}

TEST_F(Autotune, AFullDiskEndsTheRunAndLeavesTheOldFileWhole) {
  run_tune({"--only", "first"});
  const std::filesystem::path file = database_file(database, "Fake A");
  const std::string before = read_file(file).value();
  set_variable("FAKE_LOG", "");
  const Finished finished = run_program(
      {"prlimit", "--fsize=400", build_path("bin/autotune"), "--config", config, "--db", database});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("File too large"));
  EXPECT_EQ(read_file(file), before);
  EXPECT_THAT(run_tune().output, HasSubstr("1 tuned, 1 already stored"));
}

TEST_F(Autotune, MergesAlikeInAnyOrderAndKeepsModelsApart) {
  const std::string a = folder / "a.yaml", b = folder / "b", other = folder / "other.yaml";
  run({"--config", config, "--db", a});
  run({"--config", config, "--db", b, "--only", "first", "--search", "exhaustive"});
  run({"--config", config, "--db", other}, {"FAKE_GPUS=Fake B"});

  EXPECT_EQ(run({"merge", a, b, other, "--out", database}).status, 0);
  EXPECT_EQ(run({"merge", other, b, a, "--out", folder / "reversed"}).status, 0);
  EXPECT_EQ(read_file(database / "fake_a.yaml").value(), read_file(folder / "reversed" / "fake_a.yaml"));
  for (const auto& [key, entry] : stored().entries) {
    EXPECT_EQ(entry.search, entry.name == "first" ? Search::exhaustive : Search::guided);
  }
  EXPECT_THAT(stored("Fake B").entries, SizeIs(2));

  EXPECT_EQ(run({"merge", a, other, "--out", folder / "mixed.yaml"}).status, 2);
  EXPECT_EQ(run({"merge", a, folder / "absent.yaml", "--out", folder / "mixed.yaml"}).status, 2);
  EXPECT_FALSE(exists(folder / "mixed.yaml"));
}

TEST_F(Autotune, MergeNamesEachEmptyInputAndRefusesIfThereIsNoOther) {
  const std::string empty = folder / "blank" / "empty.yaml", out = folder / "out.yaml";
  replace_file(empty, "");
  for (const std::string& input : {empty, (folder / "blank").string()}) {
    EXPECT_THAT(run({"merge", input, "--out", out}),
                FieldsAre(2, "", AllOf(HasSubstr(empty + " is empty"), HasSubstr("nothing to merge"))));
  }
  EXPECT_FALSE(std::filesystem::exists(out));

  run_tune();
  EXPECT_THAT(run({"merge", empty, database, "--out", out}),
              FieldsAre(0, HasSubstr("merged 2 entries"), "warning: " + empty + " is empty\n"));
}

class Interrupted : public Autotune, public WithParamInterface<int> {};

TEST_P(Interrupted, LosesOnlyTheShapeInHandAndLeavesNoWorker) {
  script("hang:height: 2000");
  const int tool = start_child([&] {
    setpgid(0, 0);
    std::signal(SIGINT, SIG_DFL);  // a shell ignores it for a job in the background
    dup2(fileno(std::fopen((folder / "output").c_str(), "w")), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    execl(build_path("bin/autotune").c_str(), "autotune", "--config", config.c_str(), "--db",
          database.c_str(), nullptr);
  });
  EXPECT_TRUE(eventually([&] { return subjects_of("open").size() == 2; }));
  kill(tool, GetParam());
  kill(-tool, GetParam());  // a terminal signals the group, and `timeout` both
  int status = 0;
  waitpid(tool, &status, 0);
  EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == GetParam());

  for (const Event& event : events()) ASSERT_TRUE(eventually([&] { return is_gone(event.process); }));
  const std::filesystem::path journal = journal_of(database_file(database, "Fake A"));
  EXPECT_EQ(exists(journal), GetParam() == SIGKILL);
  EXPECT_THAT(stored().entries, SizeIs(1));

  script("");
  EXPECT_THAT(run_tune().output, HasSubstr("1 tuned, 1 already stored"));
  EXPECT_FALSE(exists(journal));
}

INSTANTIATE_TEST_SUITE_P(By, Interrupted, Values(SIGINT, SIGTERM, SIGKILL));

}  // namespace
}  // namespace shapetune::impl
