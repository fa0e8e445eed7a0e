// Configs as people write them, their mistakes, and the limits.
#include "store/config.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.h"
#include "ops/registry.h"
#include "store/fake_operations.h"
#include "store/scalar_text.h"
#include "support/paths.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<Shape> parse(std::string_view text) {
  return parse_config(text, "s.yaml", keys_only_operations());
}

std::string keys_of(std::string_view text) {
  std::string keys;
  for (const Shape& shape : parse(text)) keys += shape.problem.key();
  return keys;
}

std::vector<std::string> names_of(std::string_view text) {
  std::vector<std::string> names;
  for (const Shape& shape : parse(text)) names.push_back(shape.name);
  return names;
}

std::string config_error(std::string_view text) {
  return refusal_of(ErrorCode::invalid_argument, [&] { parse(text); });
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

template <class Unit>
std::string encoded(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
    }
  }
  return bytes;
}

TEST(Config, ReadsEveryKindOfKey) {
  const auto shapes = parse(
      "shapes:\n"
      "  - {op: line, width: 3}\n"
      "  - {name: Mine, op: grid, m: 4, dtype: F16, flip: yes, beta: 0.5, strides: [8, -1], formula: A + B,\n"
      "     cache: warm, calls: 7}\n");
  ASSERT_EQ(shapes.size(), 2U);
  EXPECT_EQ(shapes[0].name, "line[width=3]");
  EXPECT_EQ(shapes[0].cache, CacheState::cold);
  EXPECT_EQ(shapes[0].calls, 1);
  EXPECT_EQ(shapes[1].name, "Mine");
  EXPECT_EQ(shapes[1].origin, "s.yaml:3");
  EXPECT_EQ(shapes[1].problem.key(), "{op: grid, m: 4, dtype: f16, flip: true, beta: 0.5, strides: [8, -1]}");
  EXPECT_EQ(shapes[1].problem.config_fields().string("formula"), "A + B");
  EXPECT_EQ(shapes[1].cache, CacheState::warm);
  EXPECT_EQ(shapes[1].calls, 7);
}

TEST(Config, ManyWaysOfWritingGiveOneProblem) {
  const GermanLocale locale;
  for (const std::string_view text : {
           "shapes:\n  - {op: grid, m: 1000, beta: 0.125}\n",
           "shapes:\n- beta: 0.125\n  m: 1000\n  op: grid",
           "\xEF\xBB\xBFshapes:\r\n  - op: grid\r\n    m: 1000 \r\n    beta: .125\r\n\x1A",
           "shapes:\r  - op: grid\r    m: 1e3\r    beta: 125e-3\r",
           "%YAML 1.2\n---\n# Ma\xDF\nshapes: # it's here\n\t\n  - {op: grid, m: 1_000, beta: 0.125}\n...\n",
           "---\nSHAPES:\n  - {Op: GRID, M: '1000', BETA: \"0.125\"}\n---\n",
           "defaults: {op: grid, m: 5, beta: 0.125, width: 9}\nshapes: [{m: 1000}]",
           "shapes: [{}]\ndefaults: {op: grid, m: [1000], beta: 0.125}",
           "base: &b {op: grid, M: 5}\nshapes:\n  - {m: 1000, <<: *b, beta: 0.125}",
           "parts: [&a {op: grid, m: &m 1000}, &b {m: 2, beta: 0.125}]\nshapes:\n  - <<: [*a, *b]",
           "---\n{\n\t\"shapes\": [\n\t\t{\"op\":\"grid\", \"m\":1000, \"beta\":0.125}\n\t]\n}\n",
           "base: &b {op: grid, m: 5}\nshapes:\n  - !!merge <<: *b\n    m: 1000\n    beta: 0.125",
           "base: &b {op: grid}\nshapes: [{!!merge \"<<\": [*b], m: !!int '1000', beta: !!float '0.125'}]",
           "- {op: !!str grid, m: !!int 1000,\tbeta: 0.125,}",
       }) {
    EXPECT_EQ(keys_of(text), "{op: grid, m: 1000, beta: 0.125}") << text;
  }
}

