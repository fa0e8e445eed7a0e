// NVRTC builds each pairwise family for each architecture, and reports a user's mistake in the user's words.
#include <elf.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstring>
#include <regex>
#include <sstream>

#include "core/files.h"
#include "jit/compiler.h"
#include "jit/cubin_cache.h"
#include "ops/pairwise/rows.h"

namespace shapetune::impl::pairwise {
namespace {

using testing::HasSubstr;

TEST(PairwiseCompiles, EachFamilyForEachArchitecture) {
  const std::vector<std::pair<std::string, std::string>> samples{
      {"tiled", "metric: linf, batch: 20, m: 200, n: 200, k: 256"},
      {"points", "metric: l2, m: 8192, n: 8192, k: 3"},
      {"points", "metric: cosine, dtype: f16, m: 225, n: 2235, k: 4"},
      {"sets", "metric: l1, dtype: bf16, batch: 16384, m: 9, n: 9, k: 16"},
      {"row_sums", "metric: diff_sum, batch: 20, m: 200, n: 200, k: 256"},
      {"nearest_tiled", "metric: l1, dtype: f64, m: 4, n: 10000, k: 32, count: 10"},
      {"nearest_points", "metric: l1, m: 50, n: 100000, k: 2, count: 1"}};
  for (const int arch : compiled_archs) {
    const GpuLimits gpu = typical_gpu(arch);
    for (const auto& [family, keys] : samples) {
      const Problem problem = row(keys);
      EXPECT_TRUE(compiles(problem, operation().family(family)->choices(problem, gpu).at(0), gpu));
    }
  }
}

/// The executable sections of the last kernel that the Choice launches.
std::string machine_code(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  const std::string cubin =
      CubinCache(user_cache_folder()).get(recipe_of(problem, choice, gpu).launches.back().kernel, gpu.arch);
  Elf64_Ehdr header{};
  std::memcpy(&header, cubin.data(), sizeof header);
  std::string code;
  for (std::size_t i = 0; i < header.e_shnum; ++i) {
    Elf64_Shdr section{};
    std::memcpy(&section, &cubin.at(header.e_shoff + i * header.e_shentsize), sizeof section);
    if ((section.sh_flags & SHF_EXECINSTR) != 0) code += cubin.substr(section.sh_offset, section.sh_size);
  }
  return code;
}

TEST(PairwiseCompiles, ACustomMetricToTheInstructionsOfTheBuiltInThatItImitates) {
  const GpuLimits gpu = typical_gpu(90);
  const std::string shape = ", m: 4096, n: 4096, k: 128";
  for (const auto& [built_in, custom] :
       {std::pair("metric: l1", "map: 'abs(a - b)'"), std::pair("metric: sq_l2", "map: '(a - b) * (a - b)'"),
        std::pair("metric: sq_l2", "map: 'pow(a - b, 2)'"),
        std::pair("metric: min_plus", "map: 'a + b', reduce: min")}) {
    const Problem theirs = row(built_in + shape), ours = row(custom + shape);
    const Choice choice = tiled_family().choices(theirs, gpu).front();
    const std::string code = machine_code(theirs, choice, gpu);
    EXPECT_GT(code.size(), 4096U);
    EXPECT_TRUE(machine_code(ours, choice, gpu) == code) << custom;
  }
}

TEST(PairwiseCompiles, EveryNameThatACustomMetricMayUse) {
  std::string map = "0";
  const auto add = [&](const std::string& names, const std::string& arguments) {
    std::istringstream list(names);
    for (std::string name; list >> name;) {
      map += fmt::format("+{}{}", name, arguments);
      const std::string for_floats = fmt::format("{}f{}", name, arguments);
      try {
        Metric::custom(for_floats);
        map += "+" + for_floats;
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr("is undefined"));
      }
    }
  };
  add("abs fabs floor ceil trunc round rint sqrt rsqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan "
      "asin acos atan sinh cosh tanh erf erfc isnan isinf float double int",
      "(a)");
  add("min max fmin fmax copysign fmod hypot pow atan2", "(a, b)");
  add("fma", "(a, b, a)");
  EXPECT_TRUE(compiles(row("map: '" + map + "', m: 2, n: 2, k: 2"), {"general", {}}, typical_gpu(90)));
}

TEST(PairwiseCompiles, CheapMetricsInF64WithFewSpills) {
  const GpuLimits gpu = typical_gpu(90);
  for (const char* metric : {"l1", "linf", "hamming", "jaccard", "bray_curtis", "min_plus"}) {
    const Problem problem = row(std::string("dtype: f64, m: 2000, n: 2000, k: 100, metric: ") + metric);
    const Recipe recipe = recipe_of(problem, ranked_choices(problem, gpu).front(), gpu);
    const std::string log = compile(recipe.launches.back().kernel, gpu.arch).log;
    std::smatch spills;
    ASSERT_TRUE(std::regex_search(log, spills, std::regex(R"((\d+) bytes spill stores)"))) << log;
    EXPECT_LE(std::stoi(spills[1]), 128) << metric;
  }
}

TEST(PairwiseCompiles, AMistakeNamesTheUsersText) {
  const auto message = [](const std::string& keys) -> std::string {
    return compiles(row(keys + ", m: 2, n: 2, k: 2"), {"general", {}}, typical_gpu(90)).message();
  };
  EXPECT_THAT(message("map: 'abs(a -)'"), HasSubstr("map(1): error: expected an expression"));
  EXPECT_THAT(message("map: 'a * b', finish: 'sqrt(x +)'"),
              HasSubstr("finish(1): error: expected an expression"));
}

}  // namespace
}  // namespace shapetune::impl::pairwise
