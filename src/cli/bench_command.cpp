// `autotune bench`: its flags and its table.
#include <algorithm>
#include <cmath>
#include <map>

#include "bench/bench.h"
#include "cli/baseline.h"
#include "cli/command_line.h"
#include "cli/database_set.h"
#include "cli/output.h"
#include "cuda/device.h"
#include "ops/registry.h"
#include "tune/schedule/worklist.h"

namespace shapetune::impl::cli {
namespace {

using namespace bench;

constexpr const char* columns = "{:<{}}  {:>10}  {:>6}  {:>10}  {:>8}  {:>10}  {:>8}  {}\n";

std::string percent_text(double ratio) { return fmt::format("{:.0f}%", 100 * ratio); }

std::string summary_of(const std::vector<double>& ratios, std::string (*text)(double), const char* of) {
  if (ratios.empty()) return "";
  double logs = 0;
  for (const double ratio : ratios) logs += std::log(ratio);
  return fmt::format("  {} {} (worst {})", text(std::exp(logs / static_cast<double>(ratios.size()))), of,
                     text(*std::min_element(ratios.begin(), ratios.end())));
}

void print_row(const BenchRow& row, std::size_t name_width) {
  if (row.timing) {
    const double us = row.timing->us;
    print_out(columns, row.name, name_width, us_text(us), fmt::format("{:.1f}%", 100 * row.timing->spread),
              us_text(row.vendor_us), row.vendor_us ? times_text(*row.vendor_us / us) : "-",
              us_text(row.floor_us), row.floor_us ? percent_text(*row.floor_us / us) : "-",
              row.kernel + (row.tuned ? "" : "  [not tuned]"));
  } else {
    print_out("{:<{}}  FAILED: {}\n", row.name, name_width, row.failure.value_or(""));
  }
  std::fflush(stdout);
}

/// Geometric means and worst rows, for each group of names that agree up to a slash.
void print_summary(const std::vector<BenchRow>& rows, std::size_t name_width) {
  struct Ratios {
    std::vector<double> vendor, floor;
  };
  std::map<std::string, Ratios> groups;
  for (const BenchRow& row : rows) {
    if (!row.timing) continue;
    const std::size_t slash = row.name.find('/');
    Ratios& group = groups[slash == std::string::npos ? "other" : row.name.substr(0, slash + 1)];
    if (row.vendor_us) group.vendor.push_back(*row.vendor_us / row.timing->us);
    if (row.floor_us) group.floor.push_back(*row.floor_us / row.timing->us);
  }
  if (!groups.empty()) print_out("\nGeometric means:\n");
  for (const auto& [name, group] : groups) {
    print_out("{:<{}}{}{}\n", name, name_width, summary_of(group.vendor, times_text, "the vendor"),
              summary_of(group.floor, percent_text, "of the floor"));
  }
}

}  // namespace

ExitStatus bench_command(const Arguments& arguments) {
  std::string config, database, json, against, only;
  CommandLine line(
      "Usage: autotune bench --config FILE [--db PATH] [--json FILE] [--against FILE] [--only GLOBS]\n"
      "Verifies and times what the dispatcher runs for each shape, beside the vendor and the card's floor.");
  line.required("config", "FILE", config, "the shapes")
      .database(database)
      .option("json", "FILE", json, "also write the rows here")
      .option("against", "FILE", against, "an earlier --json file: exit with 1 if a row is now slower")
      .option("only", "GLOBS", only, "only the shapes whose names match one of these, comma-separated");
  if (!line.parse(arguments)) return exit_done;

  const std::vector<Shape> shapes = tuning::select_shapes(read_config(config, registry()), only);
  std::vector<std::string> names;
  std::size_t name_width = 5;
  for (const Shape& shape : shapes) {
    names.push_back(shape.name);
    name_width = std::max(name_width, printable(shape.name).size());
  }
  std::optional<Baseline> baseline;
  if (!against.empty()) baseline.emplace(against, names);
  const DatabaseSet databases(database);
  device_count();  // throws, with the reason, if there is no GPU
  DispatcherOptions options{.on_miss = OnMiss::compile};
  if (!database.empty()) options.databases = {database};
  Bench bench(databases.advisor(), options);
  bench.compile_for(shapes);

  print_out("{}\n", bench.gpu().name);
  print_out(columns, "shape", name_width, "us", "spread", "vendor us", "speed-up", "floor us", "of floor",
            "kernel");
  std::vector<BenchRow> rows;
  for (const Shape& shape : shapes) print_row(rows.emplace_back(bench.run(shape)), name_width);
  print_summary(rows, name_width);
  print_out("\nRates behind the floor: {}\n", bench.floor().describe());
  if (baseline) {
    const Baseline::Outcome outcome = baseline->conclude(rows, json);
    std::fputs(("\n" + outcome.text).c_str(), stdout);
    return outcome.passed ? exit_done : exit_failed;
  }
  if (!json.empty()) replace_file(json, to_json(rows));
  return all_correct(rows) ? exit_done : exit_failed;
}

}  // namespace shapetune::impl::cli