TEST(Config, ReadsUtf16AndUtf32) {
  const std::u16string_view utf16 = u"\uFEFF- {name: größe😀, op: line, width: 1}\r\n";
  const std::u32string_view utf32 = U"\uFEFF- {name: größe😀, op: line, width: 1}\r\n";
  for (const bool big_endian : {false, true}) {
    for (const std::size_t skipped : {0, 1}) {
      EXPECT_THAT(names_of(encoded(utf16.substr(skipped), big_endian)), ElementsAre("größe😀"));
      EXPECT_THAT(names_of(encoded(utf32.substr(skipped), big_endian)), ElementsAre("größe😀"));
    }
  }
  EXPECT_THAT(config_error(encoded(utf16, false) + "x"), StartsWith("s.yaml:2: the file starts as UTF-16"));
}

// 0x0D, 0x0A, 0x1A, 0x22 and 0x7F are bytes of these characters in UTF-16 and UTF-32.
TEST(Config, EveryEncodingTakesEveryLineEndAndJsonsEscapes) {
  const GermanLocale locale;
#define SAMPLE(prefix) \
  prefix##"\uFEFF\uFEFF%YAML 1.2\r---\r# \u0D0A\r\n[{op: line, width: 1,\n" \
          "name: \"\u010D\u0D00\u221A\x7F\u7F00 \\ud83d\\ude00\"}]\r\x1A"
  for (const std::string& bytes :
       {std::string(SAMPLE()), encoded<char16_t>(SAMPLE(u), false), encoded<char16_t>(SAMPLE(u), true),
        encoded<char32_t>(SAMPLE(U), false), encoded<char32_t>(SAMPLE(U), true)}) {
    EXPECT_THAT(names_of(bytes), ElementsAre("\u010D\u0D00\u221A\x7F\u7F00 😀"));
    EXPECT_EQ(parse(bytes).at(0).origin, "s.yaml:4");
  }
#undef SAMPLE
  EXPECT_EQ(config_error(encoded<char16_t>(u"- op: line\r  name: \"open\r", true)),
            "s.yaml:2: a quote is never closed");
}

TEST(Config, ReadsEscapesAsJsonAndPyYamlWriteThem) {
  const std::pair<std::string, std::string> cases[] = {
      {R"("a\ud83d\ude00\uD834\uDD1E\udbff\udfffz")", "a😀\U0001D11E\U0010FFFFz"},
      {R"("\"\\\ud83d\ude00\/\u00e9")", "\"\\😀/é"},
      {"\"a\\\n    \\ud83d\\ude00\"", "a😀"},
      {R"("é\_\N\U0001F600")", "é\u00a0\u0085😀"},
      {R"("\\ud83d\\ude00\\N")", R"(\ud83d\ude00\N)"},
      {R"('\ud83d\ude00 "\N"')", R"(\ud83d\ude00 "\N")"},
      {R"(5" \ud83d\ude00)", R"(5" \ud83d\ude00)"}};
  for (const auto& [written, name] : cases)
    EXPECT_THAT(names_of("# \"\n- op: line\n  width: 1\n  name: " + written), ElementsAre(name)) << written;
  EXPECT_THAT(names_of(R"({"shapes":[{"name":"\ud83d\ude00","op":"line","width":1}]})"), ElementsAre("😀"));
  for (const std::string half : {R"("\ud83d")", R"("\ude00\ud83d")", R"("\ud83d\u0041")"})
    EXPECT_THAT(config_error("- op: line\n  name: " + half),
                StartsWith("s.yaml:2: not valid YAML: invalid unicode"));
}

