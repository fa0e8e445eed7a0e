// The small commands on databases, which need no GPU: `show` and `merge`.
#include "cli/command_line.h"
#include "cli/database_set.h"
#include "cli/output.h"
#include "cuda/device.h"
#include "dispatch/staleness.h"
#include "jit/pack.h"
#include "ops/registry.h"
#include "store/database_file.h"

namespace shapetune::impl::cli {
namespace {

void show_measurements(const Entry& entry, const Choice& choice, const Problem& problem,
                       const GpuLimits& gpu) {
  for (const Ranked& leader : entry.leaders) {
    if (leader.choice != choice) continue;
    const double us = leader.timing.us;
    print_out("  {} us", us);
    if (entry.vendor) print_out(", {} the vendor", times_text(entry.vendor->timing.us / us));
    print_out("\n");
  }
  const std::string changed = what_changed(entry.provenance, comparable_provenance(entry, problem, gpu));
  if (!changed.empty()) print_out("  stale: {}\n", changed);
}

void show(const Shape& shape, const GpuLimits& gpu, const DatabaseSet& databases) {
  std::vector<std::string> passed_over;
  const Advice advice = databases.advisor().best(shape.problem, gpu, passed_over);
  print_out("{}: {}\n  {}\n", shape.name, to_text(advice.choice), advice.why);
  std::vector<std::string> repeated;
  const Advice first = databases.advisor().best(shape.problem, gpu, repeated, Advisor::Effort::at_once);
  if (first.choice != advice.choice)
    print_out("  until it is promoted, the prebuilt tier runs {}\n", to_text(first.choice));
  if (const Entry* entry = databases.entry(shape.problem, gpu))
    show_measurements(*entry, advice.choice, shape.problem, gpu);
  for (const std::string& line : passed_over) print_out("  warning: passed over {}\n", line);
}

std::vector<Database> load_all(const Arguments& inputs) {
  std::vector<Database> databases;
  for (const std::string& input : inputs) {
    if (Pack::is_pack(input))
      throw Error(ErrorCode::file, input + " is a pack; merge the databases that it was made from");
    const auto files = database_files(input);
    if (files.empty()) throw Error(ErrorCode::file, fmt::format("{}: there is no database there", input));
    for (const auto& file : files) {
      if (auto database = load_database(file, registry())) {
        databases.push_back(std::move(*database));
      } else {
        print_err("warning: {} is empty\n", file.string());
      }
    }
  }
  if (databases.empty()) throw Error(ErrorCode::file, "every input is empty, so there is nothing to merge");
  return databases;
}

}  // namespace

ExitStatus show_command(const Arguments& arguments) {
  std::string config, database, gpu_name;
  CommandLine line(
      "Usage: autotune show [--config FILE] [--db PATH] [--gpu NAME]\n"
      "Prints the choice for each shape, and why. Needs no GPU.");
  line.option("config", "FILE", config, "the shapes (default: all that are stored)")
      .database(database)
      .option("gpu", "NAME", gpu_name,
              "part of a stored model's name (default: this GPU, or with none every model)");
  if (!line.parse(arguments)) return exit_done;

  const std::vector<Shape> listed = config.empty() ? std::vector<Shape>() : read_config(config, registry());
  const DatabaseSet databases(database);
  std::vector<GpuLimits> models = databases.models(gpu_name);
  if (gpu_name.empty() && !why_no_gpu()) {
    const GpuLimits here = query_limits(current_device());
    if (!config.empty() || !databases.shapes(&here).empty()) models = {here};
  }
  if (models.empty()) print_out("There is no GPU here and no database, so there is nothing to show.\n");

  for (const GpuLimits& gpu : models) {
    if (&gpu != &models.front()) print_out("\n");
    print_out("== {} (sm_{})\n", gpu.name, gpu.arch);
    for (const Shape& shape : config.empty() ? databases.shapes(&gpu) : listed) show(shape, gpu, databases);
  }
  return exit_done;
}

ExitStatus merge_command(const Arguments& arguments) {
  Arguments inputs;
  std::string out;
  CommandLine line(
      "Usage: autotune merge DATABASE... --out DATABASE\n"
      "Joins files or folders, and whatever the output holds already. Of two entries for one problem it "
      "keeps\n"
      "the deeper search, then the newer. The order of the inputs does not matter. Needs no GPU.");
  line.operands(inputs).required("out", "PATH", out, "a .yaml file, or a folder for a file per GPU model");
  if (!line.parse(arguments)) return exit_done;
  if (inputs.empty()) throw Error(ErrorCode::invalid_argument, "name the databases to merge");

  // Every output is checked before any is written.
  std::vector<Database> models = merge(load_all(inputs));
  std::map<std::filesystem::path, std::string> owners;
  std::vector<DatabaseWriter> writers;
  for (const Database& model : models) {
    const auto [owner, is_new] = owners.emplace(database_file(out, model.gpu.name), model.gpu.name);
    if (!is_new) {
      throw Error(
          ErrorCode::invalid_argument,
          fmt::format("{} cannot hold both {} and {}; name a folder, which keeps a file for each model",
                      owner->first.string(), owner->second, model.gpu.name));
    }
    writers.emplace_back(owner->first, model.gpu, registry());
  }
  for (std::size_t i = 0; i < models.size(); ++i) {
    const std::string name = models[i].gpu.name;
    const std::size_t entries = models[i].entries.size();
    writers[i].merge_in(std::move(models[i]));
    print_out("{}: merged {} for {}\n", database_file(out, name).string(),
              count_text(entries, "entry", "entries"), name);
  }
  return exit_done;
}

}  // namespace shapetune::impl::cli
