// What makes an entry stale.
#include "dispatch/staleness.h"

#include <gtest/gtest.h>

#include "core/cpu.h"
#include "jit/compiler.h"
#include "jit/sources.h"
#include "support/candidates.h"

namespace shapetune::impl {
namespace {

TEST(Provenance, HoldsOnlyWhatTakesPartInAProblem) {
  const std::int64_t four = 4;
  const Provenance product =
      current_provenance(problem_of({{"op", "gemm"}, {"m", four}, {"n", four}, {"k", four}}));
  EXPECT_EQ(product.nvrtc, nvrtc_version());
  EXPECT_NE(product.cublas, "");
  EXPECT_EQ(product.host, "");

  const Provenance upload = current_provenance(
      problem_of({{"op", "copy"}, {"src", "pageable"}, {"width_bytes", four}, {"height", four}}));
  EXPECT_EQ(upload.cublas, "");
  EXPECT_EQ(upload.host, host_description());
}

TEST(Provenance, NamesEachChangeButNotWhatIsUnknownHere) {
  const Provenance stored{"580", "13.0", "", "abc", "EPYC"};
  EXPECT_EQ(what_changed(stored, stored), "");
  EXPECT_EQ(what_changed(stored, {}), "");
  EXPECT_EQ(what_changed(stored, {.kernels = "abd"}), "kernel sources");
  EXPECT_EQ(what_changed(stored, {"590", "13.1", "13.2", "abc", "Xeon"}),
            "driver 580 -> 590, NVRTC 13.0 -> 13.1, cuBLAS none -> 13.2, host EPYC -> Xeon");
}

class RecipeHashes : public testing::Test {
 protected:
  /// The hashes of a small product's leaders, were this code added to a kernel file or made a new one.
  std::string with_code(std::string_view name, const std::string& code) const {
    std::vector files(kernel_files().begin(), kernel_files().end());
    auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    if (file == files.end()) file = files.insert(file, {name, ""});
    const std::string content = std::string(file->content) + code;
    file->content = content;
    return recipe_hashes(problem, leaders, gpu, SourceHashes(files));
  }
  std::string file_of(const Choice& choice) const {
    return recipe_of(problem, choice, gpu).launches.at(0).kernel.file;
  }

  const GpuLimits gpu = typical_gpu(90);
  const Problem problem = problem_of({{"op", "gemm"}, {"batch", 100000}, {"m", 16}, {"n", 16}, {"k", 16}});
  const std::vector<Ranked> leaders{{sample_choices(problem, "small", gpu, 1).at(0)}};
  const std::string stored = recipe_hashes(problem, leaders, gpu);
};

TEST_F(RecipeHashes, FollowTheCodeThatALeaderRuns) {
  EXPECT_NE(with_code(file_of(leaders[0].choice), "int more;"), stored);
  EXPECT_NE(with_code("common/integer.h", "int more;"), stored);
}

TEST_F(RecipeHashes, IgnoreCommentsNewFilesAndFamiliesThatDoNotLead) {
  EXPECT_EQ(with_code(file_of(leaders[0].choice), "// more\n"), stored);
  EXPECT_EQ(with_code("gemm/new_family.cuh", "int more;"), stored);
  EXPECT_EQ(with_code(file_of(problem.operation().general_choice(problem)), "int more;"), stored);
}

TEST_F(RecipeHashes, FollowAllThatTheHostPicks) {
  const Recipe recipe = recipe_of(problem, leaders[0].choice, gpu);
  const std::vector<std::function<void(Recipe&)>> changes{
      [](Recipe& r) { ++r.workspace_bytes; },
      [](Recipe& r) { ++r.launches[0].grid.y; },
      [](Recipe& r) { ++r.launches[0].block.z; },
      [](Recipe& r) { ++r.launches[0].shared_bytes; },
      [](Recipe& r) { ++r.launches[0].kernel.config.back(); },
      [](Recipe& r) { ++r.launches[0].kernel.min_blocks_per_sm; },
      [](Recipe& r) { ++r.launches[0].arguments.front().value.back(); },
      [](Recipe& r) { r.launches.push_back(r.launches[0]); }};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    Recipe changed = recipe;
    changes[i](changed);
    EXPECT_NE(SourceHashes().of_recipe(changed), SourceHashes().of_recipe(recipe)) << "change " << i;
  }
}

}  // namespace
}  // namespace shapetune::impl
