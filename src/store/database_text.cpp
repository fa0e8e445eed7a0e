// A whole database file, to and from YAML.
#include <fmt/core.h>

#include <algorithm>

#include "store/database_file.h"
#include "store/entry_text.h"
#include "store/merge.h"

namespace shapetune::impl {
namespace {

Database read_database(const YamlNode& root) {
  const auto section = [&](std::string_view key) -> const YamlNode& {
    if (const YamlPair* pair = root.find(key)) return pair->value;
    throw LineError(
        root.line, fmt::format("\"{}\" is missing: this is not a shapetune database, or a damaged one", key));
  };
  require_known_format(section("format"));
  Database database{.gpu = read_gpu(section("gpu"))};
  const YamlNode& entries = section("entries");
  if (entries.kind != YamlNode::Kind::list) {
    throw LineError(entries.line, fmt::format("\"entries\" must be a list, not {}", describe(entries)));
  }
  constexpr std::string_view known[] = {"format", "gpu", "entries"};
  for (const YamlPair& pair : root.pairs()) {
    if (std::count(std::begin(known), std::end(known), pair.key.text()) == 0) throw unknown_key(pair, known);
  }
  for (const YamlNode& node : entries.items()) {
    Entry entry = read_entry(node);
    // A merge in version control can leave one Problem twice.
    const auto [kept, is_first] = database.entries.try_emplace(to_text(entry.problem));
    if (is_first || supersedes(entry, kept->second)) kept->second = std::move(entry);
  }
  return database;
}

}  // namespace

Database parse_database(std::string_view bytes, const std::string& file_name) {
  try {
    return read_database(YamlTree(bytes, database_rules).root());
  } catch (const LineError& error) {
    throw Error(ErrorCode::file, fmt::format("{}:{}: {}", file_name, error.line, error.what()));
  }
}

std::string to_yaml(const Database& database) {
  std::string text = fmt::format(
      "# A shapetune database, written by autotune. Times are in microseconds; the first leader is the "
      "winner.\n"
      "format: {}\ngpu: {}\nentries:{}\n",
      database_format, gpu_line(database.gpu), database.entries.empty() ? " []" : "");
  for (const auto& [key, entry] : database.entries) text += entry_block(entry);
  return text;
}

}  // namespace shapetune::impl