TEST(Config, SpellsWholeNumbersExactly) {
  const std::pair<std::string_view, std::int64_t> good[] = {{"010", 10},
                                                            {"08", 8},
                                                            {"16_384", 16384},
                                                            {"1e6", 1000000},
                                                            {"1E+06", 1000000},
                                                            {"1.5e3", 1500},
                                                            {"4.0", 4},
                                                            {"+4", 4},
                                                            {"-4", -4},
                                                            {"0x1F", 31},
                                                            {"0o10", 8},
                                                            {"100e-2", 1},
                                                            {"0.0", 0},
                                                            {"9007199254740993.0", 9007199254740993},
                                                            {"-9223372036854775808", INT64_MIN}};
  for (const auto& [text, value] : good) EXPECT_EQ(parse_integer(text), value) << text;
  for (const char* text : {"",
                           "-",
                           ".",
                           "e3",
                           "1e",
                           "4.5",
                           "1e-1",
                           "1e19",
                           "9223372036854775808",
                           "4k",
                           "1__0",
                           "_1",
                           "--4",
                           "0x",
                           "1.2.3",
                           "inf",
                           "1e999999999999",
                           "nan",
                           "--0",
                           "1e-999999",
                           "9007199254740993.5"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
}

TEST(Config, ListsExpandToEveryCombinationWithUniqueNames) {
  EXPECT_THAT(names_of("- {name: x, op: grid, dtype: [f16, F32], n: 3, m: [4, 8], strides: [1, 2]}\n"
                       "- {name: y#2, op: line, width: 1}\n"
                       "- {name: y, op: line, width: [2]}\n"
                       "- {name: y, op: line, width: 3}\n"
                       "- {op: line, width: [5, 6, 5]}\n"),
              ElementsAre("x[m=4,dtype=f16]", "x[m=4,dtype=f32]", "x[m=8,dtype=f16]", "x[m=8,dtype=f32]",
                          "y#2", "y", "y#3", "line[width=5]", "line[width=6]", "line[width=5]#2"));
  EXPECT_EQ(keys_of("defaults: {m: [1, 2]}\nshapes: [{op: grid, n: 7}, {op: line, width: 3}]"),
            "{op: grid, m: 1, n: 7}{op: grid, m: 2, n: 7}{op: line, width: 3}");
  EXPECT_EQ(keys_of("- {op: line, width: [8,128, 010]}"),
            "{op: line, width: 8}{op: line, width: 128}{op: line, width: 10}");
  EXPECT_EQ(keys_of("shapes: []"), "");
}

TEST(Config, MistakesGetTheLineAndTheCause) {
  struct Case {
    std::string_view text;
    int line;
    std::string_view cause;
  };
  const Case cases[] = {
      {"- op: grid\n  m: 4\n  btach: 2", 3, R"(unknown key "btach" (did you mean "batch"?))"},
      {"- {op: line, width: 4, dtype: f32}", 1, "the keys are name, op, cache, calls, width"},
      {"defaults:\n  dtpye: f32\nshapes: []", 2, R"(did you mean "dtype"?)"},
      {"defualts: &d {m: 1}\nshapes: []", 1, R"(did you mean "defaults"?)"},
      {"\nshape: []", 2, R"(did you mean "shapes"?)"},
      {"- op: grid\n  m: 4\n  M: 8", 3, R"(duplicate key "m" (first on line 2))"},
      {"shapes: []\nshapes: []", 2, "duplicate key"},
      {"shapes: []\n---\nshapes: []", 2, "a second document starts here"},
      {"{shapes: []} junk", 1, "stray text"},
      {"{shapes: []},", 1, "stray text"},
      {",", 1, "stray text"},
      {"shapes:\n\t- {op: line, width: 1}", 2, "indented with a tab"},
      {"shapes:\n  - op: line\n\twidth: 1", 3, "indented with a tab"},
      {"shapes:\n  - op: line\n  \twidth: 1", 3, "indented with a tab"},
      {"shapes:\n  - op: line\n    \twidth: 1", 3, "indented with a tab"},
      {"shapes: []\ndefaults:\n\tm: 1", 3, "indented with a tab"},
      {"shapes:\n\u00a0\u00a0- op: line\n\u00a0\u00a0\u00a0\u00a0width: 1", 2, "non-breaking space"},
      {"- op: line\n  width: 1\n  name: \"open\n\n", 3, "quote is never closed"},
      {"- {op: line, width: 1\n- {op: line, width: 2}\n", 1, "closing } is missing"},
      {"- op: line\n   width: 1", 2, "check the indentation"},
      {"- &a [*a]", 1, "a value that contains it"},
      {"- op: line\n  width: *w", 2, "anchor is not defined"},
      {"op: line\nwidth: 1", 1, R"(needs a "- " before it)"},
      {"format: 1\ngpu: {name: X}\nentries: []", 1, "this is a database; give it to --db"},
      {"format: 1\nsource: scale.cu\nentry: scale", 1, "this is a kernel file; name it in a config"},
      {"- {op: line, '<<': {width: 1}}", 1, "unknown key \"<<\""},
      {"- {op: line, width: 1, name: \"a\x85\"}", 1, "save the file as UTF-8"},
      {"- {op: line, width: 1, name: \xED\xA0\x80}", 1, "save the file as UTF-8"},
      {"- {op: line, width: 1, name: \xC0\xAF}", 1, "save the file as UTF-8"},
      {"- <<: 4", 1, "<< takes a map"},
      {"- op: line\n  width: !include w", 2, "unknown tag"},
      {"- {op: line, width: 1, name: Gr\xF6\xDF}", 1, "save the file as UTF-8"},
      {"\n- {op: line\x04, width: 1}", 2, "control character 0x04"},
      {R"({"op": "line", "name": "\q"})", 1, "not valid YAML: unknown escape"},
      {"", 1, "needs a list under \"shapes:\""},
      {"shapes: {op: grid}", 1, "must be a list, not a map"},
      {"- grid", 1, "a shape must be a map"},
      {"\n- {m: 4}", 2, "has no \"op\""},
      {"- m: 4\n  op: gird", 2, "gird"},
      {"- op: grid\n  m:\n\n  n: 4", 2, "\"m\" has no value"},
      {"- op: grid\n  m: 4.5", 2, R"("m" must be a whole number, not "4.5")"},
      {"- op: grid\n  m: 1e30", 2, "fits 64 bits"},
      {"- op: grid\n  m: 16.000", 2, "write thousands as"},
      {"- op: grid\n  m: 16,384", 2, "write thousands as"},
      {"- {op: grid, m: 16,384}", 1, "a comma ends a value"},
      {"- {op: grid, m: [512, 1,024]}", 1, "could be thousands"},
      {"- name:\u00a0x\n  op: line", 1, "non-breaking space"},
      {"```yaml\nshapes: []\n```", 1, "code fence"},
      {"shapes: []\n```", 2, "code fence"},
      {"// note\n{\"shapes\": []}", 1, "a comment starts with #"},
      {"- {op: grid, m:4}", 1, "a colon needs a space"},
      {"- op: grid\n  m: 1\n  beta: 0,5", 3, "decimal point"},
      {"- {op: grid, m: 1, beta: nan}", 1, "must be a number"},
      {"- {op: grid, m: 1, flip: maybe}", 1, "true or false"},
      {"- {op: grid, m: 1, cache: hot}", 1, "cold or warm"},
      {"- {op: grid, m: 1, calls: -1}", 1, "may not be negative"},
      {"- {op: grid, m: [[1]]}", 1, "not a list"},
      {"- {op: grid, m: []}", 1, "empty list"},
      {"- op: grid\n  n: 1\n  m: [1, -4]", 3, "(in the shape with [m=-4])"},
      {"defaults:\n  m: -4\nshapes:\n  - op: grid", 2, "(in the shape on line 4)"},
      {"\n- op: grid\n  n: 1", 2, "\"m\""},
      {"\n- op: grid\n  m: 13", 2, "13 is unlucky"},
  };
  for (const Case& mistake : cases) {
    const std::string message = config_error(mistake.text);
    EXPECT_THAT(message, StartsWith(fmt::format("s.yaml:{}: ", mistake.line))) << mistake.text;
    EXPECT_THAT(message, HasSubstr(mistake.cause)) << mistake.text;
  }
}

TEST(Config, AnotherNameForTheOutputGetsTheOutputsKeyAsItsHint) {
  const auto expect_hint = [](std::string_view op, const std::string& typed, const std::string& meant) {
    const std::string row = fmt::format("- {{op: {}, {}: 1}}", op, typed);
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { parse_config(row, "s.yaml", registry()); }),
                HasSubstr(fmt::format("unknown key \"{}\" (did you mean \"{}\"?)", typed, meant)));
  };
  for (const std::string property : {"align", "layout", "memory", "strides"}) {
    expect_hint("gemm", property + "_out", property + "_c");
    expect_hint("pairwise", property + "_c", property + "_out");
  }
  expect_hint("gemm", "stride_out", "stride_c");
  expect_hint("gemm", "trans_output", "trans_c");
  expect_hint("pairwise", "stride_c", "strides_out");
  expect_hint("pairwise", "algin_a", "align_a");
  expect_hint("pairwise", "b_is_c", "b_is_a");
}

