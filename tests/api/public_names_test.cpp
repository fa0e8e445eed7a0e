// Holds the built product against public_names.txt, the list of what every later release must keep.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "core/files.h"
#include "core/operation.h"
#include "ops/operations.h"
#include "shapetune/shapetune.hpp"
#include "shapetune/tuner.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

using Names = std::set<std::string>;

/// The first word of each line that starts with `indent`.
Names first_words(const std::vector<std::string>& command, const std::string& indent) {
  const Finished finished = run_program(command);
  EXPECT_EQ(finished.status, 0) << finished.errors;
  Names words;
  std::istringstream lines(finished.output);
  for (std::string line, word; std::getline(lines, line);) {
    if (line.starts_with(indent) && std::istringstream(line) >> word) words.insert(word);
  }
  return words;
}

void expect_listed(const std::string& kind, const Names& built) {
  Names listed;
  std::istringstream lines(read_file(source_path("tests/api/public_names.txt")).value());
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(kind + " ")) listed.insert(line.substr(kind.size() + 1));
  }
  EXPECT_FALSE(built.empty());
  for (const std::string& name : listed) {
    if (!built.contains(name)) ADD_FAILURE() << "gone, which breaks its users: " << kind << " " << name;
  }
  for (const std::string& name : built) {
    if (!listed.contains(name)) ADD_FAILURE() << "new; hide it, or list it for good: " << kind << " " << name;
  }
}

TEST(PublicNames, OfTheLibraries) {
  for (const std::string library :
       {"libshapetune.so.0", "libshapetune_tuner.so.0", "libshapetune_cublas.so"}) {
    const std::string file = build_path("lib/" + library);
    Names symbols = first_words({"nm", "--dynamic", "--defined-only", "--format=posix", file}, "");
    std::erase_if(symbols,
                  [](const std::string& symbol) { return symbol.starts_with("SHAPETUNE_"); });  // versions
    expect_listed(library, symbols);
  }
}

TEST(PublicNames, OfTheTool) {
  const std::string tool = build_path("bin/autotune");
  Names flags;
  for (const std::string& command : first_words({tool, "--help"}, "  ")) {
    if (command.starts_with('-')) continue;
    for (const std::string& flag : first_words({tool, command, "--help"}, "  --")) {
      flags.insert(fmt::format("{} {}", command, flag));
    }
  }
  expect_listed("autotune", flags);
}

TEST(PublicNames, OfConfigs) {
  Names keys;
  for (const Operation* operation : all_operations()) {
    for (const KeySpec& key : operation->keys())
      keys.insert(fmt::format("{} {}", operation->name(), key.name));
  }
  expect_listed("config", keys);
}

// These are laid out by a program and read by a library, or the other way round.
TEST(PublicNames, HaveTheSizesThatBuiltProgramsAssume) {
#define SIZE(Type) fmt::format(#Type " {}", sizeof(Type))
  expect_listed("sizeof",
                {SIZE(BenchmarkOptions), SIZE(BenchmarkResult), SIZE(Dispatcher), SIZE(DispatcherOptions),
                 SIZE(Error), SIZE(GpuTimer), SIZE(MatmulOptions), SIZE(Metric), SIZE(Plan), SIZE(Stream),
                 SIZE(TensorView), SIZE(TuneOptions), SIZE(TuneProgress), SIZE(TuneResult), SIZE(WallTimer)});
#undef SIZE
}

}  // namespace
}  // namespace shapetune::impl
