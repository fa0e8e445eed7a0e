// Turns a config's rows into Problems, knowing the operations only by their keys.
#include "store/config.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/files.h"
#include "core/names.h"
#include "store/config_value.h"
#include "store/scalar_text.h"
#include "store/yaml_tree.h"

namespace shapetune::impl {
namespace {

using Kind = YamlNode::Kind;

constexpr YamlRules config_rules{
    .max_list_items = max_config_shapes, .max_nodes = 4'000'000, .allows_aliases = true, .lowers_keys = true};
// Bounds a long text or list that defaults, aliases or expansion would repeat in every shape.
constexpr std::size_t max_expanded_bytes = std::size_t{32} << 20;
// yaml-cpp gets through this much of any text in a fraction of a second.
constexpr std::size_t max_unskimmed_bytes = 128 << 10;

constexpr KeySpec name_key{"name", KeySpec::Kind::text};
constexpr KeySpec op_key{"op", KeySpec::Kind::word};
constexpr KeySpec cache_key{"cache", KeySpec::Kind::word};
constexpr KeySpec calls_key{"calls", KeySpec::Kind::integer};

void refuse_unknown_keys(const YamlNode& map, std::span<const std::string_view> known) {
  for (const YamlPair& pair : map.pairs()) {
    if (std::find(known.begin(), known.end(), pair.key.text()) == known.end()) throw unknown_key(pair, known);
  }
}

std::vector<std::string_view> key_names(Operations operations) {
  std::vector<std::string_view> names{name_key.name, op_key.name, cache_key.name, calls_key.name};
  for (const Operation* operation : operations) {
    for (const KeySpec& key : operation->keys()) {
      if (std::find(names.begin(), names.end(), key.name) == names.end()) names.push_back(key.name);
    }
  }
  return names;
}

/// `[m=4,n=8]`, which a shell or a table takes as one word.
std::string bracketed(const Fields& fields) {
  std::string text;
  for (const Field& field : fields) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", field.key, to_text(field.value));
  }
  std::erase(text, ' ');
  return '[' + text + ']';
}

/// One item of `shapes`, seen through the defaults.
class Row {
 public:
  Row(const YamlNode& node, const YamlNode& defaults, Operations operations)
      : node_(node), defaults_(defaults) {
    if (node.kind != Kind::map) {
      throw LineError(node.line, fmt::format("a shape must be a map of keys, not {}", describe(node)));
    }
    const YamlPair* op = find(op_key);
    if (op == nullptr) {
      refuse_unknown_keys(node, key_names(operations));
      throw LineError(node.line, "the shape has no \"op\"");
    }
    try {
      operation_ = &find_operation(operations, std::get<std::string>(config_value(op_key, op->value)));
    } catch (const Error& error) {
      throw LineError(op->key.line, error.what());
    }
  }

  int line() const { return node_.line; }
  const Operation& operation() const { return *operation_; }

  /// Stops counting once past the limit.
  std::size_t shape_count() const {
    std::size_t count = 1;
    for (const KeySpec& key : operation_->keys()) {
      const YamlPair* pair = find(key);
      if (pair == nullptr || !expands(key, pair->value)) continue;
      if (pair->value.items().empty()) {
        throw LineError(pair->key.line,
                        fmt::format("\"{}\" is an empty list, which gives no shape", key.name));
      }
      count = std::min(count * pair->value.items().size(), max_config_shapes + 1);
    }
    return count;
  }

  /// What the values of one of its shapes take, on average.
  std::size_t bytes_per_shape() const {
    const YamlPair* name = find(name_key);
    std::size_t total = name == nullptr ? 0 : name->value.text().size();
    for (const KeySpec& key : operation_->keys()) {
      const YamlPair* pair = find(key);
      if (pair == nullptr) continue;
      std::size_t bytes = pair->value.text().size();
      for (const YamlNode& item : pair->value.items()) bytes += item.text().size() + 1;
      total += expands(key, pair->value) ? bytes / pair->value.items().size() : bytes;
    }
    return total;
  }

