// Checks the kind of each YAML node, and names the key when it is wrong.
#include "ops/custom/file_values.h"

#include <fmt/core.h>

#include <algorithm>

#include "store/config_value.h"
#include "store/scalar_text.h"

namespace shapetune::impl::custom {
namespace {

bool is_name_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

std::string_view expression_text(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::scalar) return node.text();
  throw LineError(node.line, fmt::format("expected an expression, found {}; put quotes round one that holds "
                                         "a colon or starts with ! or ~",
                                         describe(node)));
}

Expression expression_at(std::string_view text, int line, const KernelFile& file, Scope scope) {
  const std::span<const std::string> names(file.names);
  return {text, scope == Scope::sizes ? names.first(file.size_count) : names, file.origin(line)};
}

}  // namespace

std::vector<std::string_view> identifiers_in(std::string_view entry) {
  std::vector<std::string_view> words;
  for (auto end = entry.begin(); end != entry.end();) {
    const auto begin = std::find_if(end, entry.end(), is_name_character);
    end = std::find_if_not(begin, entry.end(), is_name_character);
    if (begin != end && *begin > '9') words.emplace_back(begin, end);
  }
  return words;
}

void expect_map(const YamlNode& node, std::string_view what, std::initializer_list<std::string_view> keys) {
  if (node.kind != YamlNode::Kind::map)
    throw LineError(node.line, fmt::format("{} must be a map of keys, not {}", what, describe(node)));
  refuse_unknown_keys(node, keys);
}

const YamlNode* optional_key(const YamlNode& map, std::string_view key) {
  const YamlPair* pair = map.find(key);
  return pair == nullptr || pair->value.kind == YamlNode::Kind::null ? nullptr : &pair->value;
}

const YamlNode& required_key(const YamlNode& map, std::string_view key) {
  if (const YamlNode* value = optional_key(map, key)) return *value;
  const YamlPair* empty = map.find(key);
  throw LineError(empty ? empty->key.line : map.line,
                  fmt::format("\"{}\" {}", key, empty ? "has no value" : "is missing"));
}

std::span<const YamlNode> items_of(const YamlNode* node) {
  if (node == nullptr) return {};
  return node->kind == YamlNode::Kind::list ? node->items() : std::span(node, 1);
}

std::string read_text(const YamlNode& node, std::string_view key) {
  return std::get<std::string>(config_value({key, KeySpec::Kind::text}, node));
}

std::string read_name(const YamlNode& node, std::string_view key) {
  constexpr std::size_t longest = 64;
  std::string name = read_text(node, key);
  if (name.size() <= longest && identifiers_in(name) == std::vector<std::string_view>{name}) return name;
  throw LineError(node.line, fmt::format("{} in \"{}\" is no name: use up to {} letters, digits and "
                                         "underscores, and start with no digit",
                                         quote(name), key, longest));
}

Expression read_expression(const YamlNode& node, const KernelFile& file, Scope scope) {
  return expression_at(expression_text(node), node.line, file, scope);
}

std::vector<Expression> read_expressions(const YamlNode* list, const KernelFile& file, Scope scope) {
  std::vector<Expression> expressions;
  const std::span<const YamlNode> items = items_of(list);
  for (auto item = items.begin(); item != items.end();) {
    const int line = item->line;
    std::string text(expression_text(*item++));
    while (std::ranges::count(text, '(') > std::ranges::count(text, ')') && item != items.end() &&
           item->line == line) {
      (text += ", ") += expression_text(*item++);
    }
    expressions.push_back(expression_at(text, line, file, scope));
  }
  return expressions;
}

}  // namespace shapetune::impl::custom
