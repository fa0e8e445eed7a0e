// Expands a config's rows into Problems. It knows an operation only by its keys.
#include "store/config.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/files.h"
#include "core/names.h"
#include "core/user_kernel.h"
#include "store/config_value.h"
#include "store/scalar_text.h"
#include "store/yaml_tree.h"

namespace shapetune::impl {
namespace {

using Kind = YamlNode::Kind;

constexpr YamlOptions config_options{
    .max_items = max_config_shapes, .max_values = 4'000'000, .lowers_keys = true};
// Bounds a long text or list that defaults, aliases or expansion would repeat in every shape.
constexpr std::size_t max_expanded_bytes = std::size_t{32} << 20;

constexpr KeySpec name_key{"name", KeySpec::Kind::text};
constexpr KeySpec op_key{"op", KeySpec::Kind::word};
constexpr KeySpec cache_key{"cache", KeySpec::Kind::word};
constexpr KeySpec calls_key{"calls", KeySpec::Kind::integer};

std::vector<std::string_view> key_names(std::span<const Operation* const> operations) {
  std::vector<std::string_view> names{name_key.name, op_key.name, cache_key.name, calls_key.name};
  for (const Operation* operation : operations) {
    for (const KeySpec& key : operation->keys()) {
      if (std::find(names.begin(), names.end(), key.name) == names.end()) names.push_back(key.name);
    }
  }
  return names;
}

/// `[m=4,n=8]`, without spaces so that it is one word in a table.
std::string bracketed(const Fields& fields) {
  std::string text;
  for (const Field& field : fields) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ",", field.key, to_text(field.value));
  }
  std::erase(text, ' ');
  return '[' + text + ']';
}

/// Whether the value is a list that stands for one shape for each of its items.
bool expands(const KeySpec& key, const YamlNode& value) {
  return value.kind == Kind::list && key.kind != KeySpec::Kind::integers && key.kind != KeySpec::Kind::text;
}

/// The kernel files that a config names, each loaded once.
class KernelFiles {
 public:
  explicit KernelFiles(const std::string& config) : folder_(std::filesystem::path(config).parent_path()) {}

  /// A path in a config starts from the config's folder.
  std::filesystem::path path_of(const Value& value) const {
    return std::filesystem::absolute(folder_ / std::get<std::string>(value));
  }

  const UserKernel& load(const KernelLoader& loader, const Value& path) {
    const UserKernel*& kernel = by_path_[std::get<std::string>(path)];
    if (kernel == nullptr) kernel = &loader.load(folder_ / std::get<std::string>(path));
    const UserKernel* namesake = by_name_.try_emplace(kernel->kernel_name(), kernel).first->second;
    if (namesake == kernel) return *kernel;
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{} and {} both have the name {}, by which a database knows a kernel; rename one",
                            namesake->files().front().string(), kernel->files().front().string(),
                            kernel->kernel_name()));
  }

 private:
  std::filesystem::path folder_;
  std::map<std::string, const UserKernel*> by_path_, by_name_;
};

/// One item of `shapes`. The defaults supply the keys that it lacks.
class Row {
 public:
  Row(const YamlNode& node, const YamlNode& defaults, const Registry& operations, KernelFiles& kernels)
      : node_(node), defaults_(defaults), kernels_(kernels) {
    if (node.kind != Kind::map) {
      throw LineError(node.line, fmt::format("a shape must be a map of keys, not {}", describe(node)));
    }
    const YamlPair* op = find(op_key.name);
    if (op == nullptr) {
      refuse_unknown_keys(node, key_names(operations.all()));
      throw LineError(node.line, "the shape has no \"op\"");
    }
    try {
      operation_ = &operations.find(std::get<std::string>(config_value(op_key, op->value)));
    } catch (const Error& error) {
      throw LineError(op->key.line, error.what());
    }
    const KernelLoader* loader = as_kernel_loader(*operation_);
    if (loader == nullptr) return;
    const YamlPair* kernel = find(kernel_key.name);
    if (kernel == nullptr) {
      // The other keys may be the kernel's sizes, so only a near miss is refused.
      const std::span wanted(&kernel_key.name, 1);
      for (const YamlPair& pair : node.pairs()) {
        if (!suggestion(pair.key.text(), wanted).empty()) throw unknown_key(pair, wanted);
      }
      throw LineError(node.line, "the shape has no \"kernel\", the path of its kernel file");
    }
    try {
      operation_ = &kernels.load(*loader, config_value(kernel_key, kernel->value));
    } catch (const Error& error) {
      throw LineError(kernel->key.line, error.what());
    }
  }

