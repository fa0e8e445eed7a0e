// Works around yaml-cpp's scanner, and turns its error messages into ones that name the cause.
#include "store/yaml_source.h"

#include <fmt/core.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <charconv>

#include "core/take_until.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

using namespace std::string_view_literals;
using Encoding = YamlSource::Encoding;

constexpr std::size_t npos = std::string_view::npos;
constexpr char non_ascii = '\x7F';
// The scanner buffers the tokens of a bracketed value, about 200 bytes each, until it knows that the value is
// not a key. Without a limit, a few megabytes of brackets take gigabytes.
constexpr std::size_t max_buffered_tokens = 400'000;

std::string code_unit(char ascii, const Encoding& encoding) {
  std::string unit(encoding.unit_bytes, '\0');
  unit[encoding.low_byte] = ascii;
  return unit;
}

// As the YAML specification has it, a file starts with a byte order mark or an ASCII character.
Encoding encoding_of(std::string_view bytes) {
  for (const Encoding& wide :
       {Encoding{"\0\0\xFE\xFF"sv, 4, 3}, {"\xFF\xFE\0\0"sv, 4, 0}, {"\xFE\xFF", 2, 1}, {"\xFF\xFE", 2, 0}}) {
    const char first = bytes.size() < wide.unit_bytes ? '\0' : bytes[wide.low_byte];
    if (bytes.starts_with(wide.bom) || (first != '\0' && bytes.starts_with(code_unit(first, wide))))
      return wide;
  }
  return {"\xEF\xBB\xBF", 1, 0};
}

/// What follows the indentation; empty for a comment.
std::string_view content_of(std::string_view line) {
  const std::size_t indent = line.find_first_not_of(" \t");
  return indent == npos || line[indent] == '#' ? std::string_view() : line.substr(indent);
}

std::string_view from_line(std::string_view text, int line) {
  for (int skipped = 1; skipped < line; ++skipped) take_until(text, '\n');
  return text;
}

/// The value of the `\uXXXX` that starts `text`, or 0.
unsigned escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() >= 6 && text.starts_with("\\u"))
    std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
  return unit;
}

// JSON escapes an emoji as a surrogate pair, "\ud83d\ude00". yaml-cpp takes only "\U0001F600".
std::string join_surrogate_pairs(std::string_view text) {
  std::string joined;
  bool in_quotes = false;
  for (std::size_t step = 1; !text.empty(); text.remove_prefix(step)) {
    const bool is_escape = in_quotes && text.front() == '\\' && text.size() > 1;
    if (is_escape && escaped_unit(text) >> 10 == 0x36 && escaped_unit(text.substr(6)) >> 10 == 0x37) {
      const unsigned high = escaped_unit(text) & 0x3FF, low = escaped_unit(text.substr(6)) & 0x3FF;
      joined += fmt::format("\\U{:08X}", 0x10000 + (high << 10 | low));
      step = 12;
      continue;
    }
    if (text.front() == '\n') in_quotes = false;
    if (text.front() == '"')
      in_quotes = !in_quotes && (joined.empty() || " \t\n:,[{"sv.find(joined.back()) != npos);
    step = is_escape ? 2 : 1;
    joined += text.substr(0, step);
  }
  return joined;
}

}  // namespace

YamlSource::YamlSource(std::string_view bytes) : encoding_(encoding_of(bytes)) {
  while (bytes.starts_with(encoding_.bom)) bytes.remove_prefix(encoding_.bom.size());
  if (bytes.ends_with(code_unit('\x1A', encoding_))) bytes.remove_suffix(encoding_.unit_bytes);  // DOS's EOF
  append_text(bytes);
  if (text_.find("\\u") != npos) text_ = join_surrogate_pairs(text_);
  rewrite_start();
  text_ += "\n...\n";  // yaml-cpp accepts an unclosed quote at the end of a file, but not before `...`
}

// yaml-cpp does not take a lone CR for a line end, and stops or misreads at some control characters.
void YamlSource::append_text(std::string_view bytes) {
  const std::size_t size = encoding_.unit_bytes;
  text_.reserve(bytes.size() / size + 16);
  int line = 1;
  bool in_indent = true;
  for (char c = '\0'; bytes.size() >= size; bytes.remove_prefix(size)) {
    const bool follows_cr = c == '\r';
    c = bytes[encoding_.low_byte];
    if (size > 1 && ((c & 0x80) != 0 || c == non_ascii || !bytes.starts_with(code_unit(c, encoding_)))) {
      non_ascii_units_ += bytes.substr(0, size);
      c = non_ascii;
    }
    if (c == '\n' && follows_cr) continue;
    const bool ends_line = c == '\n' || c == '\r';
    if (static_cast<unsigned char>(c) < ' ' && c != '\t' && !ends_line) {
      throw LineError(line,
                      fmt::format("the control character 0x{:02x} cannot be part of a YAML file", int{c}));
    }
    if (c == '\t' && in_indent) tab_indented_lines_.push_back(line);
    in_indent = ends_line || (in_indent && c == ' ');
    last_line_ = ends_line ? line++ : line;
    text_ += ends_line ? '\n' : c;
  }
  if (!bytes.empty()) {
    throw LineError(line, fmt::format("the file starts as UTF-{} but ends within a character", 8 * size));
  }
}

