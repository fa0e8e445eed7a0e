// What `autotune doctor` finds, and what it says of each lack.
#include <gmock/gmock.h>

#include "core/files.h"
#include "cuda/device.h"
#include "jit/compiler.h"
#include "support/candidates.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

std::string diagnosis(const std::vector<std::string>& variables) {
  const Finished finished = run_program({build_path("bin/autotune"), "doctor"}, variables);
  EXPECT_EQ(finished.status, 0) << finished.errors;
  return finished.output;
}

TEST(Doctor, ListsWhatItFinds) {
  const TemporaryFolder folder;
  const GpuLimits gpu = typical_gpu(90);
  const std::string cache = folder / "not/made/yet";
  const std::string file = write_tuned(
      folder / "db.yaml", gpu, {{problem_of({{"op", "gemm"}, {"m", 2}, {"n", 2}, {"k", 2}}), {{"cublas"}}}});
  EXPECT_THAT(diagnosis({"SHAPETUNE_DB=" + file, "SHAPETUNE_CACHE=" + cache}),
              testing::AllOf(HasSubstr("ok    NVRTC: " + nvrtc_version()), HasSubstr("ok    cache: " + cache),
                             HasSubstr("1 tuned shapes for " + gpu.name + ", in " + file),
                             HasSubstr("in the shipped "), HasSubstr("ok    prebuilt kernels: "),
                             HasSubstr(why_no_gpu() ? "lack  GPU: " : "ok    GPU 0: ")));
}

TEST(Doctor, MissesThePackInACopyOfTheTool) {
  const TemporaryFolder folder;
  std::filesystem::create_directory(folder / "bin");
  std::filesystem::copy(build_path("bin/autotune"), folder / "bin");
  EXPECT_THAT(
      run_program({folder / "bin/autotune", "doctor"}, {"SHAPETUNE_CACHE=" + (folder / "cache").string()})
          .output,
      HasSubstr("lack  prebuilt kernels: shapetune.pack is not beside the library"));
}

TEST(Doctor, GivesEachLackACostAndACure) {
  const TemporaryFolder folder;
  const std::string damaged = folder / "damaged.yaml";
  replace_file(damaged, "format: [");
  const std::string output = diagnosis(
      {"CUDA_VISIBLE_DEVICES=", "SHAPETUNE_DB=" + damaged, "SHAPETUNE_CACHE=" + damaged + "/cache"});
  for (const std::string subject :
       {"GPU: ", "database: /[^\n]*damaged.yaml", "cache: [^\n]*cannot be written"})
    EXPECT_THAT(output, testing::ContainsRegex("lack  " + subject + "[^\n]*\n +cost: [^\n]+\n +cure: "));
}

}  // namespace
}  // namespace shapetune::impl
