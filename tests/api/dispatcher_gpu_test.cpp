// The Dispatcher's promises about plans, captures, threads and misses, on a GPU.
#include <gmock/gmock.h>

#include <thread>

#include "core/files.h"
#include "ops/operations.h"
#include "shapetune/dispatcher.h"
#include "store/config.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/store_fixtures.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

/// out = a * b on small integers, so that any right kernel gives the host's very bits.
struct Product {
  Product(std::int64_t batch, std::int64_t m, std::int64_t n, std::int64_t k, int offset = 0)
      : host(batch * (m * k + k * n)),
        memory(allocate_device((offset + host.size() + batch * m * n + 8) * sizeof(float))),
        a(reinterpret_cast<float*>(memory.get()) + offset, {batch, m, k}),
        b(static_cast<float*>(a.data()) + batch * m * k, {batch, k, n}),
        out(static_cast<float*>(a.data()) + host.size(), {batch, m, n}) {
    static std::atomic<std::size_t> made;
    for (std::size_t i = 0, seed = made++; i < host.size(); ++i)
      host[i] = static_cast<float>((i * i + seed) % 7) - 3;
    check(cudaMemcpy(a.data(), host.data(), host.size() * sizeof(float), cudaMemcpyDefault), "cudaMemcpy");
    check(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
  }

  Problem problem() const {
    return problem_of(
        {{"op", "gemm"}, {"batch", a.extent(0)}, {"m", a.extent(1)}, {"n", b.extent(2)}, {"k", a.extent(2)}});
  }

  /// Also poisons the output for the next run.
  bool is_right(cudaStream_t stream = nullptr) const {
    const std::int64_t batch = a.extent(0), m = a.extent(1), k = a.extent(2), n = b.extent(2);
    std::vector<float> got(batch * m * n), wanted(got.size());
    check(cudaMemcpyAsync(got.data(), out.data(), got.size() * sizeof(float), cudaMemcpyDefault, stream),
          "cudaMemcpyAsync");
    check(cudaMemsetAsync(out.data(), 0xff, got.size() * sizeof(float), stream), "cudaMemsetAsync");
    check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
    const float *x = host.data(), *y = x + batch * m * k;
    for (std::int64_t i = 0; i < batch * m * n; ++i) {
      float sum = 0;
      for (std::int64_t j = 0; j < k; ++j) sum += x[i / n * k + j] * y[(i / n / m * k + j) * n + i % n];
      wanted[i] = sum;
    }
    return got == wanted;
  }

  std::vector<float> host;
  DeviceMemory memory;
  TensorView a, b, out;
};

OwnedGraphExec captured(cudaStream_t stream, const std::function<void()>& enqueue) {
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "cudaStreamBeginCapture");
  EXPECT_NO_THROW(enqueue());
  cudaGraph_t graph = nullptr;
  check(cudaStreamEndCapture(stream, &graph), "cudaStreamEndCapture");
  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, OwnedGraph(graph).get()), "cudaGraphInstantiate");
  return OwnedGraphExec(executable);
}

class DispatcherOnGpu : public GpuTest {
 protected:
  /// A dispatcher whose database makes this product use a workspace, and which compiles nothing more.
  Dispatcher with_workspace(const Product& product) const {
    for (const Choice& choice : ranked_choices(product.problem(), gpu())) {
      if (family_of(product.problem(), choice).is_vendor() ||
          recipe_of(product.problem(), choice, gpu()).workspace_bytes == 0)
        continue;
      planner().plan(product.problem(), choice);
      return Dispatcher(
          {.databases = {write_tuned(folder / "db.yaml", gpu(), {{product.problem(), {choice}}})},
           .on_miss = OnMiss::never});
    }
    throw std::logic_error("no choice needs a workspace");
  }

  const TemporaryFolder folder;
};

TEST_F(DispatcherOnGpu, RunsTheStoredChoicePastInvalidOnes) {
  const Product product(400, 6, 5, 4);
  const Choice stored = ranked_choices(product.problem(), gpu()).at(3);
  const Dispatcher dispatcher(
      {.databases = {write_tuned(folder / "db.yaml", gpu(), {{product.problem(), {{"unknown"}, stored}}})}});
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

TEST_F(DispatcherOnGpu, AFirstCallInsideACaptureReplaysRightUnderEverySetting) {
  const OwnedStream stream = make_stream();
  std::int64_t size = 9;  // a new shape each time, whose kernel nothing has loaded
  for (const OnMiss on_miss : {OnMiss::compile, OnMiss::background, OnMiss::never}) {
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

TEST_F(DispatcherOnGpu, ThreadsEachGetTheirOwnWorkspaceOrUseTheCallers) {
  const Product sample(1, 4, 4, 100000);
  const Dispatcher dispatcher = with_workspace(sample);
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      const Product product(1, 4, 4, 100000);
      for (int round = 0; round < 50; ++round)
        dispatcher.matmul(product.out, product.a, product.b, Stream(nullptr, true));
      EXPECT_TRUE(product.is_right(cudaStreamPerThread));
    });
  }
  const MatmulPlan plan = dispatcher.plan_matmul(sample.out, sample.a, sample.b);
  ASSERT_GT(plan.workspace_bytes(), 0U);
  plan.run(sample.out.data(), sample.a.data(), sample.b.data(), {},
           allocate_device(plan.workspace_bytes()).get());
  EXPECT_TRUE(sample.is_right());
}

TEST_F(DispatcherOnGpu, BackgroundSwitchesOneShotCallsButNotAHeldPlan) {
  const Product product(20000, 17, 13, 5);
  const Dispatcher dispatcher({.on_miss = OnMiss::background, .isolated = true});
  const auto plan = [&] { return dispatcher.plan_matmul(product.out, product.a, product.b); };
  const MatmulPlan held = plan();
  ASSERT_THAT(held.explain(), HasSubstr("being compiled"));
  for (int tries = 0; tries < 3000 && plan().kernel() == held.kernel(); ++tries) {
    dispatcher.matmul(product.out, product.a, product.b);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_NE(plan().kernel(), held.kernel());
  dispatcher.matmul(product.out, product.a, product.b);
  EXPECT_TRUE(product.is_right());
}

TEST_F(DispatcherOnGpu, ErrorRefusesAnUntunedShapeAndRecordListsIt) {
  const Product product(8, 3, 2, 5);
  const auto run = [&](const DispatcherOptions& options) {
    Dispatcher(options).matmul(product.out, product.a, product.b);
  };
  EXPECT_THAT(refusal_of(ErrorCode::unsupported, [&] { run({.on_miss = OnMiss::error}); }),
              HasSubstr("no database has"));
  run({.record = folder / "shapes.yaml"});
  EXPECT_EQ(read_config(folder / "shapes.yaml", all_operations()).at(0).problem, product.problem());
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
