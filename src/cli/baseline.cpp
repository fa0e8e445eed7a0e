// Pairs rows by name, and lists those that differ.
#include "cli/baseline.h"

#include <algorithm>
#include <map>

#include "cli/output.h"
#include "core/files.h"
#include "shapetune/error.h"

namespace shapetune::impl::cli {
namespace {

using namespace bench;

constexpr std::size_t max_baseline_bytes = std::size_t{256} << 20;

bool would_replace(const std::filesystem::path& path, const std::filesystem::path& file) {
  std::error_code error;
  return equivalent(replaced_path(path, error), file, error);
}

std::string change_text(const BenchRow& before, const BenchRow& after, const Change& change) {
  return fmt::format(
      "{:+.1f}% (noise {:.1f}%), {} -> {} us{}", 100 * (change.ratio - 1), 100 * change.noise,
      us_text(before.timing.value_or(Timing{}).us), us_text(after.timing.value_or(Timing{}).us),
      before.kernel == after.kernel ? "" : fmt::format(", {} -> {}", before.kernel, after.kernel));
}

}  // namespace

Baseline::Baseline(std::string file, const std::vector<std::string>& names) : file_(std::move(file)) {
  const std::optional<std::string> json = read_file(file_, max_baseline_bytes);
  if (!json) {
    throw Error(ErrorCode::file,
                fmt::format("there is no baseline at {}; write one with `autotune bench --json`", file_));
  }
  rows_ = parse_bench_rows(*json, file_);
  const std::vector<const BenchRow*> earlier = match(names).earlier;
  if (std::ranges::none_of(earlier, [](const BenchRow* row) { return row && row->timing; })) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{} has a time for none of these shapes, so there is nothing to compare", file_));
  }
}

Baseline::Matches Baseline::match(const std::vector<std::string>& names) const {
  // Names that differ only in bytes that JSON cannot hold read back alike, and are paired in order.
  std::multimap<std::string, const BenchRow*> unmatched;
  for (const BenchRow& row : rows_) unmatched.emplace(row.name, &row);
  Matches matches;
  for (const std::string& name : names) {
    const auto [first, last] = unmatched.equal_range(name_in_json(name));
    matches.earlier.push_back(first == last ? nullptr : first->second);
    if (first != last) unmatched.erase(first);
  }
  for (const auto& [name, row] : unmatched) matches.not_run.push_back(*row);
  return matches;
}

Baseline::Outcome Baseline::compare(const std::vector<BenchRow>& rows, const Matches& matches) const {
  std::size_t width = 0;
  for (const BenchRow& row : rows) width = std::max(width, printable(row.name).size());
  struct Group {
    const char* label;
    int count = 0;
    std::string lines;
  } slower{"SLOWER"}, failed{"FAILED"}, faster{"faster"}, added{"new"}, not_run{"not run"};
  const auto list = [&](Group& group, const BenchRow& row, const std::string& detail) {
    ++group.count;
    group.lines += detail.empty() ? safe_format("{:<7}  {}\n", group.label, row.name)
                                  : safe_format("{:<7}  {:<{}}  {}\n", group.label, row.name, width, detail);
  };

  int same = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const BenchRow &row = rows[i], *before = matches.earlier[i];
    if (!row.timing) {
      list(failed, row, "");
    } else if (before == nullptr || !before->timing) {
      list(added, row, us_text(row.timing->us) + (before == nullptr ? " us" : " us; it failed before"));
    } else if (const Change change = change_between(*before->timing, *row.timing, row.host_takes_part);
               change.direction != Change::Direction::same) {
      list(change.direction == Change::Direction::slower ? slower : faster, row,
           change_text(*before, row, change));
    } else {
      ++same;
    }
  }
  for (const BenchRow& row : matches.not_run) list(not_run, row, "");

  return {.passed = slower.count == 0 && failed.count == 0,
          .text = fmt::format(
              "Against {}:\n{}{} slower, {} failed, {} faster, {} within the noise, {} new, {} not run\n",
              printable(file_), not_run.lines + added.lines + faster.lines + failed.lines + slower.lines,
              slower.count, failed.count, faster.count, same, added.count, not_run.count)};
}

Baseline::Outcome Baseline::conclude(const std::vector<BenchRow>& rows, const std::string& json) const {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const BenchRow& row : rows) names.push_back(row.name);
  const Matches matches = match(names);
  Outcome outcome = compare(rows, matches);
  if (json.empty()) return outcome;

  if (!would_replace(json, file_)) {
    replace_file(json, to_json(rows));
  } else if (outcome.passed) {
    std::vector<BenchRow> renewed = rows;
    renewed.insert(renewed.end(), matches.not_run.begin(), matches.not_run.end());
    replace_file(json, to_json(renewed));
  } else {
    outcome.text += safe_format("{} is the baseline, so it was left as it was.\n", json);
  }
  return outcome;
}

}  // namespace shapetune::impl::cli
