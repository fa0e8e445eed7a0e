// The Dispatcher's promises about plans, captures, workspaces and misses, on a GPU.
#include <gmock/gmock.h>
#include <malloc.h>

#include "core/files.h"
#include "cuda/device.h"
#include "jit/pack.h"
#include "ops/registry.h"
#include "store/config.h"
#include "support/dispatcher_fixture.h"
#include "support/process.h"
#include "support/store_fixtures.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

TEST_F(DispatcherOnGpu, RunsTheStoredChoicePastInvalidOnes) {
  const Product product(400, 6, 5, 4);
  const Choice stored = ranked_choices(problem_for(product), gpu()).at(3);
  const Dispatcher dispatcher({.databases = {write_tuned(folder / "db.yaml", gpu(),
                                                         {{problem_for(product), {{"unknown"}, stored}}})}});
  const MatmulPlan plan = dispatcher.plan_matmul(product.out, product.a, product.b);
  EXPECT_EQ(plan.kernel(), to_text(stored));
  EXPECT_THAT(plan.explain(), testing::AllOf(HasSubstr("db.yaml"), HasSubstr("no family \"unknown\"")));
  dispatcher.matmul(product.out, product.a, product.b);
  EXPECT_TRUE(product.is_right());
}

TEST_F(DispatcherOnGpu, APlanTakesNewAndMisalignedPointersAndOutlivesItsDispatcher) {
  const Product planned(3000, 8, 8, 8), other(3000, 8, 8, 8), shifted(3000, 8, 8, 8, 1);
  const MatmulPlan plan = Dispatcher().plan_matmul(planned.out, planned.a, planned.b);
  for (const Product* product : {&planned, &other, &shifted}) {
    plan.run(product->out.data(), product->a.data(), product->b.data());
    EXPECT_TRUE(product->is_right());
  }
  EXPECT_EQ(refusal_of(ErrorCode::invalid_argument,
                       [&] { plan.run(other.a.data(), other.a.data(), other.b.data()); }),
            "out shares an element with a");
}

TEST_F(DispatcherOnGpu, ATunedShapeRunsRightOnMisalignedPointers) {
  const Product aligned(1000, 4, 8, 12);
  const Problem problem = problem_for(aligned);
  const Dispatcher dispatcher({.databases = {database_with(problem, compiled_choice(problem))}});
  const MatmulPlan plan = dispatcher.plan_matmul(aligned.out, aligned.a, aligned.b);
  ASSERT_THAT(plan.explain(), HasSubstr("the tuned winner"));
  for (const int offset : {0, 1, 2, 3}) {
    const Product shifted(1000, 4, 8, 12, offset);
    dispatcher.matmul(shifted.out, shifted.a, shifted.b);
    EXPECT_TRUE(shifted.is_right()) << offset;
    plan.run(shifted.out.data(), shifted.a.data(), shifted.b.data());
    EXPECT_TRUE(shifted.is_right()) << offset;
  }
}

TEST_F(DispatcherOnGpu, AFirstCallInsideACaptureReplaysRightUnderEverySetting) {
  const OwnedStream stream = make_stream();
  std::int64_t size = 9;  // a new shape each time, whose kernel nothing has loaded
  for (const OnMiss on_miss : {OnMiss::adaptive, OnMiss::compile, OnMiss::background, OnMiss::never}) {
    for (const std::int64_t scale : {1, 20}) {
      const Product product(scale == 1 ? 2000 : 1, size * scale, size * scale + 1, size * scale + 2);
      const Dispatcher dispatcher({.on_miss = on_miss, .isolated = true});
      const auto graph =
          captured(stream.get(), [&] { dispatcher.matmul(product.out, product.a, product.b, stream.get()); });
      check(cudaGraphLaunch(graph.get(), stream.get()), "cudaGraphLaunch");
      EXPECT_TRUE(product.is_right(stream.get())) << size << " " << scale;
    }
    ++size;
  }
}

