// Formats the rows of `autotune bench`.
#include "cli/bench_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>

#include "cli/figures.h"

namespace shapetune::impl {
namespace {

constexpr const char* columns = "{:<{}}  {:>10}  {:>6}  {:>10}  {:>8}  {:>10}  {:>8}  {}\n";

std::string percent_text(double ratio) { return fmt::format("{:.0f}%", 100 * ratio); }

std::string summary_of(const std::vector<double>& ratios, std::string (*text)(double), const char* of) {
  if (ratios.empty()) return "";
  double logs = 0;
  for (const double ratio : ratios) logs += std::log(ratio);
  return fmt::format("  {} {} (worst {})", text(std::exp(logs / static_cast<double>(ratios.size()))), of,
                     text(*std::min_element(ratios.begin(), ratios.end())));
}

}  // namespace

BenchTable::BenchTable(const std::string& gpu, std::size_t name_width)
    : name_width_(std::max<std::size_t>(name_width, 5)) {
  fmt::print("{}\n", gpu);
  fmt::print(columns, "shape", name_width_, "us", "spread", "vendor us", "speed-up", "floor us", "of floor",
             "kernel");
}

void BenchTable::add(BenchRow row) {
  if (row.timing) {
    const double us = row.timing->us;
    fmt::print(columns, row.name, name_width_, us_text(us), fmt::format("{:.1f}%", 100 * row.timing->spread),
               us_text(row.vendor_us), row.vendor_us ? times_text(*row.vendor_us / us) : "-",
               us_text(row.floor_us), row.floor_us ? percent_text(*row.floor_us / us) : "-",
               row.kernel + (row.tuned ? "" : "  [not tuned]"));
  } else {
    fmt::print("{:<{}}  FAILED: {}\n", row.name, name_width_, row.failure.value_or(""));
  }
  std::fflush(stdout);
  rows_.push_back(std::move(row));
}

void BenchTable::print_summary() const {
  struct Ratios {
    std::vector<double> vendor, floor;
  };
  std::map<std::string, Ratios> groups;
  for (const BenchRow& row : rows_) {
    if (!row.timing) continue;
    const std::size_t slash = row.name.find('/');
    Ratios& group = groups[slash == std::string::npos ? "other" : row.name.substr(0, slash + 1)];
    if (row.vendor_us) group.vendor.push_back(*row.vendor_us / row.timing->us);
    if (row.floor_us) group.floor.push_back(*row.floor_us / row.timing->us);
  }
  if (!groups.empty()) fmt::print("\nGeometric means:\n");
  for (const auto& [name, group] : groups) {
    fmt::print("{:<{}}{}{}\n", name, name_width_, summary_of(group.vendor, times_text, "the vendor"),
               summary_of(group.floor, percent_text, "of the floor"));
  }
}

}  // namespace shapetune::impl
