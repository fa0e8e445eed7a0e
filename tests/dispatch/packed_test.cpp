// What a dispatcher is advised to run from a pack that `autotune pack` wrote.
#include <gmock/gmock.h>

#include <set>

#include "core/files.h"
#include "dispatch/advisor.h"
#include "dispatch/catalog.h"
#include "ops/registry.h"
#include "store/config.h"
#include "support/candidates.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

Problem batch_of_3x3(std::int64_t batch) {
  return problem_of({{"op", "gemm"}, {"m", 3}, {"n", 3}, {"k", 3}, {"batch", batch}});
}

GpuLimits card(const std::string& name, int arch) {
  GpuLimits gpu = typical_gpu(arch);
  gpu.name = name;
  return gpu;
}

TEST(Packed, APredictionSaysSoGoesAfterAnyTunedEntryAndHasItsKernel) {
  const TemporaryFolder folder;
  const Problem tuned = batch_of_3x3(100'000), untuned = batch_of_3x3(200'000);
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
                                        {{tuned, {ranked.at(2)}}, {batch_of_3x3(200'001), {ranked.at(2)}}});
  const Catalog catalog(settings_of({.databases = {pack, later}, .isolated = true}));
  const Advisor advisor(catalog.indexes(), registry());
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

TEST(Packed, AChoiceHasTheSameKernelsOnEveryCardOfAnArchitecture) {
  std::vector<Shape> shapes = parse_config(R"(shapes:
  - {op: pairwise, metric: [cosine, diff_sum], m: 2048, n: 2048, k: 512}
  - {op: copy, src: pageable, dst: pageable, width_bytes: 52, height: 90001, src_pitch: 64})",
                                           "config", registry());
  for (const auto& config : std::filesystem::directory_iterator(source_path("configs/suite"))) {
    for (const Shape& shape : read_config(config, registry())) shapes.push_back(shape);
  }
  for (const Shape& shape : read_config(source_path("configs/coverage.yaml"), registry()))
    shapes.push_back(shape);

  // A cubin's key is made from these and the architecture.
  const auto kernels = [](const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
    std::vector<KernelSource> sources;
    for (const Launch& launch : recipe_of(problem, choice, gpu).launches) sources.push_back(launch.kernel);
    return sources;
  };
  std::set<const Family*> tried;
  for (const int arch : {89, 90}) {
    const GpuLimits packed_for = typical_gpu(arch);
    std::vector<GpuLimits> cards(6, packed_for);
    cards[0].sm_count = 2, cards[1].sm_count = 58, cards[2].sm_count = 76, cards[3].sm_count = 300;
    cards[4].l2_bytes = 1 << 20, cards[5].memory_bytes = 1 << 30;
    for (const Shape& shape : shapes) {
      const Problem& problem = shape.problem;
      for (const Family* family : problem.operation().families()) {
        for (const Choice& choice : sample_choices(problem, family->name(), packed_for, 4)) {
          tried.insert(family);
          const std::vector<KernelSource> packed = kernels(problem, choice, packed_for);
          for (const GpuLimits& gpu : cards) {
            ASSERT_TRUE(!why_invalid(problem, choice, gpu) && kernels(problem, choice, gpu) == packed)
                << to_text(choice) << " on " << problem.key() << " with " << gpu.sm_count << " SMs";
          }
        }
      }
    }
  }
  for (const Operation* operation : registry().all()) {
    for (const Family* family : operation->families()) {
      EXPECT_TRUE(family->is_vendor() || tried.contains(family))
          << operation->name() << " " << family->name();
    }
  }
}

TEST(Packed, AFileNamedAsAPackIsOneHoweverDamaged) {
  const TemporaryFolder folder;
  const std::string config = folder / "shapes.yaml", pack = folder / "app.pack",
                    tool = build_path("bin/autotune");
  replace_file(config, "shapes: [{op: gemm, m: 4, n: 4, k: 4}]\n");
  const auto warnings = [&] {
    return Catalog(settings_of({.databases = {pack}, .isolated = true})).warnings();
  };
  const auto warns = [&](const std::string& reason) {
    return testing::ElementsAre(testing::HasSubstr("the pack " + pack + " " + reason));
  };
  EXPECT_THAT(warnings(), warns("cannot be read"));
  for (const auto& [bytes, reason] : {std::pair<std::string, std::string>{"", "is empty"},
                                      {"shapetune", "is damaged"},
                                      {"X" + Pack::build({}).substr(1), "is damaged"}}) {
    replace_file(pack, bytes);
    EXPECT_THAT(warnings(), warns(reason));
    EXPECT_THAT(run_program({tool, "show", "--db", pack}).errors, testing::HasSubstr("is a pack"));
    EXPECT_THAT(run_program({tool, "merge", pack, "--out", pack + ".yaml"}).errors,
                testing::HasSubstr("is a pack"));
    EXPECT_EQ(run_program({tool, "pack", "--config", config, "--out", pack}).status, 0);
    EXPECT_THAT(warnings(), testing::IsEmpty());
  }
  std::filesystem::remove(pack);
  write_tuned(folder / "app.pack/mine.yaml", card("mine", 89), {});
  EXPECT_THAT(warnings(), testing::IsEmpty()) << "a folder is no pack";
}

}  // namespace
}  // namespace shapetune::impl
