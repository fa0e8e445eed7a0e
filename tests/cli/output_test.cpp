// Users' text stays text in everything that the tool prints.
#include "cli/output.h"

#include "cli/baseline.h"
#include "core/files.h"
#include "store/database_file.h"
#include "support/process.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl::cli {
namespace {

using namespace testing;
using Words = std::vector<std::string>;

// A line break, ESC, the C1 control CSI, and a right-to-left override with its terminator.
const std::string raw = "a\nb\x1B[2J\xC2\x9B\xE2\x80\xAEz\xE2\x80\xAC";
const std::string shown = R"(a\nb\x1B[2J\u009B\u202Ez\u202C)";
const std::string in_yaml = R"("a\nb\e[2J\u009B\u202Ez\u202C")";

TEST(Printable, SpellsOutEveryKindOfControl) {
  EXPECT_EQ(printable(raw), shown);
  EXPECT_EQ(printable(std::string("\0\t\r\x1F\x7F", 5)), R"(\x00\x09\x0D\x1F\x7F)");
  EXPECT_EQ(printable("\u0080\u0085\u009F\u2028\u2029"), R"(\u0080\u0085\u009F\u2028\u2029)");
  EXPECT_EQ(printable("\u061C\u200E\u200F\u202A\u202C\u2066\u2069"),
            R"(\u061C\u200E\u200F\u202A\u202C\u2066\u2069)");
  EXPECT_EQ(printable("\x9B \xC0\x9B caf\xE9"), R"(\x9B \xC0\x9B caf\xE9)");
}

TEST(Printable, LeavesOtherTextAlone) {
  const std::string text = "caf\u00E9\u00A0\u884C\u5217 \u05D0 \U0001F469\u200D\U0001F4BB \"C:\\x\" {} %s";
  EXPECT_EQ(printable(text), text);
  EXPECT_EQ(safe_format("{}\n{:<4}{}", text, "\n", 3), text + "\n\\n  3");
}

class Escaping : public TunerTest {
 protected:
  Escaping() {
    database = folder / raw;
    set_variable("FAKE_GPUS", "GPU " + raw);
    replace_file(config, "defaults: {op: copy, width_bytes: 64, src_pitch: 256}\nshapes:\n  - {name: " +
                             in_yaml + ", height: 1000}\n  - {name: twin, height: 1000}\n");
  }

  /// Both streams, which may hold nothing but lines of printable ASCII.
  static std::string run(Words words, int status = 0) {
    words.insert(words.begin(), build_path("bin/autotune"));
    const Finished finished = run_program(words, {"CUDA_VISIBLE_DEVICES="});
    std::string text = finished.output + finished.errors;
    EXPECT_EQ(finished.status, status) << text;
    EXPECT_THAT(text, AllOf(Each(AnyOf('\n', AllOf(Ge(' '), Le('~')))), Not(HasSubstr("a\nb"))));
    return text;
  }

  const std::string config = folder / (raw + ".yaml");
};

TEST_F(Escaping, CoversTheTableProgressAndWarningsOfTuning) {
  script("too-big:height: 1000");
  EXPECT_THAT(run({"--config", config, "--db", database}, 1),
              HasSubstr("FAILED: " + (folder / shown).string()));

  script("busy:device 0");
  const std::string text = run({"--config", config, "--db", database});
  EXPECT_THAT(
      text, AllOf(HasSubstr("warning: GPU 0 (GPU " + shown + ") is busy"), HasSubstr("[1/1] " + shown + ": "),
                  HasSubstr("\nGPU " + shown + "\n"), HasSubstr("the same problem as " + shown + "]")));
  EXPECT_THAT(text, HasSubstr("\nshape" + std::string(shown.size() - 5 + 10, ' ') + "us"));
  EXPECT_EQ(stored("GPU " + raw).entries.begin()->second.name, raw);
}

TEST_F(Escaping, CoversTheCommandsThatReadADatabase) {
  run({"--config", config, "--db", database});
  EXPECT_THAT(run({"show", "--db", database}), HasSubstr("== GPU " + shown + " (sm_90)\n" + shown + ": "));
  EXPECT_THAT(run({"merge", database, "--out", folder / (raw + "2")}), HasSubstr("for GPU " + shown));
  EXPECT_THAT(run({"report", "--db", database, "--out", folder / (raw + ".html")}),
              HasSubstr(shown + ".html: 1 entry"));
  EXPECT_THAT(run({"pack", "--db", database, "--out", folder / (raw + ".pack")}),
              HasSubstr("GPU " + shown + ": 1 shape"));
}

TEST_F(Escaping, CoversErrorMessages) {
  for (const Words& words : {Words{raw},
                             {"check", raw},
                             {"check", "--" + raw},
                             {"check", "--config", folder / (raw + "?")},
                             {"show", "--gpu", raw},
                             {"--config", config, "--budget", raw},
                             {"run", "--db", folder / (raw + "?"), "--", "true"}}) {
    EXPECT_THAT(run(words, 2), HasSubstr(shown));
  }
}

TEST_F(Escaping, CoversTheComparisonWithABaseline) {
  const std::string file = folder / (raw + ".json");
  replace_file(file, bench::to_json({{.name = raw, .timing = Timing{1, 0}, .kernel = raw}}));
  const std::string text = Baseline(file, {raw}).conclude({{.name = raw, .timing = Timing{2, 0}}}, file).text;
  EXPECT_THAT(text, AllOf(HasSubstr("SLOWER   " + shown + "  +100.0%"), HasSubstr("left as it was"),
                          Not(HasSubstr("\x1B"))));
}

}  // namespace
}  // namespace shapetune::impl::cli
