// A Dispatcher that threads share, on a GPU. These run under ThreadSanitizer too.
#include <gmock/gmock.h>

#include <thread>

#include "ops/registry.h"
#include "store/config.h"
#include "support/dispatcher_fixture.h"
#include "support/together.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using DispatcherThreads = DispatcherOnGpu;
using testing::HasSubstr;

TEST_F(DispatcherThreads, SixteenMakeTheirFirstCallsAtOnceAndEachIsCounted) {
  constexpr int threads = 16, shapes = 4, rounds = 20;
  std::int64_t k = 4;  // new shapes each time, whose kernels nothing has loaded
  for (const OnMiss on_miss : {OnMiss::adaptive, OnMiss::compile, OnMiss::background, OnMiss::never}) {
    std::vector<Product> products;
    products.reserve(threads);
    ++k;
    for (int thread = 0; thread < threads; ++thread) products.emplace_back(1000, 2 + thread % shapes, 7, k);
    const std::string record = folder / (std::to_string(k) + ".yaml");
    {
      const Dispatcher dispatcher({.record = record, .on_miss = on_miss, .isolated = true});
      together(threads, [&](int thread) {
        const Product& product = products[thread];
        const OwnedStream stream = make_stream();
        for (int round = 0; round < rounds; ++round) {
          dispatcher.matmul(product.out, product.a, product.b, stream.get());
          ASSERT_TRUE(product.is_right(stream.get())) << k << " " << thread << " " << round;
        }
      });
    }
    EXPECT_THAT(read_config(record, registry()),
                testing::AllOf(testing::SizeIs(shapes),
                               testing::Each(testing::Field(&Shape::calls, threads / shapes * rounds))));
  }
}

TEST_F(DispatcherThreads, ShareAPlanAndAStreamWhetherItIsOursOrCublas) {
  constexpr int threads = 4;
  std::vector<Product> products;
  products.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) products.emplace_back(1, 4, 4, 100000);
  const Product& sample = products.front();
  const OwnedStream stream = make_stream();
  const auto share = [&](const Dispatcher& dispatcher) {
    const MatmulPlan plan = dispatcher.plan_matmul(sample.out, sample.a, sample.b);
    ASSERT_THAT(plan.explain(), HasSubstr("the tuned winner"));
    together(threads, [&](int thread) {
      const Product& product = products[thread];
      for (int round = 0; round < 20; ++round) {
        plan.run(product.out.data(), product.a.data(), product.b.data(), stream.get());
        ASSERT_TRUE(product.is_right(stream.get())) << plan.kernel();
      }
    });
  };
  share(with_workspace(sample));
  share(Dispatcher({.databases = {database_with(problem_for(sample), {"cublas"})}}));
}

TEST_F(DispatcherThreads, AFirstCallDoesNotBreakAnotherThreadsCapture) {
  const Product summed(1, 4, 4, 100000), batched(400, 9, 4, 6);
  const Problem problem = problem_for(batched);
  const Dispatcher allocating = with_workspace(summed);
  const Dispatcher compiling(
      {.databases = {write_tuned(folder / "more.yaml", gpu(), {{problem, {compiled_choice(problem)}}})}});
  const OwnedStream capturing = make_stream(), running = make_stream();
  captured(capturing.get(), [&] {
    check(cudaMemsetAsync(summed.a.data(), 0, sizeof(float), capturing.get()), "cudaMemsetAsync");
    together(1, [&](int) {
      allocating.matmul(summed.out, summed.a, summed.b, running.get());
      compiling.matmul(batched.out, batched.a, batched.b, running.get());
    });
  });
  EXPECT_TRUE(summed.is_right(running.get()));
  EXPECT_TRUE(batched.is_right(running.get()));
}

TEST_F(DispatcherThreads, ThreadsEachGetTheirOwnWorkspaceOrUseTheCallers) {
  const Product sample(1, 4, 4, 100000);
  const Dispatcher dispatcher = with_workspace(sample);
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      const Product product(1, 4, 4, 100000);
      for (int round = 0; round < 50; ++round)
        dispatcher.matmul(product.out, product.a, product.b, cudaStreamPerThread);
      EXPECT_TRUE(product.is_right(cudaStreamPerThread));
    });
  }
  const MatmulPlan plan = dispatcher.plan_matmul(sample.out, sample.a, sample.b);
  ASSERT_GT(plan.workspace_bytes(), 0U);
  plan.run(sample.out.data(), sample.a.data(), sample.b.data(), {},
           allocate_device(plan.workspace_bytes()).get());
  EXPECT_TRUE(sample.is_right());
}

TEST_F(DispatcherThreads, BackgroundSwitchesOneShotCallsButNotAHeldPlan) {
  const Product product(2000, 17, 13, 5);
  const Choice winner = compiled_choice(problem_for(product));
  const Dispatcher dispatcher({.databases = {database_with(problem_for(product), winner)},
                               .on_miss = OnMiss::background,
                               .isolated = true});
  const auto plan = [&] { return dispatcher.plan_matmul(product.out, product.a, product.b); };
  const MatmulPlan held = plan();
  ASSERT_THAT(held.explain(), HasSubstr("being compiled"));
  for (int tries = 0; tries < 3000 && plan().kernel() == held.kernel(); ++tries) {
    dispatcher.matmul(product.out, product.a, product.b);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_EQ(plan().kernel(), to_text(winner));
  EXPECT_NE(held.kernel(), to_text(winner));
  dispatcher.matmul(product.out, product.a, product.b);
  EXPECT_TRUE(product.is_right());
  held.run(product.out.data(), product.a.data(), product.b.data());
  EXPECT_TRUE(product.is_right());
}

}  // namespace
}  // namespace shapetune::impl
