// Each folder of src/ includes only the folders below it, as docs/architecture.md lists them.
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "support/paths.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using Layers = std::set<std::string>;

/// What each layer stands on directly. It may also use whatever those may.
const std::map<std::string, Layers> foundations{
    {"core", {}},
    {"cuda", {"core"}},
    {"store", {"core"}},
    {"jit", {"cuda"}},
    {"ops/gemm", {"cuda"}},
    {"ops/pairwise", {"ops/gemm"}},
    {"ops/copy", {"cuda"}},
    {"ops/custom", {"store"}},
    {"ops/sums", {"ops/pairwise"}},
    {"ops/mixed", {"core"}},
    {"ops", {"ops/gemm", "ops/mixed", "ops/sums", "ops/copy", "ops/custom"}},
    {"dispatch", {"jit", "store"}},
    {"measure", {"jit"}},
    {"tune", {"dispatch", "measure"}},
    {"api", {"dispatch", "ops", "tune"}},
    {"bench", {"api"}},
    {"cli", {"bench"}},
    {"python", {"api"}},
    {"preload", {}},
};

bool may_include(const std::string& user, const std::string& used) {
  return user == used ||
         std::ranges::any_of(foundations.at(user), [&](const auto& next) { return may_include(next, used); });
}

/// Empty for a file that is in none.
std::string layer_of(fs::path file) {
  while (!file.empty() && !foundations.contains(file)) file = file.parent_path();
  return file;
}

TEST(Layers, IncludeOnlyWhatIsBelowThem) {
  const fs::path root = source_path("src");
  constexpr std::string_view directive = "#include \"";
  int includes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    const fs::path& file = entry.path();
    if (file.extension() != ".h" && file.extension() != ".cpp") continue;
    const std::string user = layer_of(file.lexically_relative(root));
    ASSERT_NE(user, "") << file << " is in no layer";
    std::ifstream text(file);
    for (std::string line; std::getline(text, line);) {
      if (!line.starts_with(directive)) continue;
      const std::string header =
          line.substr(directive.size(), line.find('"', directive.size()) - directive.size());
      if (!fs::exists(root / header)) continue;
      ++includes;
      EXPECT_TRUE(may_include(user, layer_of(header))) << file << " includes " << header;
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace shapetune::impl
