// Kernel files, the configs that name them, and the values that they give for tuning.
#include "dispatch/staleness.h"
#include "ops/custom/npy.h"
#include "ops/custom/scale_files.h"
#include "store/database_file.h"
#include "store/recorder.h"
#include "support/tuned.h"

namespace shapetune::impl::custom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class KernelFileTest : public testing::Test, public ScaleFiles {};

TEST(KernelFileFormat, FormatOneIsReadAndHashedAsItWasAtFirst) {
  const Problem problem = operation()
                              .load(source_path("tests/ops/custom/samples/format_1.yaml"))
                              .parse({{"width", 100}, {"height", 40}, {"taps", 5}});
  EXPECT_EQ(problem.key(), R"({op: custom, kernel: "Blur2", height: 40, taps: 5, width: 100})");
  const std::vector<Operand> operands = problem.operation().operands(problem);
  ASSERT_EQ(operands.size(), 5);
  EXPECT_EQ(operands[1].extents, Dims({42, 102}));
  EXPECT_EQ(operands[1].dtype, f16);
  EXPECT_EQ(operands[2].fill.random.high, 39);
  EXPECT_EQ(operands[0].tolerance->absolute, 1e-5);
  EXPECT_EQ(problem.operation().work(problem).flops, 40'000);

  const Choice choice = parse_choice("setting(BLOCK_X=16 BLOCK_Y=8 CLAMP=0 TILE=2)").value();
  const Launch launch = recipe_of(problem, choice, typical_gpu(90)).launches.at(0);
  EXPECT_THAT(launch.kernel.symbols, ElementsAre("filters::blur<2, float>", "&weights"));
  EXPECT_THAT((std::array{launch.grid.x, launch.grid.y, launch.block.count()}), ElementsAre(4, 5, 128));
  EXPECT_EQ(launch.shared_bytes, 64);
  const Buffers buffers{problem.operation().scalars_for_timing(problem)};
  const auto addresses = launch.argument_addresses(buffers);
  EXPECT_EQ(*static_cast<int*>(addresses[4]), 100);
  EXPECT_EQ(*static_cast<std::int64_t*>(addresses[5]), 102);
  EXPECT_EQ(*static_cast<float*>(addresses[6]), 0.5);
  EXPECT_EQ(static_cast<float*>(addresses[7])[0], -1);
  EXPECT_EQ(static_cast<double*>(addresses[7])[1], 2.5);

  // If this changes, every user's entries go stale, and their defaults run.
  EXPECT_EQ(recipe_hashes(problem, {{choice}}, typical_gpu(90)), "a321d500");
}

TEST_F(KernelFileTest, AMistakeIsRefusedWithItsLine) {
  const std::string ten = ": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n";
  std::string twelve;
  for (char name = 'a'; name < 'a' + 12; ++name) twelve += std::string("  P") + name + ten;
  const std::pair<Edits::value_type, std::string> cases[] = {
      {{"format: 1", "format: 2"}, ":1: the format is \"2\""},
      {{"name: scale", "name: ../scale"}, ":2: \"../scale\" in \"name\" is no name"},
      {{"scale.cu", "absent.cu"}, ":3: the source"},
      {{"scale<TILE>", "scale<1>); void f("}, ":4: \"entry\" must be"},
      {{"sizes: [n]", "sizes: [n, Calls]"}, ":5: a size cannot be called Calls"},
      {{"sizes: [n]", "sizes: [n, N]"}, ":5: a size cannot be called N"},
      {{"  FLAW: [0]\n", "  FLAW: [0]\n" + twelve}, ":6: the parameters give 6e+12 settings"},
      {{"[32, 64]", "[32, 4294967296]"}, ":7: 4294967296 for BLOCK overflows"},
      {{"[1, 2, 4]", "[1, half]"}, ":8: \"TILE\" must be a whole number"},
      {{"FLAW: [0]", "n: [0]"}, ":9: n is named twice"},
      {{"BLOCK: 32,", "BLOCK: 48,"}, ":10: the default of BLOCK is 48"},
      {{", FLAW: 0}", "}"}, ":10: \"default\" has no value for FLAW"},
      {{"require:", "requires:"}, ":11: unknown key \"requires\" (did you mean \"require\"?)"},
      {{"<= 128", "<= 1 / 0"}, ":12: in \"BLOCK * TILE <= 1 / 0\": it divides by zero"},
      {{"BLOCK * TILE <=", "BLOCK * TILES <="}, "unknown name \"TILES\" (did you mean \"TILE\"?)"},
      {{", role: output", ""}, ":14: no array has the role output"},
      {{"role: output", "role: out"}, ":14: \"role\" must be"},
      {{"[n], role", "[n * TILE], role"}, ":14: in \"n * TILE\": unknown name"},
      {{"[n], role", "[n - 101], role"}, ":14: the extent n - 101 of out is -1"},
      {{"[n]}", "[n], fill: [1, 2, 3]}"}, ":15: \"fill\" must be"},
      {{"f32, shape: [n]}", "i8, shape: [n], fill: [0, 2 * n]}"},
       ":15: in would hold 200, which overflows i8"},
      {{"name: in,", "name: out,"}, ":15: there are two arguments named out"},
      {{"type: i32", "type: f32"}, ":16: n is a size"},
      {{"f32, value", "f33, value"}, ":17: unknown type \"f33\""},
      {{"f32, value", "i32, value"}, ":17: in \"0.5\""},
      {{"f32, value: 0.5", "bytes"}, ":17: \"size\" is missing"},
      {{"block: [BLOCK]", "block: [1, 1, 1, 1]"}, ":18: \"block\" must have 1 to 3"},
      {{"BLOCK * TILE)", "BLOCK * FLAW)"}, ":20: in \"ceil_div(n, BLOCK * FLAW)\": it divides by zero"},
      {{"ceil_div(n,", "ceil_div(n << 60,"}, "overflows 64 bits, with n = 100"},
      {adding("options: [-arch=sm_80]"), ":18: -arch cannot be an option"},
      {adding("tolerance: {relative: -1}"), ":18: \"relative\" must be"}};
  for (const auto& [edit, message] : cases) {
    write({edit});
    EXPECT_THAT([&] { problem(100); }, AllOf(IsRefusedWith(path + ':'), IsRefusedWith(message)))
        << edit.second;
  }
}

TEST_F(KernelFileTest, AConfigExpandsSizesAndFindsTheFileFromItsOwnFolder) {
  replace_file(folder / "inner/config.yaml",
               "defaults: {op: custom, kernel: ../scale.yaml, N: [10, 20]}\n"
               "shapes:\n  - {}\n  - {n: 7, align: 4, name: odd}\n");
  std::vector<std::string> lines;
  for (const Shape& each : read_config(folder / "inner/config.yaml", registry()))
    lines.push_back(each.name + ' ' + each.problem.key());
  EXPECT_THAT(lines, ElementsAre("scale[n=10] {op: custom, kernel: scale, n: 10}",
                                 "scale[n=20] {op: custom, kernel: scale, n: 20}",
                                 "odd {op: custom, kernel: scale, align: 4, n: 7}"));
}

TEST_F(KernelFileTest, AConfigsMistakesNameItsLine) {
  replace_file(folder / "twin.yaml", scale_description);
  const std::pair<std::string, std::string> cases[] = {
      {"- {op: custom, n: 1}", "c.yaml:1: the shape has no \"kernel\""},
      {"- {op: custom, kernal: scale.yaml, n: 1}",
       "c.yaml:1: unknown key \"kernal\" (did you mean \"kernel\"?)"},
      {"- {op: custom, kernel: absent.yaml}", "absent.yaml: there is no such kernel file"},
      {"- {op: custom, kernel: scale.yaml}", "c.yaml:1: the key \"n\" is missing"},
      {"- {op: custom, kernel: scale.yaml, n: 1, m: 1}", "c.yaml:1: unknown key \"m\""},
      {"- {op: custom, kernel: scale.yaml, n: -1}", "cannot be negative"},
      {"- {op: custom, kernel: scale.yaml, n: 3e9}", "n would hold 3000000000, which overflows i32"},
      {"defaults: {depth2: 1}\nshapes: [{op: custom, kernel: scale.yaml, n: 1}]", "c.yaml:1: unknown key"},
      {"- {op: custom, kernel: scale.yaml, n: 1}\n- {op: custom, kernel: twin.yaml, n: 1}",
       "both have the name"}};
  for (const auto& [text, message] : cases) {
    replace_file(folder / "c.yaml", text + '\n', Durability::process_crash);
    EXPECT_THAT([&] { read_config(folder / "c.yaml", registry()); }, IsRefusedWith(message)) << text;
  }
}

TEST_F(KernelFileTest, ADatabaseHoldsOnlyTheNameAndLoadsNoPath) {
  const std::string database =
      write_tuned(folder / "db.yaml", typical_gpu(90), {{problem(9), {setting(64, 2)}}});
  std::string text = read_file(database).value();
  EXPECT_THAT(text, Not(HasSubstr(folder.path())));

  // As a YAML tool may save it, and with a path where the name was.
  const std::string stored = "{op: custom, kernel: scale, n: 9}";
  replace_file(database,
               text.replace(text.find(stored), stored.size(), "{n: 9, kernel: " + path + ", op: custom}"));
  const Entry entry = load_database(database, registry())->entries.begin()->second;
  EXPECT_EQ(entry.leaders.at(0).choice, setting(64, 2));
  const Problem read = parse_problem(registry(), entry.problem);
  EXPECT_THAT(read.key(), testing::StartsWith("{op: custom, kernel: "));
  EXPECT_EQ(as_user_kernel(read.operation()), nullptr);
  EXPECT_THAT([&] { read.operation().prelude(read); }, IsRefusedWith("give a config"));
}

TEST_F(KernelFileTest, ARecordingAnywhereGivesTheShapeBack) {
  const TemporaryFolder elsewhere;
  const std::vector<std::pair<Problem, std::int64_t>> calls{{problem(9), 3}};
  for (int run = 0; run < 2; ++run) record_shapes(elsewhere / "seen.yaml", calls, registry());
  const Shape seen = read_config(elsewhere / "seen.yaml", registry()).at(0);
  EXPECT_EQ(&seen.problem.operation(), &calls[0].first.operation());
  EXPECT_EQ(seen.calls, 6);
}

TEST_F(KernelFileTest, TheHashFollowsIncludedFilesButNotTheFolderOrTheComments) {
  const auto hash = [](const ScaleFiles& files) {
    return recipe_hashes(files.problem(9), {{setting(64, 2)}}, typical_gpu(90));
  };
  const ScaleFiles other;
  for (const ScaleFiles* files : {static_cast<const ScaleFiles*>(this), &other}) {
    files->write({{"format", files == this ? "format" : "# a comment\nformat"}},
                 {{"template", "#include \"inner/a.h\"\ntemplate"}});
    replace_file(files->folder / "inner/a.h", "#pragma once\n # include \"../b.h\"\n");
    replace_file(files->folder / "b.h", "#include <inner/a.h>\n#define B 1\n");
  }
  EXPECT_EQ(hash(*this), hash(other));
  replace_file(folder / "b.h", "#include <inner/a.h>\n#define B 2\n");
  EXPECT_NE(hash(*this), hash(other));
}

TEST_F(KernelFileTest, ANpyFileMustHaveTheArraysTypeAndShape) {
  write({{"[n]}", "[n], fill: in.npy}"}});
  const auto contents = [&](std::int64_t n) {
    return problem(n).operation().operands(problem(n))[1].fill.contents();
  };
  const auto save = [&](const std::string& bytes) { replace_file(folder / "in.npy", bytes); };
  EXPECT_THAT([&] { contents(2); }, IsRefusedWith("in.npy: there is no such file"));
  const std::string by_numpy = std::string("\x93NUMPY\1\0\x76\0", 10) +
                               "{'descr': '<f4', 'fortran_order': False, 'shape': (2,), }" +
                               std::string(60, ' ') + '\n';
  save(by_numpy + "12345678");
  EXPECT_EQ(contents(2), "12345678");
  EXPECT_THAT([&] { contents(3); }, IsRefusedWith("must hold float32 of the shape (3,)"));
  save(by_numpy + "1234");
  EXPECT_THAT([&] { contents(2); }, IsRefusedWith("damaged"));
  save(npy_header(*value_type_named("i32"), {2}) + "12345678");
  EXPECT_THAT([&] { contents(2); }, IsRefusedWith("must hold float32"));
}

TEST_F(KernelFileTest, SaysWhatGoesUnchecked) {
  write({{"f32, shape: [n]}", "i32, shape: [n]}"}, {", value: 0.5", ""}});
  EXPECT_THAT(as_user_kernel(problem(9).operation())->caveats(problem(9)),
              ElementsAre(HasSubstr("only checked against its default"), HasSubstr(":15: in has no fill"),
                          HasSubstr(":17: gain has no value")));
}

}  // namespace
}  // namespace shapetune::impl::custom