  const Operation& operation() const { return *operation_; }

  /// Stops counting once past the limit.
  std::size_t shape_count() const {
    std::size_t count = 1;
    for (const KeySpec& key : operation_->keys()) {
      const YamlPair* pair = find(key.name);
      if (pair == nullptr || !expands(key, pair->value)) continue;
      if (pair->value.items().empty()) {
        throw LineError(pair->key.line,
                        fmt::format("\"{}\" is an empty list, which gives no shape", key.name));
      }
      count = std::min(count * pair->value.items().size(), max_config_shapes + 1);
    }
    return count;
  }

  /// Lists vary in the order of the operation's keys, the last fastest, however the row orders them.
  /// Adds the length of the values to `bytes`.
  void expand(const std::string& file_name, std::vector<Shape>& shapes, std::size_t& bytes) const {
    const std::string origin = fmt::format("{}:{}", file_name, node_.line);
    const auto name = std::get<std::string>(value_or(name_key, std::string()));
    const CacheState cache = cache_state();
    const std::int64_t calls = call_count();
    const std::size_t count = shape_count();
    for (std::size_t index = 0; index < count; ++index) {
      Fields fields;
      Fields varied;
      std::size_t period = count;
      for (const KeySpec& key : operation_->keys()) {
        const YamlPair* pair = find(key.name);
        if (pair == nullptr) continue;
        const bool varies = expands(key, pair->value);
        const auto values = varies ? pair->value.items() : std::span(&pair->value, 1);
        period /= values.size();
        const YamlNode& value = values[index / period % values.size()];
        fields.set(key.name, config_value(key, value));
        if (varies) varied.set(key.name, *fields.find(key.name));
        bytes += value.text().size();
        for (const YamlNode& item : value.items()) bytes += item.text().size() + 1;
      }
      if (const Value* inputs = fields.find(inputs_key.name); inputs && *inputs != Value(std::string()))
        fields.set(inputs_key.name, kernels_.path_of(*inputs).string());
      if ((bytes += name.size()) > max_expanded_bytes) {
        throw LineError(node_.line, fmt::format("the config's values expand past the limit of {} MiB",
                                                max_expanded_bytes >> 20));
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

  int line_of(std::string_view key) const {
    const YamlPair* pair = find(key);
    return pair != nullptr ? pair->key.line : node_.line;
  }

  Value value_or(const KeySpec& key, const Value& fallback) const {
    const YamlPair* pair = find(key.name);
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
      if (at < node_.line)
        where += fmt::format(" on line {}", node_.line);  // the value is a default or an anchor's
      return LineError(
          at, where.empty() ? error.what() : fmt::format("{} (in the shape{})", error.what(), where));
    };
    try {
      return operation_->parse(fields);
    } catch (const FieldError& error) {
      throw refusal(line_of(error.key()), error);
    } catch (const Error& error) {
      throw refusal(node_.line, error);
    }
  }

  const YamlNode& node_;
  const YamlNode& defaults_;
  const KernelFiles& kernels_;
  const Operation* operation_ = nullptr;
};

/// The value of `defaults` or `shapes`; a null if there is none.
YamlNode section(const YamlNode& root, std::string_view key, Kind kind) {
  const YamlPair* pair = root.find(key);
  if (pair == nullptr) return {};
  if (pair->value.kind == kind || pair->value.kind == Kind::null) return pair->value;
  throw LineError(pair->key.line, fmt::format("\"{}\" must be {}, not {}", key, describe({.kind = kind}),
                                              describe(pair->value)));
}

/// What is easily taken for a config.
void refuse_lookalike(const YamlNode& root) {
  if (root.find("op") != nullptr)
    throw LineError(root.line, "a config is a list of shapes, so this one needs a \"- \" before it");
  if (root.find("entries") != nullptr && root.find("gpu") != nullptr)
    throw LineError(root.line, "this is a database; give it to --db");
  if (root.find("entry") != nullptr && root.find("source") != nullptr) {
    throw LineError(
        root.line,
        "this is a kernel file; name it in a config, with its sizes: - {op: custom, kernel: FILE, ...}");
  }
}

std::vector<Shape> read_shapes(const YamlNode& root, const std::string& file_name,
                               const Registry& operations) {
  if (root.find("shapes") == nullptr) refuse_lookalike(root);
  constexpr std::string_view sections[] = {"defaults", "shapes"};
  for (const YamlPair& pair : root.pairs()) {
    if (std::ranges::count(sections, pair.key.text()) > 0) continue;
    // A section of any other name may hold anchors, unless the name looks like a typo.
    if (!pair.value.holds_anchor || !suggestion(pair.key.text(), sections).empty())
      throw unknown_key(pair, sections);
  }
  if (root.kind != Kind::list && root.find("shapes") == nullptr)
    throw LineError(root.line, "a config needs a list under \"shapes:\"");
  const YamlNode list = root.kind == Kind::list ? root : section(root, "shapes", Kind::list);
  const YamlNode defaults = section(root, "defaults", Kind::map);
  // A kernel's sizes are keys too, which are known only once its file is read.
  const auto names_kernel = [](const YamlNode& map) { return map.find(kernel_key.name) != nullptr; };
  std::vector<const Operation*> known = operations.all();
  if (!names_kernel(defaults) && std::ranges::none_of(list.items(), names_kernel))
    refuse_unknown_keys(defaults, key_names(known));

  // Every row is counted before any is expanded, so that a file with too many shapes is refused at once.
  std::map<const Operation*, std::vector<std::string_view>> keys;
  KernelFiles kernels(file_name);
  std::vector<Row> rows;
  std::size_t count = 0;
  for (const YamlNode& node : list.items()) {
    const Row& row = rows.emplace_back(node, defaults, operations, kernels);
    const auto [own, is_new] = keys.try_emplace(&row.operation());
    if (is_new) own->second = key_names({&known.emplace_back(&row.operation()), 1});
    refuse_unknown_keys(node, own->second);
    if ((count += row.shape_count()) > max_config_shapes)
      throw LineError(node.line,
                      fmt::format("the config expands past the limit of {} shapes", max_config_shapes));
  }
  refuse_unknown_keys(defaults, key_names(known));
  std::vector<Shape> shapes;
  shapes.reserve(count);
  std::size_t bytes = 0;
  for (const Row& row : rows) row.expand(file_name, shapes, bytes);
  return shapes;
}

void make_names_unique(std::vector<Shape>& shapes) {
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
  const std::string head = fields.string(kernel_key.name, problem.operation().name());
  fields.erase(kernel_key.name);
  return head + bracketed(fields);
}

std::vector<Shape> parse_config(std::string_view bytes, const std::string& file_name,
                                const Registry& operations) {
  if (bytes.size() > max_config_bytes) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{}: the file is past the limit of {} MiB for a config", file_name,
                            max_config_bytes >> 20));
  }
  return naming_file(file_name, ErrorCode::invalid_argument, [&] {
    std::vector<Shape> shapes = read_shapes(YamlTree(bytes, config_options).root(), file_name, operations);
    make_names_unique(shapes);
    return shapes;
  });
}

std::vector<Shape> read_config(const std::filesystem::path& path, const Registry& operations) {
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
