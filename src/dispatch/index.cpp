// Writes an index, and searches its lines in place.
#include "dispatch/index.h"

#include <algorithm>
#include <cstdlib>

namespace shapetune::impl {
namespace {

constexpr std::string_view predicted_mark = " predicted";  // follows the architecture

std::string_view before(std::string_view text, char separator) {
  return text.substr(0, text.find(separator));
}

}  // namespace

std::string Index::text_of(const Database& database, bool is_predicted) {
  std::string text = std::to_string(database.gpu.arch);
  if (is_predicted) text += predicted_mark;
  text += '\t' + std::string(before(database.gpu.name, '\n')) + '\n';
  for (const auto& [key, entry] : database.entries) {
    text += key;
    for (const Ranked& leader : entry.leaders) {
      // One that does not read back as itself is damaged, and might hold a tab or a line's end.
      const std::string choice = to_text(leader.choice);
      if (parse_choice(choice)) text += '\t' + choice;
    }
    text += "\t\n";
  }
  return text;
}

Index::Index(std::string text, std::string file) : text_(std::move(text)), file_(std::move(file)) {
  const std::string_view header = before(text_, '\n');
  arch_ = std::atoi(text_.c_str());
  is_predicted_ = before(header, '\t').ends_with(predicted_mark);
  gpu_name_ = header.substr(header.find('\t') + 1);
  entries_start_ = std::min(header.size() + 1, text_.size());
}

std::vector<Choice> Index::leaders(std::string_view key) const {
  for (std::string_view lines = entries(); !lines.empty();) {
    const std::size_t start = lines.size() < 2 ? 0 : lines.rfind('\n', lines.size() / 2 - 1) + 1;
    std::string_view line = before(lines.substr(start), '\n');
    const int order = key.compare(before(line, '\t'));
    if (order < 0) {
      lines = lines.substr(0, start);
    } else if (order > 0) {
      lines.remove_prefix(std::min(start + line.size() + 1, lines.size()));
    } else {
      std::vector<Choice> choices;
      for (std::size_t tab = 0; (tab = line.find('\t')) != std::string_view::npos;) {
        line.remove_prefix(tab + 1);
        if (auto choice = parse_choice(before(line, '\t'))) choices.push_back(std::move(*choice));
      }
      return choices;
    }
  }
  return {};
}

std::vector<std::string_view> Index::keys() const {
  std::vector<std::string_view> keys;
  for (std::string_view lines = entries(); !lines.empty();) {
    const std::string_view line = before(lines, '\n');
    keys.push_back(before(line, '\t'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
  return keys;
}

}  // namespace shapetune::impl
