// What a dispatcher is advised to run from a pack that `autotune pack` wrote.
#include <gmock/gmock.h>

#include "core/files.h"
#include "dispatch/advisor.h"
#include "dispatch/catalog.h"
#include "ops/operations.h"
#include "support/candidates.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

Problem cubes(std::int64_t batch) {
  return problem_of({{"op", "gemm"}, {"m", 3}, {"n", 3}, {"k", 3}, {"batch", batch}});
}

GpuLimits card(const std::string& name, int arch) {
  GpuLimits gpu = typical_gpu(arch);
  gpu.name = name;
  return gpu;
}

TEST(Packed, APredictionSaysSoGoesAfterAnyTunedEntryAndHasItsKernel) {
  const TemporaryFolder folder;
  const Problem tuned = cubes(100'000), untuned = cubes(200'000);
  const GpuLimits mine = card("mine", 89), theirs = card("theirs", 80);
  const std::string config = folder / "shapes.yaml", pack = folder / "app.pack";
  replace_file(config, "shapes:\n  - {op: gemm, m: 3, n: 3, k: 3, batch: [100000, 200000, 100000]}\n");
  const std::string database =
      write_tuned(folder / "mine.yaml", mine, {{tuned, {ranked_choices(tuned, mine).front()}}});
  const Finished packed = run_program({build_path("bin/autotune"), "pack", "--db", database, "--config",
                                       config, "--arch", "sm_80", "--out", pack});
  ASSERT_EQ(packed.status, 0) << packed.errors;

  // A neighbour of the card's own would otherwise be preferred, and its kernel is not in the pack.
  const std::vector<Choice> ranked = ranked_choices(tuned, theirs);
  const std::string later = write_tuned(folder / "theirs.yaml", theirs,
                                        {{tuned, {ranked.at(2)}}, {cubes(200'001), {ranked.at(2)}}});
  const Catalog catalog(settings_of({.databases = {pack, later}, .isolated = true}));
  const Advisor advisor(catalog.indexes(), all_operations());
  std::vector<std::string> passed_over;
  const auto expect_packed = [&](const Problem& problem, const GpuLimits& gpu, Advice::Basis basis,
                                 const std::string& why) {
    const Advice advice = advisor.best(problem, gpu, passed_over);
    EXPECT_EQ(advice.basis, basis) << why;
    EXPECT_EQ(advice.why, why);
    EXPECT_TRUE(catalog.find_cubin(
        CubinCache::key(recipe_of(problem, advice.choice, gpu).launches.at(0).kernel, gpu.arch)));
  };
  expect_packed(tuned, mine, Advice::Basis::tuned, "the tuned winner in the pack " + pack);
  expect_packed(untuned, mine, Advice::Basis::predicted,
                "predicted for mine when the pack " + pack + " was made");
  expect_packed(untuned, theirs, Advice::Basis::predicted,
                "predicted for sm_80 when the pack " + pack + " was made");
  EXPECT_EQ(advisor.best(tuned, theirs, passed_over).why, "the tuned winner in " + later);
}

}  // namespace
}  // namespace shapetune::impl
