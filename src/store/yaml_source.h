// The stream that yaml-cpp reads: a file's text, with workarounds for what the parser gets wrong.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

namespace shapetune::impl {

/// An error at a line of a file. Lines count from 1.
struct LineError : std::runtime_error {
  LineError(int at, const std::string& cause) : std::runtime_error(cause), line(at) {}
  int line;
};

/// yaml-cpp decodes UTF-16 and UTF-32. The workarounds here change only ASCII characters, and pass every
/// other code unit on as it is. The constructor and reading both throw LineError.
class YamlSource : public std::streambuf {
 public:
  struct Encoding {
    std::string_view bom;
    std::size_t unit_bytes;
    std::size_t low_byte;  // its offset in a code unit
  };

  explicit YamlSource(std::string_view bytes);

  /// One character for each code unit, with LF line ends. In UTF-16 and UTF-32, DEL stands for non-ASCII.
  std::string_view text() const { return text_; }

  /// To be called for each node that the parser reports.
  void note_node(int line);

  /// yaml-cpp takes some tabs for indentation, and then nests the line wrongly.
  void refuse_tab_indent(int line) const;
  /// Throws the LineError that best explains one of yaml-cpp's error messages.
  [[noreturn]] void explain(int line, const std::string& message) const;
  bool starts_document(int line) const;

 private:
  int_type underflow() override;
  void append_text(std::string_view bytes);
  void rewrite_start();
  void count_token(char c);

  Encoding encoding_;
  std::string text_;
  std::string non_ascii_units_;  // what the DELs in `text_` stand for
  std::string buffer_;
  std::size_t text_sent_ = 0;
  std::size_t non_ascii_sent_ = 0;

  int last_line_ = 1;
  std::vector<int> tab_indented_lines_;
  int added_marker_line_ = 0;
  int last_node_line_ = 1;
  std::size_t tokens_since_node_ = 0;
  bool at_line_start_ = true;
  bool in_comment_line_ = false;
};

}  // namespace shapetune::impl
