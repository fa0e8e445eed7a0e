// Rewrites a recording under its lock, with the new calls added.
#include "store/recorder.h"

#include <fmt/core.h>
#include <yaml-cpp/node/impl.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/node/parse.h>

#include <algorithm>
#include <map>

#include "core/files.h"
#include "store/config.h"
#include "store/scalar_text.h"
#include "store/yaml_source.h"

namespace shapetune::impl {
namespace {

constexpr std::string_view signature = "# Shapes recorded by shapetune";

bool is_recording(std::string_view bytes) {
  try {
    return YamlSource(bytes).text().starts_with(signature);
  } catch (const LineError&) {
    return false;
  }
}

// A name or a `cache` that the user added is kept.
std::string row_text(const Shape& shape) {
  Fields row;
  if (shape.name != default_name(shape.problem)) row.set("name", shape.name);
  for (const Field& field : shape.problem.config_fields()) row.set(field.key, field.value);
  if (shape.cache == CacheState::warm) row.set("cache", std::string("warm"));
  row.set("calls", shape.calls);
  return fmt::format("  - {}\n", yaml_map(row));
}

// The busiest come first, so that a tuning run with a budget spends it on them.
std::string recording_text(const std::map<std::string, Shape>& by_key) {
  std::vector<const Shape*> shapes;
  shapes.reserve(by_key.size());
  for (const auto& [key, shape] : by_key) shapes.push_back(&shape);
  std::stable_sort(shapes.begin(), shapes.end(),
                   [](const Shape* x, const Shape* y) { return x->calls > y->calls; });
  shapes.resize(std::min(shapes.size(), max_config_shapes));

  std::string text = fmt::format(
      "{}. Each recorded run rewrites this file, for as long as this line is its first.\nshapes:\n",
      signature);
  for (const Shape* shape : shapes) {
    const std::string row = row_text(*shape);
    if (text.size() + row.size() > max_config_bytes) break;
    text += row;
  }
  return text;
}

}  // namespace

void record_shapes(const std::filesystem::path& path, std::span<const std::pair<Problem, std::int64_t>> calls,
                   const Registry& operations) {
  if (calls.empty()) return;
  const FileLock file(link_target(path));
  const std::string bytes = file.read(0, max_config_bytes + 1);
  if (!bytes.empty() && !is_recording(bytes)) {
    throw Error(ErrorCode::file,
                fmt::format("{}: the file is not a recording, so it is left as it is; record to another",
                            path.string()));
  }

  std::map<std::string, Shape> by_key;
  const auto add = [&](const Shape& shape) {
    const auto [kept, is_first] = by_key.try_emplace(shape.problem.key(), shape);
    if (!is_first) kept->second.calls += std::min(shape.calls, INT64_MAX - kept->second.calls);
  };
  if (!bytes.empty()) {
    for (const Shape& shape : parse_config(bytes, path.string(), operations)) add(shape);
  }
  for (const auto& [problem, count] : calls) {
    add({.name = default_name(problem), .problem = problem, .calls = std::max<std::int64_t>(count, 0)});
  }
  replace_guarded_file(file.path(), recording_text(by_key));
}

std::string config_text(std::span<const Shape> shapes) {
  std::string text = shapes.empty() ? "shapes: []\n" : "shapes:\n";
  for (const Shape& shape : shapes) text += row_text(shape);
  return text;
}

void prepare_recording_at_exit() {
  // yaml-cpp makes a static pattern for each kind of token on first use, so this text has one of each.
  YAML::Load(R"(---
# comment
block:
  - &anchor {plain: [1, *anchor], ? "double \n": 'single', "json":!tag%20 x, uri: !<uri> y}
  - |-
    literal
? key
: value
...
)");
}

}  // namespace shapetune::impl
