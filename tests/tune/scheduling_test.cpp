// One config over several devices, shards and ranks, and several tuners on one GPU.
#include <set>

#include "core/files.h"
#include "support/store_fixtures.h"
#include "support/tuner_fixture.h"
#include "tune/run.h"
#include "tune/schedule/shard.h"

namespace shapetune::impl::tuning {
namespace {

using namespace testing;

class Scheduling : public TunerTest {
 protected:
  Scheduling() {
    for (int n = 1; n <= 8; ++n) shapes.push_back(toy_shape(n, {{"side", std::int64_t{2}}}));
  }

  /// Unlike `tune` it keeps the log, which other processes are writing.
  void tune_alongside(const std::vector<Shape>& some) {
    tune_shapes(some, database, options, test_operations());
  }

  std::vector<int> shard_with(const std::map<std::string, std::string>& variables) {
    for (const auto& [name, value] : variables) set_variable(name, value);
    const Shard shard = shard_of({});
    return {shard.index, shard.count, shard.local_index, shard.local_count};
  }

  std::vector<Shape> shapes;
};

TEST_F(Scheduling, ReadsTheLaunchersVariables) {
  EXPECT_THAT(shard_with({{"SLURM_PROCID", "0"}, {"SLURM_NTASKS", "8"}, {"SLURM_STEP_NUM_TASKS", ""}}),
              ElementsAre(0, 1, 0, 1));
  EXPECT_THAT(shard_with({{"SLURM_PROCID", "5"},
                          {"SLURM_STEP_NUM_TASKS", "8"},
                          {"SLURM_LOCALID", "1"},
                          {"SLURM_STEP_TASKS_PER_NODE", "4(x2)"}}),
              ElementsAre(5, 8, 1, 4));
  EXPECT_THAT(shard_with({{"SLURM_ARRAY_TASK_ID", "14"},
                          {"SLURM_ARRAY_TASK_MIN", "10"},
                          {"SLURM_ARRAY_TASK_STEP", "2"},
                          {"SLURM_ARRAY_TASK_COUNT", "3"}}),
              ElementsAre(21, 24, 1, 4));
  become_rank(2, 3);
  EXPECT_THAT(shard_with({{"SLURM_ARRAY_TASK_ID", ""}}), ElementsAre(2, 3, 2, 3));
  EXPECT_THAT(shard_with({{"OMPI_COMM_WORLD_RANK", "x"}, {"SLURM_PROCID", "9"}}), ElementsAre(0, 1, 0, 1));
}

TEST_F(Scheduling, ShardsCoverTheShapesOnce) {
  options.shard_count = 3;
  std::size_t total = 0;
  for (; options.shard_index < 3; ++options.shard_index) {
    const std::vector<TuneResult> results = tune(shapes);
    EXPECT_THAT(results, AllOf(SizeIs(Ge(2)), Each(testing::Field(&TuneResult::status, Status::tuned))));
    EXPECT_THAT(stored().entries, SizeIs(total += results.size()));
  }
  EXPECT_EQ(total, shapes.size());
  EXPECT_THAT([&] { tune(shapes); }, ThrowsMessage<Error>(HasSubstr("no shard 3 of 3")));
}

TEST_F(Scheduling, DevicesOfOneModelShareItsShapesAndEveryModelGetsThemAll) {
  set_variable("FAKE_GPUS", "Fake A,Fake B,Fake A");
  set_variable("FAKE_STEP_MS", "5");
  options.all_devices = true;
  EXPECT_THAT(tune(shapes), SizeIs(2 * shapes.size()));
  EXPECT_THAT(subjects_of("attach"), UnorderedElementsAre("device 0", "device 1", "device 2"));
  EXPECT_THAT(subjects_of("open"), SizeIs(2 * shapes.size()));
  EXPECT_THAT(stored("Fake A").entries, SizeIs(shapes.size()));
  EXPECT_THAT(stored("Fake B").entries, SizeIs(shapes.size()));

  database = folder / "one.yaml";
  EXPECT_THAT([&] { tune(shapes); }, ThrowsMessage<Error>(HasSubstr("only one GPU model")));
}

TEST_F(Scheduling, AnUnusableDeviceLeavesItsShapesToItsTwin) {
  set_variable("FAKE_GPUS", "Fake A,Fake A");
  script("unusable:device 0");
  EXPECT_THAT(refusal_of(ErrorCode::no_device, [&] { tune(shapes); }), HasSubstr("in exclusive use"));
  options.devices = {2};
  EXPECT_THAT(refusal_of(ErrorCode::no_device, [&] { tune(shapes); }), HasSubstr("no usable device 2"));

  options.devices = {0, 1};
  tune(shapes);
  EXPECT_THAT(stored().entries, SizeIs(shapes.size()));
}

TEST_F(Scheduling, RanksTuneEachShapeOnceForEachModel) {
  set_variable("FAKE_GPUS", "Fake A,Fake A,Fake B");
  set_variable("FAKE_STEP_MS", "5");
  ASSERT_TRUE(all_succeed(3, [&](int rank) {
    become_rank(rank, 3);
    tune_alongside(shapes);
  }));
  EXPECT_THAT(stored("Fake A").entries, SizeIs(shapes.size()));
  EXPECT_THAT(stored("Fake B").entries, SizeIs(shapes.size()));
  EXPECT_THAT(subjects_of("open"), SizeIs(2 * shapes.size()));
}

TEST_F(Scheduling, ARankTakesItsOwnShardFirst) {
  become_rank(1, 4);
  tune(shapes);
  const std::vector<std::string> opened = subjects_of("open");
  ASSERT_THAT(opened, SizeIs(shapes.size()));
  EXPECT_EQ(opened[0], shapes[1].problem.key());
  EXPECT_EQ(opened[1], shapes[5].problem.key());
}

TEST_F(Scheduling, EightTunersOnOneGpuTakeTurnsAndLoseNoEntry) {
  set_variable("FAKE_STEP_MS", "5");
  ASSERT_TRUE(all_succeed(8, [&](int index) { tune_alongside({shapes[index]}); }));
  EXPECT_THAT(stored().entries, SizeIs(8));

  int probing = 0;
  for (const Event& event : events()) {
    probing += int(event.name == "probe") - int(event.name == "probed");
    ASSERT_LE(probing, 1);
  }
  EXPECT_THAT(subjects_of("probe"), SizeIs(8 * 5));
}

TEST_F(Scheduling, ATunerThatNeverReleasesTheGpuOutlastsNeitherABudgetNorAStop) {
  const FileLock held("/tmp/shapetune-" + environment("FAKE_BUS").value() + "-0.lock", [] {});
  options.budget_seconds = 2;
  EXPECT_EQ(tune(shapes[0]).note, "the budget ran out");
  EXPECT_THAT(warnings, HasSubstr("waiting for another tuner"));

  std::atomic<bool> stop = false;
  options.budget_seconds = 0;
  options.stop = &stop;
  options.on_warning = [&](const std::string&) { stop = true; };
  EXPECT_EQ(tune(shapes[0]).note, "the run was stopped");
}

}  // namespace
}  // namespace shapetune::impl::tuning