TEST(Config, RefusesBinaryTextThatIsNotBase64) {
  EXPECT_THAT(names_of("- {op: line, width: 1, name: !!binary b2s=}"), ElementsAre("ok"));
  EXPECT_THAT(config_error("- {op: line, width: 1, name: !!binary caf\xC3\xA9}"), HasSubstr("is not base64"));
}

TEST(Config, RefusesWhatIsPastALimit) {
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 12; ++i)
    laughs += fmt::format("a{0}: &a{0} [{1}]\n", i, repeated(fmt::format("*a{},", i - 1), 10));
  const std::string hundred = "[" + repeated("1,", 100) + "]";
  const std::string hundreds = "op: grid, m: " + hundred + ", n: " + hundred;

  EXPECT_THAT(config_error(laughs), HasSubstr("limit of 4000000 values"));
  EXPECT_THAT(config_error(std::string(max_config_bytes + 1, '#')), HasSubstr("limit of 16 MiB"));
  EXPECT_THAT(config_error("shapes: " + repeated("[", 600) + repeated("]", 600)),
              HasSubstr("limit of 32 levels"));
  EXPECT_THAT(config_error(repeated("- ", 600)), HasSubstr("limit of 32 levels"));
  EXPECT_THAT(config_error("- " + repeated("{a: ", 1'000'000)), HasSubstr("nested too deeply"));
  EXPECT_THAT(config_error("? " + repeated("{a: ", 1'000'000)), HasSubstr("nested too deeply"));
  EXPECT_THAT(config_error("- [\n" + repeated("...\n", 500'000)), HasSubstr("never closed"));
  EXPECT_THAT(config_error(repeated("- op: line\n  width: 1\n", 100'001)),
              StartsWith("s.yaml:200001: the list goes past"));
  EXPECT_THAT(config_error("[" + repeated("1,", 100'001) + "]"), HasSubstr("limit of 100000 items"));
  EXPECT_EQ(config_error(repeated("- {" + hundreds + "}\n", 10) + "- {op: line, width: 1}"),
            "s.yaml:11: the config expands past the limit of 100000 shapes");
  EXPECT_THAT(config_error("- {" + hundreds + ", name: " + std::string(10'000, 'x') + "}"),
              HasSubstr("limit of 32 MiB"));
}

TEST(Config, RefusesALargeFileThatIsPastALimit) {
  const std::string hundred = "[" + repeated("1, ", 100) + "]", row = R"({"op":"line","width":1})";
  const std::string block = "defaults:\n  n: &n " + hundred + "\nshapes:\n- " + row + "\n" +
                            repeated("- op: line  # note\n  width: 1\n", 10'000);
  const std::string json = "{\"shapes\": [" + row + repeated(',' + row, 99'999);
  EXPECT_THAT(config_error(json + ",{}]}"), HasSubstr("limit of 100000 items"));
  EXPECT_EQ(config_error(block + repeated("- {op: grid, m: *n}\n", 9)),
            "s.yaml:20013: the config expands past the limit of 100000 shapes");
  EXPECT_EQ(config_error(block + "- " + repeated("[", 31) + repeated("]", 31)),
            "s.yaml:20005: lists and maps are nested past the limit of 32 levels");
  EXPECT_THAT(config_error(block + "more: [" + repeated("*n, ", 40'000) + "]"),
              HasSubstr("limit of 4000000 values"));
  EXPECT_THAT(config_error(block + "more:\n" + repeated("- [" + repeated("&a 1, ", 1000) + "]\n", 100)),
              HasSubstr("limit of 100000 anchors"));
  EXPECT_THAT(config_error(block + "- {op: grid, m: *n, name: " + std::string(10'000, 'x') + "}"),
              HasSubstr("limit of 32 MiB"));
}

TEST(Config, ALargeFileMayUseExplicitKeysAndEscapes) {
  const std::string rows = repeated("- {op: line, width: 1}\n", 10'000);
  for (const char* row : {"- ? op\n  : line\n  width: 2\n", "- {op: \"l\\x69ne\", width: 2}\n"})
    EXPECT_EQ(parse(row + rows).size(), 10'001U) << row;
}

TEST(Config, TakesAHundredThousandPlainRows) {
  EXPECT_EQ(parse(repeated("- {op: line, width: 1}\n", 100'000)).size(), max_config_shapes);
}

TEST(Config, TakesWhatIsJustWithinTheLimits) {
  const std::string hundred = "[" + repeated("1,", 100) + "]";
  EXPECT_EQ(parse(repeated("- {op: grid, m: " + hundred + ", n: " + hundred + "}\n", 10)).size(),
            max_config_shapes);
  EXPECT_EQ(parse(repeated("  # - {op: line, width: 1}\n", 100'000) + "- {op: line, width: 1}").size(), 1U);
  const std::string row = R"({"op": "grid", "m": 1, "n": 1, "dtype": "f32"},)";
  EXPECT_EQ(parse("{\"shapes\": [" + repeated(row, 20'000) + "]}").size(), 20'000U);
}

TEST(Config, NamesAFileThatCannotBeRead) {
  const TemporaryFolder folder;
  for (const std::filesystem::path& path : {folder / "none.yaml", folder.path()}) {
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { read_config(path, keys_only_operations()); }),
                HasSubstr(path.string()));
  }
  replace_file(folder / "s.yaml", "\n- {op: line, width: 2}");
  EXPECT_EQ(read_config(folder / "s.yaml", keys_only_operations()).at(0).origin,
            (folder / "s.yaml:2").string());
}

TEST(ConfigProperty, ARowReadsTheSameHoweverItIsDressed) {
  std::mt19937 random(1);
  const auto pick = [&](std::initializer_list<std::string> options) {
    return options.begin()[random() % options.size()];
  };
  for (int round = 0; round < 500; ++round) {
    const auto m = 14 + random() % 5000;
    const std::string digits = std::to_string(m);
    const std::string end = pick({"\n", "\r\n", " # note\n", "  \n\n"});
    std::vector<std::string> pairs{
        pick({"op: ", "OP:  ", "\"op\": "}) + pick({"grid", "Grid", "'grid'"}),
        pick({"m: ", "M : "}) +
            pick({digits + "000", digits + "_000", digits + "e3", "\"0" + digits + "000\"",
                  fmt::format("{:#x}", m * 1000), "[" + digits + "000.0]"}),
        "flip: " + pick({"true", "YES", "On", "1", "y"})};
    std::shuffle(pairs.begin(), pairs.end(), random);
    const std::string text =
        pick({"", "\xEF\xBB\xBF", "---" + end}) +
        pick({fmt::format("shapes:{3}  - {{{0}, {1}, {2}}}", pairs[0], pairs[1], pairs[2], end),
              fmt::format("shapes:{3}- {0}{3}  {1}{3}  {2}", pairs[0], pairs[1], pairs[2], end),
              fmt::format("defaults:{3} {0}{3}x: &x{3} {1}{3}shapes: [{{<<: *x, {2}}}]", pairs[0], pairs[1],
                          pairs[2], end)}) +
        pick({"", end});
    ASSERT_EQ(keys_of(text), fmt::format("{{op: grid, m: {}000, flip: true}}", m)) << text;
  }
}

TEST(ConfigProperty, DamageIsReadOrRefusedWithALine) {
  const std::string sound =
      "defaults: &d\n  dtype: f32\nshapes:\n  - {name: \"a\", op: grid, m: [1, 2], <<: *d}\n  - op: line\n   "
      " width: 4\n";
  std::mt19937 random(2);
  for (int round = 0; round < 3000; ++round) {
    const std::string text = mutated(sound, random);
    const std::string message = config_error(text);
    ASSERT_THAT(message, testing::AnyOf("(accepted)", testing::ContainsRegex("^s.yaml:[1-9][0-9]*: ")))
        << text;
  }
}

}  // namespace
}  // namespace shapetune::impl