void YamlSource::rewrite_start() {
  std::size_t marker = npos;
  std::string_view rest = text_;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_until(rest, '\n');
    const std::string_view content = content_of(line);
    const std::size_t at = line.data() - text_.data();
    if (content.empty()) continue;
    if (line.starts_with("%YAML")) {
      text_[at] = '#';  // yaml-cpp parses the version in the global locale
    } else if (marker == npos && line.starts_with("---") && content_of(line.substr(3)).empty()) {
      marker = at;
    } else {
      if (content.front() != '{' && content.front() != '[') return;
      // After `---` on the same line, JSON's outer bracket cannot start a key, so the file is not buffered.
      if (marker != npos) text_[marker] = '#';
      text_.insert(at, "--- ");
      added_marker_line_ = number;
      return;
    }
  }
}

YamlSource::int_type YamlSource::underflow() {
  if (text_sent_ == text_.size()) return traits_type::eof();
  const std::string_view chunk = std::string_view(text_).substr(text_sent_, 4096);
  buffer_ = text_sent_ == 0 ? encoding_.bom : "";
  text_sent_ += chunk.size();
  for (const char c : chunk) {
    count_token(c);
    if (encoding_.unit_bytes == 1) {
      buffer_ += c;
    } else if (c == non_ascii) {
      buffer_.append(non_ascii_units_, non_ascii_sent_, encoding_.unit_bytes);
      non_ascii_sent_ += encoding_.unit_bytes;
    } else {
      buffer_ += code_unit(c, encoding_);
    }
  }
  setg(buffer_.data(), buffer_.data(), buffer_.data() + buffer_.size());
  return traits_type::to_int_type(buffer_.front());
}

void YamlSource::count_token(char c) {
  if (c == '#' && at_line_start_) in_comment_line_ = true;
  // A quote may end a string of several lines, in which the `#` started no comment.
  if (c == '\n' || c == '"' || c == '\'') in_comment_line_ = false;
  const bool is_token = (at_line_start_ ? "[]{},:?&*!#\"'-.%"sv : "[]{},:?&*!#\"'"sv).find(c) != npos;
  at_line_start_ = c == '\n' || (at_line_start_ && c == ' ');
  if (in_comment_line_ || !is_token || ++tokens_since_node_ <= max_buffered_tokens) return;
  throw LineError(last_node_line_,
                  fmt::format("a value from here on is nested too deeply, never closed, or past the limit of "
                              "{} brackets, commas and other marks",
                              max_buffered_tokens));
}

void YamlSource::note_node(int line) {
  last_node_line_ = line;
  tokens_since_node_ = 0;
}

void YamlSource::refuse_tab_indent(int line) const {
  if (std::binary_search(tab_indented_lines_.begin(), tab_indented_lines_.end(), line)) {
    throw LineError(line, "the line is indented with a tab; YAML takes only spaces there");
  }
}

bool YamlSource::starts_document(int line) const {
  return line != added_marker_line_ && from_line(text_, line).starts_with("---");
}

void YamlSource::explain(int line, const std::string& message) const {
  using namespace YAML::ErrorMsg;
  if (message == END_OF_MAP_FLOW || message == END_OF_SEQ_FLOW) {
    throw LineError(last_node_line_, fmt::format("a comma or a closing {} is missing",
                                                 message == END_OF_MAP_FLOW ? '}' : ']'));
  }
  const bool is_unclosed_quote = message == DOC_IN_SCALAR || message == EOF_IN_SCALAR;
  line = std::clamp(line, 1, last_line_);
  if (!is_unclosed_quote) refuse_tab_indent(line);

  // The parser fails some way past the cause, which may be on any line since the last node.
  std::string_view rest = from_line(text_, last_node_line_);
  for (int number = last_node_line_; number <= line; ++number) {
    const std::string_view content = content_of(take_until(rest, '\n'));
    const auto is_odd = [&](char quote) { return std::ranges::count(content, quote) % 2 == 1; };
    if (is_unclosed_quote) {
      if (is_odd('"') || is_odd('\'')) throw LineError(number, "a quote is never closed");
    } else if (content.starts_with("```")) {
      throw LineError(number, "a Markdown code fence is not YAML; delete this line");
    } else if (content.starts_with("//") || content.starts_with("/*")) {
      throw LineError(number, "a comment starts with #, in JSON too");
    } else if (content.find("\xC2\xA0") != npos) {
      throw LineError(number, "the line has a non-breaking space; replace it with a plain one");
    }
  }
  if (is_unclosed_quote) throw LineError(last_node_line_, "a quote is never closed");
  const bool is_layout =
      message == END_OF_MAP || message == END_OF_SEQ || message == MAP_VALUE || message == BLOCK_ENTRY;
  throw LineError(
      line, fmt::format("not valid YAML: {}{}", is_utf8(message) ? message : "a bad escape",
                        is_layout ? "; check the indentation, colons and brackets here and just above" : ""));
}

}  // namespace shapetune::impl
