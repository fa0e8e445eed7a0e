// Wraps Choices in entries.
#include "support/tuned.h"

#include "core/files.h"
#include "store/database_file.h"

namespace shapetune::impl {

Database tuned_database(const GpuLimits& gpu, const Leaders& leaders) {
  Database database{gpu};
  for (const auto& [problem, choices] : leaders) {
    Entry& entry = database.entries[problem.key()];
    entry.problem = problem.fields();
    entry.provenance.kernels = "older";
    for (const Choice& choice : choices) entry.leaders.push_back({choice, {.us = 10}});
  }
  return database;
}

std::string write_tuned(const std::filesystem::path& file, const GpuLimits& gpu, const Leaders& leaders) {
  replace_file(file, to_yaml(tuned_database(gpu, leaders)), Durability::process_crash);
  return file;
}

}  // namespace shapetune::impl