TEST_F(DispatcherOnGpu, SoDoAFirstPairwiseReduceAndAFirstCopy) {
  const OwnedStream stream = make_stream();
  std::int64_t m = 20;
  for (const OnMiss on_miss : {OnMiss::adaptive, OnMiss::compile, OnMiss::background, OnMiss::never}) {
    const Product product(200, ++m, 6, 7), turned(200, 6, m, 1);
    const Dispatcher dispatcher({.on_miss = on_miss, .isolated = true});
    const auto graph = captured(stream.get(), [&] {
      dispatcher.pairwise(turned.out, product.b.transposed(), product.a, Metric::dot(), stream.get());
      dispatcher.copy(product.out, turned.out.transposed(), stream.get());
    });
    check(cudaGraphLaunch(graph.get(), stream.get()), "cudaGraphLaunch");
    EXPECT_TRUE(product.is_right(stream.get())) << m;
  }
}

TEST_F(DispatcherOnGpu, UnderErrorACaptureTakesOurKernelOrCublasAndSurvivesARefusal) {
  const Product tuned(400, 7, 10, 3), untuned(400, 7, 10, 4);
  const Problem problem = problem_for(tuned);
  const OwnedStream stream = make_stream();
  for (const Choice& winner : {compiled_choice(problem), Choice{"cublas"}}) {
    const Dispatcher dispatcher(
        {.databases = {database_with(problem, winner)}, .on_miss = OnMiss::error, .isolated = true});
    const auto graph = captured(stream.get(), [&] {
      EXPECT_THROW(dispatcher.matmul(untuned.out, untuned.a, untuned.b, stream.get()), Error);
      dispatcher.matmul(tuned.out, tuned.a, tuned.b, stream.get());
    });
    EXPECT_EQ(dispatcher.plan_matmul(tuned.out, tuned.a, tuned.b).kernel(), to_text(winner));
    check(cudaGraphLaunch(graph.get(), stream.get()), "cudaGraphLaunch");
    EXPECT_TRUE(tuned.is_right(stream.get())) << to_text(winner);
  }
}

TEST_F(DispatcherOnGpu, TwoGraphsOutliveTenThousandOtherShapesAndReplayAtOnce) {
  const Product first(1, 4, 4, 200000), second(1, 4, 4, 200000), other(1, 100, 100, 1);
  const OwnedStream stream = make_stream(), second_stream = make_stream();
  std::vector<OwnedGraphExec> graphs;
  {
    const Dispatcher dispatcher = with_workspace(first);
    for (const Product* product : {&first, &second}) {
      graphs.push_back(captured(
          stream.get(), [&] { dispatcher.matmul(product->out, product->a, product->b, stream.get()); }));
    }
    auto* const bytes = static_cast<char*>(other.out.data());
    for (int size = 1; size <= 10000; ++size)
      dispatcher.copy({bytes, {size}}, {bytes + 20000, {size}}, stream.get());
  }
  for (int round = 0; round < 50; ++round) {
    check(cudaGraphLaunch(graphs[0].get(), stream.get()), "cudaGraphLaunch");
    check(cudaGraphLaunch(graphs[1].get(), second_stream.get()), "cudaGraphLaunch");
  }
  EXPECT_TRUE(first.is_right(stream.get()));
  EXPECT_TRUE(second.is_right(second_stream.get()));
}

TEST_F(DispatcherOnGpu, TwoStreamsThatBothNeedAWorkspaceRunAtOnce) {
  const Product first(1, 4, 4, 200000), second(1, 4, 4, 200000);
  const OwnedStream stream = make_stream(), second_stream = make_stream();
  const MatmulPlan plan = with_workspace(first).plan_matmul(first.out, first.a, first.b);
  ASSERT_GT(plan.workspace_bytes(), 0U);
  for (int round = 0; round < 500; ++round) {
    plan.run(first.out.data(), first.a.data(), first.b.data(), stream.get());
    plan.run(second.out.data(), second.a.data(), second.b.data(), second_stream.get());
    if (round % 5 != 4) continue;
    ASSERT_TRUE(first.is_right(stream.get())) << round;
    ASSERT_TRUE(second.is_right(second_stream.get())) << round;
  }
}

TEST_F(DispatcherOnGpu, EverChangingSizesStopCostingMemory) {
  constexpr int remembered = 8192;
  const DeviceMemory memory = allocate_device(1 << 20);
  auto* const bytes = reinterpret_cast<char*>(memory.get());
  const Dispatcher dispatcher({.on_miss = OnMiss::never, .isolated = true});
  int size = 0;
  const auto heap_after = [&](int calls) {
    for (int call = 0; call < calls; ++call) {
      ++size;
      dispatcher.plan_copy({bytes, {size}}, {bytes + (1 << 19), {size}});
    }
    return static_cast<std::int64_t>(mallinfo2().uordblks);
  };
  const std::int64_t warm = heap_after(1), full = heap_after(remembered), later = heap_after(remembered);
  EXPECT_LT(later - full, (full - warm) / 4);
}

