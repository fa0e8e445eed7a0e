// `autotune bench`: verifies and times what the dispatcher runs, beside the vendor and the floor.
#include <fmt/core.h>

#include <algorithm>

#include "api/replay.h"
#include "cli/baseline.h"
#include "cli/bench_table.h"
#include "cli/command_line.h"
#include "cli/floor.h"
#include "cli/holdings.h"
#include "cli/vendor_baseline.h"
#include "core/files.h"
#include "cuda/device.h"
#include "dispatch/surroundings.h"
#include "jit/compile_ahead.h"
#include "ops/operations.h"
#include "tune/worklist.h"

namespace shapetune::impl {
namespace {

constexpr RaceOptions race_options{.rounds = 15, .budget_us = 250e3};

class Bench {
 public:
  Bench(const Holdings& holdings, const DispatcherOptions& options)
      : holdings_(holdings),
        dispatcher_(options),
        resources_(current_device()),
        planner_(resources_,
                 [this](const KernelSource& kernel, int arch) { return cache_.get(kernel, arch); }),
        machine_(planner_),
        floor_(machine_) {}

  const GpuLimits& gpu() const { return resources_.gpu(); }
  const Floor& floor() const { return floor_; }

  /// On every core, where the rows would each compile on one. A failure shows when its row runs.
  void compile_for(const std::vector<Shape>& shapes) {
    std::vector<KernelSource> kernels;
    for (const Shape& shape : shapes) {
      try {
        for (const KernelSource& kernel : workbench_kernels(shape.problem)) kernels.push_back(kernel);
        add_kernels(kernels, recipe_of(shape.problem, advice_for(shape).choice, gpu()));
      } catch (const Error&) {
        continue;
      }
    }
    compile_ahead(kernels, gpu().arch, cache_);
  }

  BenchRow run(const Shape& shape) {
    BenchRow row{.name = shape.name,
                 .tuned = advice_for(shape).basis == Advice::Basis::tuned,
                 .host_takes_part = host_takes_part(shape.problem)};
    try {
      measure(shape, row);
    } catch (const Error& error) {
      row.failure = error.what();
    }
    if (row.failure) row.failure = fmt::format("{}: {}", shape.origin, *row.failure);
    return row;
  }

 private:
  Advice advice_for(const Shape& shape) const {
    std::vector<std::string> passed_over;
    return holdings_.advisor().best(shape.problem, gpu(), passed_over);
  }

  void measure(const Shape& shape, BenchRow& row) {
    row.floor_us = floor_.us(shape.problem.operation().work(shape.problem));
    Workbench workbench(shape.problem, shape.cache, machine_);
    Replay ours(dispatcher_, shape.problem);
    row.failure = workbench.verify(std::ref(ours));
    row.kernel = ours.plan().kernel();
    if (row.failure) {
      row.failure = row.kernel + ": " + *row.failure;
      return;  // a wrong answer has no speed
    }
    machine_.await_full_clock();
    std::vector<Contender> contenders = fastest_vendors(shape.problem, workbench, planner_);
    contenders.emplace_back(std::ref(ours));
    std::vector<Timing> timings = workbench.race(contenders, race_options);
    row.timing = timings.back();
    timings.pop_back();
    for (const Timing& vendor : timings)
      row.vendor_us = std::min(row.vendor_us.value_or(vendor.us), vendor.us);
  }

  const Holdings& holdings_;
  Dispatcher dispatcher_;
  CubinCache cache_{user_cache_folder()};
  Resources resources_;
  Planner planner_;
  GpuMachine machine_;
  Floor floor_;
};

}  // namespace

ExitStatus bench_command(const Arguments& arguments) {
  std::string config, database, json, against, only;
  CommandLine line(
      "Usage: autotune bench --config FILE [--db PATH] [--json FILE] [--against FILE] [--only GLOBS]\n"
      "Verifies and times what the dispatcher runs for each shape, beside the vendor and the card's floor.");
  line.required("config", "FILE", config, "the shapes")
      .option("db", "PATH", database, "a database or a folder of them (default: what a dispatcher reads)")
      .option("json", "FILE", json, "also write the rows here")
      .option("against", "FILE", against, "an earlier --json file: exit with 1 if a row is now slower")
      .option("only", "GLOBS", only, "only the shapes whose names match one of these, comma-separated");
  if (!line.parse(arguments)) return exit_done;

  const std::vector<Shape> shapes = matching(read_config(config, all_operations()), only);
  if (shapes.empty() && !only.empty())
    throw Error(ErrorCode::invalid_argument, fmt::format("no shape's name matches \"{}\"", only));
  std::vector<std::string> names;
  std::size_t name_width = 0;
  for (const Shape& shape : shapes) {
    names.push_back(shape.name);
    name_width = std::max(name_width, shape.name.size());
  }
  std::optional<Baseline> baseline;
  if (!against.empty()) baseline.emplace(against, names);
  const Holdings holdings(database);
  device_count();
  DispatcherOptions options{.on_miss = OnMiss::compile};
  if (!database.empty()) options.databases = {database};
  Bench bench(holdings, options);
  bench.compile_for(shapes);

  BenchTable table(bench.gpu().name, name_width);
  for (const Shape& shape : shapes) table.add(bench.run(shape));
  table.print_summary();
  fmt::print("\nRates behind the floor: {}\n", bench.floor().describe());
  if (baseline) {
    const Baseline::Outcome outcome = baseline->conclude(table.rows(), json);
    fmt::print("\n{}", outcome.text);
    return outcome.passed ? exit_done : exit_failed;
  }
  if (!json.empty()) replace_file(json, to_json(table.rows()));
  return all_correct(table.rows()) ? exit_done : exit_failed;
}

}  // namespace shapetune::impl
