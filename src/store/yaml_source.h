// The text that yaml-cpp is given, screened for what would mislead it or let it run away.
#pragma once

#include <cstddef>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "store/encoding.h"

namespace shapetune::impl {

/// The constructor and reading both throw LineError. Lines count from 1, as in the file.
class YamlSource : public std::streambuf {
 public:
  /// Refuses a block list of more than `max_list_items` at once, where parsing up to it would take seconds.
  YamlSource(std::string_view bytes, std::size_t max_list_items);

  std::string_view text() const { return text_; }

  /// The parser has reported a node, so it is not hoarding what it read.
  void note_progress(int line);

  void refuse_tab_indent(int line) const;
  /// Throws the LineError that best explains one of yaml-cpp's complaints.
  [[noreturn]] void explain(int line, const std::string& complaint) const;
  bool starts_document(int line) const { return line != marked_line_ && text_of(line).starts_with("---"); }

 private:
  int_type underflow() override;
  void screen_lines(std::size_t max_list_items);
  void mend_start();
  std::string_view text_of(int line) const;
  int line_of_open_quote() const;
  void refuse_pasted_text(int last_line) const;

  std::string text_;
  std::vector<int> tab_indented_lines_;
  int line_count_ = 0;
  int marked_line_ = 0;  // where `mend_start` put a `---`
  std::size_t served_ = 0;
  std::size_t pending_punctuation_ = 0;
  bool at_line_start_ = true;
  bool in_comment_line_ = false;
  int progress_line_ = 1;
};

LimitError too_many_items(int line, std::size_t max_list_items);

}  // namespace shapetune::impl