  /// Lists vary in the order of the operation's keys, the last fastest, however the row orders them.
  void expand(const std::string& file_name, std::vector<Shape>& shapes) const {
    const std::string origin = fmt::format("{}:{}", file_name, line());
    const auto name = std::get<std::string>(value_or(name_key, std::string()));
    const CacheState cache = cache_state();
    const std::int64_t calls = call_count();
    const std::size_t count = shape_count();
    for (std::size_t index = 0; index < count; ++index) {
      Fields fields;
      Fields varied;
      std::size_t period = count;
      for (const KeySpec& key : operation_->keys()) {
        const YamlPair* pair = find(key);
        if (pair == nullptr) continue;
        if (expands(key, pair->value)) {
          const auto items = pair->value.items();
          period /= items.size();
          varied.set(key.name, config_value(key, items[index / period % items.size()]));
          fields.set(key.name, *varied.find(key.name));
        } else {
          fields.set(key.name, config_value(key, pair->value));
        }
      }
      const std::string suffix = count > 1 ? bracketed(varied) : "";
      const Problem problem = parse(fields, suffix);
      shapes.push_back({name.empty() ? default_name(problem) : name + suffix, origin, problem, cache, calls});
    }
  }

 private:
  const YamlPair* find(std::string_view key) const {
    const YamlPair* own = node_.find(key);
    return own != nullptr ? own : defaults_.find(key);
  }
  const YamlPair* find(const KeySpec& key) const { return find(key.name); }

  int line_of(std::string_view key) const {
    const YamlPair* pair = find(key);
    return pair != nullptr ? pair->key.line : line();
  }

  Value value_or(const KeySpec& key, const Value& fallback) const {
    const YamlPair* pair = find(key);
    return pair != nullptr ? config_value(key, pair->value) : fallback;
  }

  CacheState cache_state() const {
    const auto word = std::get<std::string>(value_or(cache_key, std::string("cold")));
    if (word == "cold") return CacheState::cold;
    if (word == "warm") return CacheState::warm;
    throw LineError(line_of(cache_key.name),
                    fmt::format("\"cache\" must be cold or warm, not {}", quote(word)));
  }

  std::int64_t call_count() const {
    const auto calls = std::get<std::int64_t>(value_or(calls_key, std::int64_t{1}));
    if (calls < 0) throw LineError(line_of(calls_key.name), "\"calls\" may not be negative");
    return calls;
  }

  Problem parse(const Fields& fields, const std::string& combination) const {
    const auto refusal = [&](int at, const Error& error) {
      std::string where = combination.empty() ? "" : " with " + combination;
      if (at < line()) where += fmt::format(" on line {}", line());  // the value is a default or an anchor's
      return LineError(
          at, where.empty() ? error.what() : fmt::format("{} (in the shape{})", error.what(), where));
    };
    try {
      return operation_->parse(fields);
    } catch (const FieldError& error) {
      throw refusal(line_of(error.key()), error);
    } catch (const Error& error) {
      throw refusal(line(), error);
    }
  }

