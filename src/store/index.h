// What the dispatcher needs of a database, in a form that is ready as soon as it is read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/operation.h"
#include "store/database.h"

namespace shapetune::impl {

/// Derived from a database, and never the only copy of anything. A line with the GPU's architecture and
/// name; a line of forms, each a family with its parameters' names; then a sorted line for each entry: its
/// key, its `speed_ups`, and for each leader the number of its form and its values. Tabs part the items of a
/// line. For a user's kernel, a `#` and the `recipe_hashes` follow the `speed_ups`. A program's first call
/// reads all of it, which is why no name is repeated.
class Index {
 public:
  /// All that an index depends on besides its database. A kept one of another edition is made again.
  static std::string edition(const Registry& operations);

  /// `is_predicted` marks choices that a pack was made with although nobody measured them.
  static std::string text_of(const Database& database, bool is_predicted = false);

  /// `file` is where the database came from, for explanations.
  Index(std::string text, std::string file);

  const std::string& text() const { return text_; }
  const std::string& file() const { return file_; }
  const std::string& gpu_name() const { return gpu_name_; }
  int arch() const { return arch_; }
  bool is_predicted() const { return is_predicted_; }

  /// The winner first; empty if there is no such entry.
  std::vector<Choice> leaders(std::string_view key) const;
  /// The vendor's time over each leader's; empty if the entry has no vendor's time.
  std::vector<double> speed_ups(std::string_view key) const;
  /// Provenance::kernels, for each leader; empty unless the entry is of a user's kernel.
  std::vector<std::string_view> recipe_hashes(std::string_view key) const;
  std::vector<std::string_view> keys() const;

 private:
  std::string_view entries() const { return std::string_view(text_).substr(entries_start_); }
  /// The rest of an entry's line, after its key.
  std::string_view find(std::string_view key) const;

  std::string text_;
  std::string file_;
  std::string gpu_name_;
  int arch_ = 0;
  bool is_predicted_ = false;
  std::vector<Choice> forms_;
  std::size_t entries_start_ = 0;
};

}  // namespace shapetune::impl
