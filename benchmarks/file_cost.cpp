// What reading a config, reading a database and storing a result cost, at 10,000 and at 100,000 entries.
// `file_cost FOLDER` works in a new folder of that name, and removes it. It needs no GPU.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>

#include "core/files.h"
#include "ops/registry.h"
#include "store/config.h"
#include "store/database_file.h"
#include "store/journal.h"

namespace {

using namespace shapetune::impl;
namespace fs = std::filesystem;

double least_ms(int runs, const std::function<void()>& work) {
  double least = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    least = std::min(least, taken.count());
  }
  return least;
}

void measure(const fs::path& folder, std::int64_t count) {
  const fs::path config = folder / "shapes.yaml", file = folder / fmt::format("{}.yaml", count);
  Database database{.gpu = typical_gpu(90)};
  Entry entry{.leaders = {{{"general"}, {1}}}};
  std::string rows = "shapes:\n", records;
  for (std::int64_t batch = 1; batch <= count; ++batch) {
    entry.problem = {{"op", "gemm"}, {"batch", batch}, {"m", 4}, {"n", 4}, {"k", 4}};
    database.entries.emplace(to_text(entry.problem), entry);
    rows += "  - " + to_text(entry.problem) + '\n';
    records += journal_record(entry);
  }
  replace_file(config, rows);
  replace_file(file, to_yaml(database));
  const double config_ms = least_ms(3, [&] { read_config(config, registry()); });
  const double database_ms = least_ms(3, [&] { load_database(file, registry()); });

  DatabaseWriter writer(file, database.gpu, registry());
  writer.store(entry);
  std::ofstream(journal_of(file), std::ios::app) << records;  // as if the run had stored them all
  fmt::print("{} entries: a config {:.0f} ms, a database {:.0f} ms, storing one more {:.3f} ms\n", count,
             config_ms, database_ms, least_ms(100, [&] { writer.store(entry); }));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2 || !fs::create_directory(argv[1])) {
    fmt::print(stderr, "usage: file_cost FOLDER, which must not exist yet\n");
    return 2;
  }
  for (const std::int64_t count : {10'000, 100'000}) measure(argv[1], count);
  fs::remove_all(argv[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
