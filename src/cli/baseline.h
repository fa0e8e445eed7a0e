// The earlier run that `autotune bench --against` compares a new one with.
#pragma once

#include <string>
#include <vector>

#include "bench/rows.h"

namespace shapetune::impl::cli {

using bench::BenchRow;

class Baseline {
 public:
  /// `names` are the shapes about to run. Throws Error if the file is missing or damaged, or has a time for
  /// none of them, since such a comparison could never fail.
  Baseline(std::string file, const std::vector<std::string>& names);

  struct Outcome {
    bool passed;       // every row is correct, and none is slower
    std::string text;  // printable lines: the rows that differ, and the counts
  };

  /// Compares, and writes the rows to `json` unless that is empty. Where `json` is the baseline's own file,
  /// it is written only by a run that passed, and keeps the rows that did not run.
  Outcome conclude(const std::vector<BenchRow>& rows, const std::string& json) const;

 private:
  struct Matches {
    std::vector<const BenchRow*> earlier;  // for each name; null if it is new
    std::vector<BenchRow> not_run;
  };
  Matches match(const std::vector<std::string>& names) const;
  Outcome compare(const std::vector<BenchRow>& rows, const Matches& matches) const;

  std::string file_;
  std::vector<BenchRow> rows_;
};

}  // namespace shapetune::impl::cli
