// The tool's commands that need no GPU, on a user's kernel.
#include "ops/custom/scale_files.h"
#include "support/process.h"

namespace shapetune::impl::custom {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CommandsOnAUsersKernel : public testing::Test, public ScaleFiles {
 protected:
  static Finished autotune(std::vector<std::string> arguments, int status = 0) {
    arguments.insert(arguments.begin(), build_path("bin/autotune"));
    Finished finished = run_program(arguments, {"CUDA_VISIBLE_DEVICES="});
    EXPECT_EQ(finished.status, status) << finished.errors;
    return finished;
  }

  const std::string database = tuned(typical_gpu(89), {{800, setting(32, 4)}});
  const std::string winner = "setting(BLOCK=32 FLAW=0 TILE=4)";
};

TEST_F(CommandsOnAUsersKernel, CheckCompilesTheDefaultAndSaysWhatGoesUnchecked) {
  const Finished checked = autotune({"check", "--config", config("n: [8, 9]")});
  EXPECT_EQ(checked.output, "{op: custom, kernel: scale, n: 8}\n{op: custom, kernel: scale, n: 9}\n");
  EXPECT_THAT(checked.errors,
              AllOf(HasSubstr("only checked against its default"), HasSubstr("5 settings are valid")));
  write({}, {{"in[i]", "inn[i]"}});
  EXPECT_THAT(autotune({"check", "--config", config("n: 8")}, 2).errors, HasSubstr(source + "(10): error"));
  write({{"[n]}", "[n], fill: absent.npy}"}});
  EXPECT_THAT(autotune({"check", "--config", config("n: 8")}, 2).errors,
              HasSubstr("absent.npy: there is no such"));
  write({{"ceil_div(n, BLOCK * TILE)", "n / (TILE - 1)"}});
  EXPECT_THAT(autotune({"check", "--config", config("n: 8")}, 2).errors, HasSubstr(path + ":20"));
}

TEST_F(CommandsOnAUsersKernel, ShowSaysWhatRunsWithAndWithoutTheKernelFile) {
  const auto shown = [&] {
    return autotune({"show", "--config", config("n: [800, 801]"), "--db", database}).output;
  };
  EXPECT_THAT(shown(), AllOf(HasSubstr("800]: " + winner), HasSubstr("801]: default"),
                             Not(HasSubstr("kernel sources"))));
  EXPECT_THAT(autotune({"show", "--db", database}).output,
              AllOf(HasSubstr(winner), Not(HasSubstr("kernel sources"))));
  write({}, {{"gain * in[i]", "in[i] * gain"}});
  EXPECT_THAT(shown(), AllOf(HasSubstr("800]: default"), HasSubstr("the kernel has changed")));
}

TEST_F(CommandsOnAUsersKernel, MergeAndReportNeedNoKernelFile) {
  std::filesystem::remove(path);
  autotune({"merge", database, "--out", folder / "merged.yaml"});
  EXPECT_THAT(read_file(folder / "merged.yaml").value(),
              AllOf(HasSubstr("kernel: scale, n: 800"), HasSubstr("TILE")));
  autotune({"report", "--db", database, "--out", folder / "report.html"});
  EXPECT_THAT(read_file(folder / "report.html").value(),
              AllOf(HasSubstr(winner), Not(HasSubstr("\"unreadable\":")), Not(HasSubstr("\"invalid\":"))));
}

TEST_F(CommandsOnAUsersKernel, ReportCountsNoGainOnceTheKernelIsEdited) {
  const auto reported = [&] {
    autotune({"report", "--config", config("n: 800"), "--db", database, "--out", folder / "report.html"});
    return read_file(folder / "report.html").value();
  };
  EXPECT_TRUE(reported().find("\"runsWinner\":true") != std::string::npos);
  write({}, {{"gain * in[i]", "in[i] * gain"}});
  EXPECT_TRUE(reported().find("\"runsWinner\":false") != std::string::npos);
}

TEST_F(CommandsOnAUsersKernel, PackNeedsTheKernelFileAndListsWhatItRead) {
  const std::string pack = folder / "a b.pack";
  EXPECT_THAT(autotune({"pack", "--db", database, "--out", pack}, 1).errors, HasSubstr("give a config"));
  autotune(
      {"pack", "--db", database, "--config", config("n: 800"), "--out", pack, "--depfile", folder / "rule"});
  EXPECT_EQ(read_file(folder / "rule"),
            (folder / "a\\ b.pack: \\\n  ").string() + source + " \\\n  " + path + "\n");
  EXPECT_THAT(read_file(pack).value(), Not(HasSubstr("no such statement")));
}

}  // namespace
}  // namespace shapetune::impl::custom
