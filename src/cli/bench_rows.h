// What `autotune bench` found for each shape, to and from JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/timing.h"

namespace shapetune::impl {

struct BenchRow {
  std::string name;
  std::optional<Timing> timing;  // none if it could not run
  std::optional<double> vendor_us;
  std::optional<double> floor_us;
  std::string kernel;
  std::optional<std::string> failure;  // why it is wrong, or could not run; JSON keeps only that it was

  // Not in the JSON.
  bool tuned = false;
  bool host_takes_part = false;
};

bool all_correct(const std::vector<BenchRow>& rows);

std::string to_json(const std::vector<BenchRow>& rows);
/// Throws Error (file) with the row and the cause.
std::vector<BenchRow> parse_bench_rows(std::string_view json, const std::string& file_name);

/// A name as it reads back from JSON, where bytes that are not UTF-8 become U+FFFD.
std::string name_in_json(const std::string& name);

}  // namespace shapetune::impl