  const YamlNode& node_;
  const YamlNode& defaults_;
  const Operation* operation_ = nullptr;
};

struct Sections {
  YamlNode defaults;
  YamlNode shapes;
};

Sections sections_of(const YamlNode& root) {
  if (root.kind == Kind::list) return {{}, root};
  constexpr std::string_view known[] = {"defaults", "shapes"};
  Sections sections;
  for (const YamlPair& pair : root.pairs()) {
    const std::string_view key = pair.key.text();
    if (key == "defaults" || key == "shapes") {
      const Kind wanted = key == "shapes" ? Kind::list : Kind::map;
      if (pair.value.kind != wanted && pair.value.kind != Kind::null) {
        throw LineError(pair.key.line, fmt::format("\"{}\" must be {}, not {}", key,
                                                   describe({.kind = wanted}), describe(pair.value)));
      }
      (key == "shapes" ? sections.shapes : sections.defaults) = pair.value;
    } else if (!pair.value.holds_anchor || !suggestion(key, known).empty()) {
      throw unknown_key(pair, known);  // any other section is there only to hold anchors
    }
  }
  if (root.find("shapes") == nullptr) throw LineError(root.line, "a config needs a list under \"shapes:\"");
  return sections;
}

std::vector<Row> rows_of(const Sections& sections, Operations operations) {
  refuse_unknown_keys(sections.defaults, key_names(operations));
  std::map<const Operation*, std::vector<std::string_view>> keys;
  for (const Operation* const& operation : operations) keys[operation] = key_names({&operation, 1});
  std::vector<Row> rows;
  for (const YamlNode& node : sections.shapes.items()) {
    const Row& row = rows.emplace_back(node, sections.defaults, operations);
    refuse_unknown_keys(node, keys[&row.operation()]);
  }
  return rows;
}

// Every row is counted before any is expanded, so that a refusal costs no more than the reading.
std::size_t count_shapes(const std::vector<Row>& rows) {
  std::size_t shapes = 0;
  std::size_t bytes = 0;
  for (const Row& row : rows) {
    const std::size_t count = row.shape_count();
    if ((shapes += count) > max_config_shapes) {
      throw LimitError(row.line(),
                       fmt::format("the config expands past the limit of {} shapes", max_config_shapes));
    }
    if ((bytes += count * row.bytes_per_shape()) > max_expanded_bytes) {
      throw LimitError(row.line(), fmt::format("the config's values expand past the limit of {} MiB",
                                               max_expanded_bytes >> 20));
    }
  }
  return shapes;
}

void refuse_if_past_a_limit(std::string_view bytes, Operations operations) {
  try {
    const YamlTree outline(bytes, config_rules, YamlTree::Reading::skim);
    const Sections sections = sections_of(outline.root());
    count_shapes(rows_of(sections, operations));
  } catch (const LimitError&) {
    throw;
  } catch (const LineError&) {
    return;  // whether anything is wrong is for the parser to say
  }
}

void number_namesakes(std::vector<Shape>& shapes) {
  std::unordered_map<std::string, int> uses;
  uses.reserve(shapes.size());
  for (Shape& shape : shapes) {
    int& number = uses[shape.name];
    if (++number == 1) continue;
    while (!uses.emplace(fmt::format("{}#{}", shape.name, number), 1).second) ++number;
    shape.name += fmt::format("#{}", number);
  }
}

}  // namespace

std::string default_name(const Problem& problem) {
  Fields fields = problem.fields();
  fields.erase(op_key.name);
  return std::string(problem.operation().name()) + bracketed(fields);
}

std::vector<Shape> parse_config(std::string_view bytes, const std::string& file_name, Operations operations) {
  if (bytes.size() > max_config_bytes) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{}: the file is past the limit of {} MiB for a config", file_name,
                            max_config_bytes >> 20));
  }
  try {
    if (bytes.size() > max_unskimmed_bytes) refuse_if_past_a_limit(bytes, operations);
    const YamlTree tree(bytes, config_rules);
    const Sections sections = sections_of(tree.root());
    const std::vector<Row> rows = rows_of(sections, operations);
    std::vector<Shape> shapes;
    shapes.reserve(count_shapes(rows));
    for (const Row& row : rows) row.expand(file_name, shapes);
    number_namesakes(shapes);
    return shapes;
  } catch (const LineError& error) {
    throw Error(ErrorCode::invalid_argument, fmt::format("{}:{}: {}", file_name, error.line, error.what()));
  }
}

std::vector<Shape> read_config(const std::filesystem::path& path, Operations operations) {
  std::optional<std::string> bytes;
  try {
    bytes = read_file(path, max_config_bytes);
  } catch (const Error& error) {
    throw Error(ErrorCode::invalid_argument, error.what());
  }
  if (!bytes)
    throw Error(ErrorCode::invalid_argument, fmt::format("{}: there is no such file", path.string()));
  return parse_config(*bytes, path.string(), operations);
}

}  // namespace shapetune::impl
