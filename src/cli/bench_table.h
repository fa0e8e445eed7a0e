// What `autotune bench` found, as a table.
#pragma once

#include <string>
#include <vector>

#include "cli/bench_rows.h"

namespace shapetune::impl {

/// Prints each row as it comes.
class BenchTable {
 public:
  BenchTable(const std::string& gpu, std::size_t name_width);

  void add(BenchRow row);
  /// Geometric means and worst rows, for each group of names that agree up to a slash.
  void print_summary() const;
  const std::vector<BenchRow>& rows() const { return rows_; }

 private:
  std::size_t name_width_;
  std::vector<BenchRow> rows_;
};

}  // namespace shapetune::impl