TEST_F(DispatcherOnGpu, ADamagedPackIsRefusedWithItsReasonAndTheCallSucceeds) {
  const Product product(8, 3, 2, 5);
  const std::string whole = Pack::build({{"part", "bytes"}}), cut = whole.substr(0, whole.size() - 1);
  const MatmulPlan plan =
      Dispatcher({.packs = {cut}, .isolated = true}).plan_matmul(product.out, product.a, product.b);
  EXPECT_THAT(plan.explain(), HasSubstr("the pack in memory is damaged: it is cut short"));
  plan.run(product.out.data(), product.a.data(), product.b.data());
  EXPECT_TRUE(product.is_right());
}

TEST_F(DispatcherOnGpu, OneServesTwoDevicesAndLeavesTheCurrentOneAlone) {
  if (device_count() < 2) GTEST_SKIP() << "there is only one GPU";
  const int here = current_device(), there = (here + 1) % device_count();
  const Dispatcher dispatcher;
  const Product near(1, 4, 4, 100000);
  const MatmulPlan plan = dispatcher.plan_matmul(near.out, near.a, near.b);
  check(cudaSetDevice(there), "cudaSetDevice");
  {
    const Product far(1, 4, 4, 100000);
    EXPECT_NO_THROW(dispatcher.matmul(far.out, far.a, far.b));
    EXPECT_EQ(current_device(), there);
    EXPECT_TRUE(far.is_right());
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { dispatcher.matmul(far.out, near.a, far.b); }),
                HasSubstr("a is on device " + std::to_string(here)));
    EXPECT_THAT(refusal_of(ErrorCode::invalid_argument,
                           [&] { plan.run(far.out.data(), far.a.data(), far.b.data()); }),
                HasSubstr("the plan is for device " + std::to_string(here)));
  }
  check(cudaSetDevice(here), "cudaSetDevice");
  dispatcher.matmul(near.out, near.a, near.b);
  EXPECT_TRUE(near.is_right());
}

TEST_F(DispatcherOnGpu, ErrorRefusesAnUntunedShapeAndRecordListsIt) {
  const Product product(8, 3, 2, 5);
  const auto run = [&](const DispatcherOptions& options) {
    Dispatcher(options).matmul(product.out, product.a, product.b);
  };
  EXPECT_THAT(refusal_of(ErrorCode::unsupported, [&] { run({.on_miss = OnMiss::error}); }),
              HasSubstr("no database has"));
  run({.record = folder / "shapes.yaml"});
  EXPECT_EQ(read_config(folder / "shapes.yaml", registry()).at(0).problem, problem_for(product));
}

TEST_F(DispatcherOnGpu, TheExampleRuns) {
  const Finished example = run_program({build_path("bin/three_operations")});
  EXPECT_EQ(example.status, 0) << example.output << example.errors;
}

TEST_F(DispatcherOnGpu, TuneThenBenchKeepsGoingPastAShapeTooBigForTheCard) {
  const std::string tool = build_path("bin/autotune"), config = folder / "shapes.yaml",
                    database = folder / "db";
  replace_file(config,
               "shapes:\n  - {name: huge, op: gemm, m: 1000000, n: 1000000, k: 8}\n"
               "  - {name: rows, op: copy, src: device, dst: device, width_bytes: 12, height: 100000, "
               "src_pitch: 16}\n");
  const Finished tuned = run_program({tool, "--config", config, "--db", database});
  EXPECT_EQ(tuned.status, 1);
  EXPECT_THAT(tuned.errors, testing::AllOf(HasSubstr("shapes.yaml:2"), HasSubstr("too big for the card")));
  EXPECT_THAT(run_program({tool, "--config", config, "--db", database, "--only", "rows"}).output,
              HasSubstr("0 tuned, 1 already stored"));
  const Finished bench = run_program({tool, "bench", "--config", config, "--db", database, "--only", "rows",
                                      "--json", folder / "rows.json"});
  EXPECT_EQ(bench.status, 0) << bench.errors;
  EXPECT_THAT(read_file(folder / "rows.json").value_or(""), HasSubstr("\"correct\": true"));
}

}  // namespace
}  // namespace shapetune::impl
