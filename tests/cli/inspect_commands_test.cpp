// `show`, `pack` and `bench` as a user runs them.
#include <gmock/gmock.h>

#include "core/files.h"
#include "dispatch/catalog.h"
#include "support/candidates.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Inspect : public testing::Test {
 protected:
  Inspect() {
    replace_file(config, "shapes:\n  - {name: cubes, op: gemm, m: 3, n: 3, k: 3, batch: 100000}\n");
  }

  static Finished autotune(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), build_path("bin/autotune"));
    return run_program(arguments, {"CUDA_VISIBLE_DEVICES="});
  }

  const TemporaryFolder folder;
  const std::string config = folder / "shapes.yaml", pack = folder / "out.pack";
  const GpuLimits gpu = typical_gpu(89);
  const Problem problem = problem_of({{"op", "gemm"}, {"m", 3}, {"n", 3}, {"k", 3}, {"batch", 100000}});
  const Choice ours = ranked_choices(problem, gpu).front();
};

TEST_F(Inspect, ShowSaysWhichEntryItUsesAndThatItIsStale) {
  const std::string database = write_tuned(folder / "db.yaml", gpu, {{problem, {{"unknown"}, ours}}});
  const Finished shown = autotune({"show", "--config", config, "--db", database});
  EXPECT_EQ(shown.status, 0);
  EXPECT_THAT(shown.output,
              AllOf(HasSubstr("cubes: " + to_text(ours)), HasSubstr("runner-up in " + database),
                    testing::ContainsRegex("stale: .*kernel"), HasSubstr("no family \"unknown\"")));
  EXPECT_THAT(autotune({"show", "--db", database, "--gpu", "SM_89"}).output, HasSubstr(to_text(ours)));
}

TEST_F(Inspect, BadInputIsRefusedWithItsCause) {
  const auto refusal = [](const std::vector<std::string>& arguments) {
    const Finished finished = autotune(arguments);
    EXPECT_EQ(finished.status, 2) << finished.errors;
    return finished.errors;
  };
  EXPECT_THAT(refusal({"show", "--db", folder / "absent"}), HasSubstr("no database at"));
  EXPECT_THAT(refusal({"show", "--gpu", "abacus"}), HasSubstr("\"abacus\""));
  EXPECT_THAT(refusal({"bench", "--config", config, "--only", "x*"}), HasSubstr("x*"));
  EXPECT_THAT(refusal({"pack", "--out", pack, "--arch", "ampere"}), HasSubstr("\"ampere\""));
  EXPECT_THAT(refusal({"pack", "--out", pack, "--shipped"}), HasSubstr("unknown option --shipped"));
  EXPECT_THAT(refusal({"pack", "--out", config}), HasSubstr("left alone"));
  EXPECT_THAT(read_file(config).value(), HasSubstr("cubes"));
}

TEST_F(Inspect, BenchWithNoGpuSaysSo) {
  const Finished finished = autotune({"bench", "--config", config});
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.errors, HasSubstr("no usable GPU"));
}

TEST_F(Inspect, APackHoldsTheChoicesAndTheirCubins) {
  const std::string database = write_tuned(folder / "db.yaml", gpu, {{problem, {{"cublas"}, ours}}});
  const Finished packed =
      autotune({"pack", "--db", database, "--out", pack, "--arch", "sm_80", "--no-vendor"});
  ASSERT_EQ(packed.status, 0) << packed.errors;
  EXPECT_THAT(packed.output, HasSubstr("sm_80: 1 shape, 1 kernel compiled"));
  const Catalog catalog(settings_of({.databases = {pack}, .isolated = true}));
  EXPECT_THAT(catalog.indexes().at(1).leaders(problem.key()), testing::ElementsAre(ours));
  for (const Index& index : {catalog.indexes().at(0), catalog.indexes().at(1)}) {
    const Recipe recipe = recipe_of(problem, index.leaders(problem.key()).at(0), typical_gpu(index.arch()));
    EXPECT_TRUE(catalog.find_cubin(CubinCache::key(recipe.launches.at(0).kernel, index.arch())))
        << index.gpu_name();
  }
}

}  // namespace
}  // namespace shapetune::impl
