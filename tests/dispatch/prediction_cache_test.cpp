// What a later start remembers of a prediction, and when it must not.
#include "dispatch/prediction_cache.h"

#include <gmock/gmock.h>
#include <sched.h>

#include "core/cpu.h"
#include "core/files.h"
#include "dispatch/catalog.h"
#include "ops/registry.h"
#include "support/candidates.h"
#include "support/paths.h"
#include "support/store_fixtures.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::IsEmpty;
using testing::Not;

Problem squares(std::int64_t batch, std::int64_t size = 13) {
  return problem_of({{"op", "gemm"}, {"m", size}, {"n", size}, {"k", size}, {"batch", batch}});
}

/// A dispatcher's parts, as a new process makes them.
struct Start {
  explicit Start(const DispatcherOptions& options) : catalog(settings_of(options)) {}

  std::vector<std::string> advice(const Problem& problem, const GpuLimits& gpu, bool remembers = true) const {
    std::vector<std::string> lines;
    const auto note = [&](const Advice& advice) {
      lines.push_back(to_text(advice.choice) + std::to_string(static_cast<int>(advice.basis)) + advice.why);
      return false;
    };
    Advisor(catalog.indexes(), registry(), remembers ? &cache : nullptr).advise(problem, gpu, note, lines);
    return lines;
  }

  Catalog catalog;
  PredictionCache cache{catalog};
};

class Remembered : public testing::Test {
 protected:
  void tune(const std::string& file, std::size_t place) {
    options.databases = {write_tuned(folder / file, gpu, {{squares(7001), {ranked.at(place)}}})};
  }
  void plant(const Choice& choice) const {
    Start(options).cache.store(problem, gpu, order, {{choice, Advice::Basis::predicted, "planted"}});
  }

  const TemporaryFolder folder;
  DispatcherOptions options{.cache = folder / "cache", .isolated = true};
  const GpuLimits gpu = typical_gpu(90);
  const Problem problem = squares(7000),
                upload =
                    problem_of({{"op", "copy"}, {"src", "pageable"}, {"width_bytes", 52}, {"height", 90001}});
  const std::optional<Order> order =
      lower(problem, problem.operation().quick_choices(problem, gpu).at(0), gpu).order;
  const std::vector<Choice> ranked = ranked_choices(problem, gpu, order);
};

TEST_F(Remembered, AdviceIsTheSameWithAndWithoutARecord) {
  const Problem distances =
      problem_of({{"op", "pairwise"}, {"metric", "l1"}, {"m", 700}, {"n", 900}, {"k", 33}});
  for (const Problem& each : {problem, squares(1, 3000), distances, upload, squares(1, 4)}) {
    const std::vector<std::string> fresh = Start(options).advice(each, gpu, false);
    EXPECT_EQ(Start(options).advice(each, gpu), fresh);
    EXPECT_EQ(Start(options).advice(each, gpu), fresh);
  }
  EXPECT_THAT(Start(options).cache.find(problem, gpu, order), Not(IsEmpty()));
  EXPECT_THAT(Start(options).cache.find(problem, gpu, std::nullopt), IsEmpty());
}

TEST_F(Remembered, ARecordIsUsedOnlyIfItIsValidAndWhole) {
  const std::vector<std::string> fresh = Start(options).advice(problem, gpu, false);
  plant(ranked.at(5));
  EXPECT_THAT(Start(options).advice(problem, gpu).at(0), testing::EndsWith("planted"));

  for (const std::string& name : names_in(options.cache)) {
    const std::filesystem::path file = folder / "cache" / name;
    replace_file(file, read_file(file).value().replace(50, 1, "?"));
  }
  EXPECT_EQ(Start(options).advice(problem, gpu), fresh);

  Choice invalid = ranked.front();
  for (auto& param : invalid.params) param.second = -7;
  for (const Choice& choice : {invalid, Choice{"from_the_future"}, Choice{"no name"}}) {
    plant(choice);
    EXPECT_EQ(Start(options).advice(problem, gpu), fresh);
    EXPECT_THAT(Start(options).cache.find(problem, gpu, order), Not(IsEmpty())) << "it is made again";
  }
}

TEST_F(Remembered, ARecordServesOnlyItsOwnProblemCardAndDatabases) {
  tune("db.yaml", 1);
  plant(ranked.front());
  EXPECT_THAT(Start(options).cache.find(problem, gpu, order), Not(IsEmpty()));
  EXPECT_THAT(Start(options).cache.find(squares(7002), gpu, order), IsEmpty());
  GpuLimits renamed = gpu, smaller = gpu;
  renamed.name = "other", smaller.sm_count = 16;
  for (const GpuLimits& card : {renamed, smaller})
    EXPECT_THAT(Start(options).cache.find(problem, card, order), IsEmpty());
  tune("moved.yaml", 1);
  EXPECT_THAT(Start(options).cache.find(problem, gpu, order), IsEmpty());
  tune("db.yaml", 2);
  EXPECT_THAT(Start(options).cache.find(problem, gpu, order), IsEmpty());
}

TEST_F(Remembered, AHostCopysRecordServesOnlyAsManyCores) {
  if (usable_cores() == 1) GTEST_SKIP() << "there is one core";
  Start(options).advice(upload, gpu);
  EXPECT_TRUE(child_succeeded(start_child([&] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_THAT(Start(options).cache.find(upload, gpu, std::nullopt), IsEmpty());
  })));
}

TEST_F(Remembered, ADatabasesNameMayHoldAnything) {
  tune("a\tb\nc.yaml", 1);
  const std::vector<std::string> first = Start(options).advice(problem, gpu);
  EXPECT_EQ(Start(options).advice(problem, gpu), first);
}

TEST_F(Remembered, WithoutACacheNothingIsKept) {
  options.cache.clear();
  plant(ranked.front());
  EXPECT_THAT(Start(options).cache.find(problem, gpu, order), IsEmpty());
}

TEST_F(Remembered, EverChangingSizesFillABoundedSpaceThatTheCachesCapCovers) {
  const Start start(options);
  const std::size_t indexes = std::filesystem::exists(options.cache) ? names_in(options.cache).size() : 0;
  const std::vector<Advice> advice{{problem.operation().general_choice(problem), Advice::Basis::fallback,
                                    std::string(PredictionCache::max_file_bytes / 2, 'x')}};
  constexpr int shapes = 2 * PredictionCache::files;
  for (int batch = 1; batch <= shapes; ++batch) start.cache.store(squares(batch), gpu, order, advice);
  std::size_t kept = 0;
  for (int batch = 1; batch <= shapes; ++batch) kept += start.cache.find(squares(batch), gpu, order).size();
  EXPECT_LE(kept, PredictionCache::files);
  EXPECT_EQ(names_in(options.cache).size(), indexes + kept);
  EXPECT_THAT(start.cache.find(squares(shapes), gpu, order), Not(IsEmpty()));

  CubinCache(options.cache, 0).store(std::string(CubinCache::index_prefix) + std::string(32, '0'), "more");
  EXPECT_THAT(names_in(options.cache), IsEmpty());
}

TEST(BuildId, IsTheOneInThisProgramsFile) {
  if (build_id().empty()) GTEST_SKIP() << "the linker left none";
  const std::string note = std::string("GNU") + '\0' + std::string(build_id());
  EXPECT_NE(read_file("/proc/self/exe").value().find(note), std::string::npos);
}

}  // namespace
}  // namespace shapetune::impl
