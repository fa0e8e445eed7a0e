// Works round yaml-cpp's scanner, and puts its complaints in a user's words.
#include "store/yaml_source.h"

#include <fmt/core.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>

#include "core/take_until.h"

namespace shapetune::impl {
namespace {

constexpr std::size_t npos = std::string_view::npos;
// The scanner keeps about 200 bytes for each token of a bracketed value until it knows that it is not a key.
constexpr std::size_t max_pending_punctuation = 400'000;

/// What follows the indentation; empty for a comment.
std::string_view content_of(std::string_view line) {
  const std::size_t indent = line.find_first_not_of(" \t");
  return indent == npos || line[indent] == '#' ? std::string_view() : line.substr(indent);
}

bool is_punctuation(char c) { return std::string_view("[]{},:?&*!#\"'").find(c) != npos; }

}  // namespace

LimitError too_many_items(int line, std::size_t max_list_items) {
  return {line, fmt::format("the list goes past the limit of {} items; split the file", max_list_items)};
}

YamlSource::YamlSource(std::string_view bytes, std::size_t max_list_items) : text_(decode_text(bytes)) {
  screen_lines(max_list_items);
  mend_start();
  text_ += "\n...\n";  // yaml-cpp lets a quote run to the end of the text, but not past the end of a document
}

void YamlSource::screen_lines(std::size_t max_list_items) {
  struct List {
    std::size_t indent;
    std::size_t items;
  };
  std::vector<List> open;
  for (std::string_view rest = text_; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    ++line_count_;
    const std::string_view content = content_of(line);
    if (content.empty()) continue;
    const std::size_t indent = line.size() - content.size();
    if (line.find('\t') < indent) tab_indented_lines_.push_back(line_count_);
    const bool is_item = content == "-" || content.starts_with("- ");
    while (!open.empty() && open.back().indent >= indent + (is_item ? 1 : 0)) open.pop_back();
    if (!is_item) continue;
    if (open.empty() || open.back().indent < indent) open.push_back({indent, 0});
    if (++open.back().items > max_list_items) throw too_many_items(line_count_, max_list_items);
  }
}

void YamlSource::mend_start() {
  std::size_t marker = npos;
  std::string_view rest = text_;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_until(rest, '\n');
    const std::string_view content = content_of(line);
    const std::size_t at = line.data() - text_.data();
    if (content.empty()) continue;
    if (line.starts_with("%YAML")) {
      text_[at] = '#';  // yaml-cpp reads the version by the global locale
    } else if (marker == npos && line.starts_with("---") && content_of(line.substr(3)).empty()) {
      marker = at;
    } else {
      if (content.front() != '{' && content.front() != '[') break;
      // Behind a marker, JSON's outer bracket cannot begin a key, so the scanner need not hold the whole
      // file.
      if (marker != npos) text_[marker] = '#';
      text_.insert(at, "--- ");
      marked_line_ = number;
      break;
    }
  }
}

YamlSource::int_type YamlSource::underflow() {
  if (served_ == text_.size()) return traits_type::eof();
  const std::size_t size = std::min<std::size_t>(text_.size() - served_, 4096);
  char* const chunk = text_.data() + served_;
  for (const char c : std::string_view(chunk, size)) {
    if (c == '#' && at_line_start_) in_comment_line_ = true;
    // After a quote, what looked like a comment may have been the end of a string.
    if (c == '\n' || c == '"' || c == '\'') in_comment_line_ = false;
    const bool may_mark_document = at_line_start_ && (c == '-' || c == '.' || c == '%');
    if (!in_comment_line_ && (is_punctuation(c) || may_mark_document)) ++pending_punctuation_;
    at_line_start_ = c == '\n' || (at_line_start_ && c == ' ');
  }
  if (pending_punctuation_ > max_pending_punctuation) {
    throw LineError(
        progress_line_,
        fmt::format("a value from here on is nested too deeply, never closed, or past the limit of "
                    "{} brackets, commas and other marks",
                    max_pending_punctuation));
  }
  served_ += size;
  setg(chunk, chunk, chunk + size);
  return traits_type::to_int_type(*chunk);
}

void YamlSource::note_progress(int line) {
  progress_line_ = line;
  pending_punctuation_ = 0;
}

void YamlSource::refuse_tab_indent(int line) const {
  if (std::binary_search(tab_indented_lines_.begin(), tab_indented_lines_.end(), line)) {
    throw LineError(line, "the line is indented with a tab; YAML takes only spaces there");
  }
}

std::string_view YamlSource::text_of(int line) const {
  std::string_view rest = text_;
  for (int skipped = 1; skipped < line; ++skipped) take_until(rest, '\n');
  return take_until(rest, '\n');
}

int YamlSource::line_of_open_quote() const {
  std::string_view rest = text_;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view content = content_of(take_until(rest, '\n'));
    const auto is_odd = [&](char mark) { return std::count(content.begin(), content.end(), mark) % 2 == 1; };
    if (number >= progress_line_ && (is_odd('"') || is_odd('\''))) return number;
  }
  return progress_line_;
}

// The parser trips some way past the cause, so every line since the last node is a suspect.
void YamlSource::refuse_pasted_text(int last_line) const {
  std::string_view rest = text_;
  for (int number = 1; number <= last_line; ++number) {
    const std::string_view content = content_of(take_until(rest, '\n'));
    if (number < progress_line_) continue;
    if (content.starts_with("```"))
      throw LineError(number, "a Markdown code fence is not YAML; delete this line");
    if (content.starts_with("//") || content.starts_with("/*"))
      throw LineError(number, "a comment starts with #, in JSON too");
    if (content.find("\xC2\xA0") != npos) {
      throw LineError(number, "the line has a non-breaking space; replace it with a plain one");
    }
  }
}

void YamlSource::explain(int line, const std::string& complaint) const {
  namespace message = YAML::ErrorMsg;
  if (complaint == message::DOC_IN_SCALAR || complaint == message::EOF_IN_SCALAR) {
    throw LineError(line_of_open_quote(), "a quote is never closed");
  }
  if (complaint == message::END_OF_MAP_FLOW || complaint == message::END_OF_SEQ_FLOW) {
    throw LineError(progress_line_, fmt::format("a comma or a closing {} is missing",
                                                complaint == message::END_OF_MAP_FLOW ? '}' : ']'));
  }
  line = std::clamp(line, 1, std::max(line_count_, 1));
  refuse_tab_indent(line);
  refuse_pasted_text(line);
  const bool is_layout = complaint == message::END_OF_MAP || complaint == message::END_OF_SEQ ||
                         complaint == message::MAP_VALUE || complaint == message::BLOCK_ENTRY;
  throw LineError(
      line, fmt::format("not valid YAML: {}{}", is_utf8(complaint) ? complaint : "a bad escape",
                        is_layout ? "; check the indentation, colons and brackets here and just above" : ""));
}

}  // namespace shapetune::impl
