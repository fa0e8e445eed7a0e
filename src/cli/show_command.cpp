// `autotune show`: the choice for each shape, and why.
#include <fmt/core.h>

#include "cli/command_line.h"
#include "cli/figures.h"
#include "cli/holdings.h"
#include "cuda/device.h"
#include "dispatch/surroundings.h"
#include "ops/operations.h"

namespace shapetune::impl {
namespace {

void show_measurements(const Entry& entry, const Choice& choice, const Problem& problem) {
  for (const Ranked& leader : entry.leaders) {
    if (leader.choice != choice) continue;
    const double us = leader.timing.us;
    fmt::print("  {} us", us);
    if (entry.vendor) fmt::print(", {} the vendor", times_text(entry.vendor->timing.us / us));
    fmt::print("\n");
  }
  const std::string changed = what_changed(entry.surroundings, comparable_surroundings(problem));
  if (!changed.empty()) fmt::print("  stale: {}\n", changed);
}

void show(const Shape& shape, const GpuLimits& gpu, const Holdings& holdings) {
  std::vector<std::string> passed_over;
  const Advice advice = holdings.advisor().best(shape.problem, gpu, passed_over);
  fmt::print("{}: {}\n  {}\n", shape.name, to_text(advice.choice), advice.why);
  if (const Entry* entry = holdings.entry(shape.problem, gpu))
    show_measurements(*entry, advice.choice, shape.problem);
  for (const std::string& line : passed_over) fmt::print("  warning: passed over {}\n", line);
}

}  // namespace

ExitStatus show_command(const Arguments& arguments) {
  std::string config, database, gpu_name;
  CommandLine line(
      "Usage: autotune show [--config FILE] [--db PATH] [--gpu NAME]\n"
      "Prints the choice for each shape, and why. Needs no GPU.");
  line.option("config", "FILE", config, "the shapes (default: all that are stored)")
      .option("db", "PATH", database, "a database or a folder of them (default: what a dispatcher reads)")
      .option("gpu", "NAME", gpu_name,
              "part of a stored model's name (default: this GPU, or with none every model)");
  if (!line.parse(arguments)) return exit_done;

  const std::vector<Shape> listed =
      config.empty() ? std::vector<Shape>() : read_config(config, all_operations());
  const Holdings holdings(database);
  std::vector<GpuLimits> models = holdings.models(gpu_name);
  if (gpu_name.empty() && !why_no_gpu()) {
    const GpuLimits here = query_limits(current_device());
    if (!config.empty() || !holdings.shapes(&here).empty()) models = {here};
  }
  if (models.empty()) fmt::print("There is no GPU here and no database, so there is nothing to show.\n");

  for (const GpuLimits& gpu : models) {
    fmt::print("{}== {} (sm_{})\n", &gpu == &models.front() ? "" : "\n", gpu.name, gpu.arch);
    for (const Shape& shape : config.empty() ? holdings.shapes(&gpu) : listed) show(shape, gpu, holdings);
  }
  return exit_done;
}

}  // namespace shapetune::impl
