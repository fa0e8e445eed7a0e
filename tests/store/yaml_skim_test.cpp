// The skim finds the tree that yaml-cpp does, or gives up: it must never make a sound file look too large.
#include <gtest/gtest.h>

#include <optional>

#include "store/yaml_tree.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

constexpr YamlRules rules{.max_list_items = 1000, .max_nodes = 10'000, .allows_aliases = true};

/// Whether both have the same kinds and sizes throughout, and each skimmed text starts the parsed one.
bool outlines(const YamlNode& skimmed, const YamlNode& parsed) {
  if (skimmed.kind != parsed.kind) return false;
  if (parsed.kind == YamlNode::Kind::scalar) return parsed.text().starts_with(skimmed.text());
  const auto alike = [](const YamlPair& x, const YamlPair& y) {
    return x.key.text() == y.key.text() && x.key.line == y.key.line && outlines(x.value, y.value);
  };
  return std::ranges::equal(skimmed.items(), parsed.items(), outlines) &&
         std::ranges::equal(skimmed.pairs(), parsed.pairs(), alike);
}

/// Nothing if either reading refuses the text.
std::optional<bool> readings_agree(const std::string& text) {
  try {
    return outlines(YamlTree(text, rules, YamlTree::Reading::skim).root(), YamlTree(text, rules).root());
  } catch (const LineError&) {
    return std::nullopt;
  }
}

const std::string samples[] = {
    "%YAML 1.2\n---\n# note\ndefaults: &d\n  dtype: f32  # note\n  none:\nshapes:\n"
    "  - {name: \"a, [b]\", m: [1, -2,], <<: *d, n: ~}\n  - op: line\n    width: &w 4\n  -\n    - - "
    "*w\n...\n",
    "shapes:\n- &first name: it's a:b c#d\n  'm':\n  - 1\n  -\n  n: !!str 2\n- &row\n  k: [\n    1,  # [\n   "
    " 2\n   ]\n",
    R"({"shapes":[{"op":"grid","m":[1,2],"name":"a\"]b"},{"name":'it''s ]', "e":{}, "f":[]}]})",
    "- map: |\n    [a,\n\n    - b: {\n  reduce: >-\n    x\n  name: one\n    two\n  finish: \"x\n    ] y\"\n- "
    "z\n",
};

TEST(YamlSkim, FollowsTheUsualForms) {
  for (const std::string& sample : samples) EXPECT_EQ(readings_agree(sample), true) << sample;
}

TEST(YamlSkimProperty, NeverFindsAnotherTreeThanTheParser) {
  std::mt19937 random(3);
  int compared = 0;
  for (int round = 0; round < 20'000; ++round) {
    const std::string text = mutated(samples[round % std::size(samples)], random);
    const std::optional<bool> agree = readings_agree(text);
    compared += agree ? 1 : 0;
    EXPECT_NE(agree, false) << text;
  }
  EXPECT_GT(compared, 2000);
}

}  // namespace
}  // namespace shapetune::impl
