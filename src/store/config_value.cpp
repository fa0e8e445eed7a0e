// Takes the spellings that people use, and refuses those that could mean two things.
#include "store/config_value.h"

#include <fmt/core.h>

#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  return first == std::string_view::npos ? ""
                                         : text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

LineError wrong_type(const KeySpec& key, const YamlNode& node, std::string_view wanted,
                     std::string_view hint = "") {
  if (node.kind == YamlNode::Kind::null) {
    return {node.line, fmt::format("\"{}\" has no value; it takes {}", key.name, wanted)};
  }
  return {node.line, fmt::format("\"{}\" must be {}, not {}{}", key.name, wanted, describe(node), hint)};
}

// 16.000 is sixteen in some countries and sixteen thousand in others.
bool may_group_thousands(std::string_view text) {
  const std::size_t point = text.find('.');
  return point != std::string_view::npos && point + 4 == text.size() &&
         text.find_first_not_of("+-0123456789.") == std::string_view::npos &&
         point <= text.find_first_not_of("+-") + 3 && parse_real(text.substr(0, point)).value_or(0) != 0;
}

std::int64_t integer_value(const KeySpec& key, const YamlNode& node) {
  const std::string_view text = trimmed(node.text());
  const auto integer = parse_integer(text);
  if (integer && node.abuts_previous && text.size() == 3 && text.starts_with('0')) {
    throw LineError(node.line, fmt::format("\",{}\" in \"{}\" could be thousands or the next item; write "
                                           "1024 or 1_024, and a list as [1, 24]",
                                           text, key.name));
  }
  if (integer && !may_group_thousands(text)) return *integer;
  if (may_group_thousands(text) || text.find_first_of(", '") != std::string_view::npos) {
    throw wrong_type(key, node, "a whole number",
                     "; write thousands as 16384 or 16_384, and a list as [4, 8]");
  }
  const double real = parse_real(text).value_or(0);
  throw wrong_type(key, node,
                   real > 9e18 || real < -9e18 ? "a whole number that fits 64 bits" : "a whole number");
}

Integers integers_value(const KeySpec& key, const YamlNode& node) {
  if (node.kind != YamlNode::Kind::list) return {integer_value(key, node)};
  Integers integers;
  for (const YamlNode& item : node.items()) integers.push_back(integer_value(key, item));
  return integers;
}

}  // namespace

Value config_value(const KeySpec& key, const YamlNode& node) {
  const std::string_view text = trimmed(node.text());
  switch (key.kind) {
    case KeySpec::Kind::flag:
      if (const auto flag = parse_flag(text)) return *flag;
      throw wrong_type(key, node, "true or false");
    case KeySpec::Kind::integer: return integer_value(key, node);
    case KeySpec::Kind::integers: return integers_value(key, node);
    case KeySpec::Kind::real:
      if (const auto real = parse_real(text)) return *real;
      throw wrong_type(key, node, "a number",
                       text.find(',') == std::string_view::npos ? "" : "; write a decimal point, as in 0.5");
    case KeySpec::Kind::word:
      if (text.empty()) throw wrong_type(key, node, "a name");
      return lower_case(text);
    case KeySpec::Kind::text: break;
  }
  if (node.kind != YamlNode::Kind::scalar) throw wrong_type(key, node, "text");
  return std::string(node.text());
}

}  // namespace shapetune::impl
