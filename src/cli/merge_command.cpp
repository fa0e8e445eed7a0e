// `autotune merge`: joins databases, keeping GPU models apart.
#include <fmt/core.h>

#include "cli/command_line.h"
#include "cli/figures.h"
#include "shapetune/error.h"
#include "store/database_file.h"
#include "store/merge.h"

namespace shapetune::impl {
namespace {

std::vector<Database> load_all(const Arguments& inputs) {
  std::vector<Database> databases;
  for (const std::string& input : inputs) {
    const auto files = database_files(input);
    if (files.empty()) throw Error(ErrorCode::file, fmt::format("{}: there is no database there", input));
    for (const auto& file : files) {
      if (auto database = load_database(file)) databases.push_back(std::move(*database));
    }
  }
  return databases;
}

}  // namespace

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
    writers.emplace_back(owner->first, model.gpu);
  }
  for (std::size_t i = 0; i < models.size(); ++i) {
    const std::string name = models[i].gpu.name;
    const std::size_t entries = models[i].entries.size();
    writers[i].merge_in(std::move(models[i]));
    fmt::print("{}: merged {} for {}\n", database_file(out, name).string(),
               count_text(entries, "entry", "entries"), name);
  }
  return exit_done;
}

}  // namespace shapetune::impl
