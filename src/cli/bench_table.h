// What `autotune bench` found, as a table and as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/timing.h"

namespace shapetune::impl {

struct BenchRow {
  std::string name;
  std::optional<Timing> timing;  // none if it could not run
  std::optional<double> vendor_us;
  std::optional<double> floor_us;
  std::string kernel;
  bool tuned = false;
  std::optional<std::string> failure;  // why it is wrong, or could not run
};

/// Prints each row as it comes.
class BenchTable {
 public:
  BenchTable(const std::string& gpu, std::size_t name_width);

  void add(BenchRow row);
  /// Geometric means and worst rows, for each group of names that agree up to a slash.
  void print_summary() const;
  std::string json() const;
  bool all_correct() const;

 private:
  std::size_t name_width_;
  std::vector<BenchRow> rows_;
};

}  // namespace shapetune::impl
