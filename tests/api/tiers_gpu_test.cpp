// Promotion on a GPU: among threads, in a capture, and over very many shapes.
#include <malloc.h>

#include <thread>

#include "cuda/device.h"
#include "support/dispatcher_fixture.h"
#include "support/tier_scene.h"
#include "support/together.h"

namespace shapetune::impl {
namespace {

using TiersOnGpu = TierSceneOn<DispatcherOnGpu>;
using testing::HasSubstr;

TEST_F(TiersOnGpu, ThreadsGetTheSameBitsThroughoutAPromotion) {
  const Dispatcher dispatching = dispatcher();
  const Floats first = RoughProduct(3000, 23, 19, 17).run(dispatching);
  ASSERT_THAT(last_line(), HasSubstr("runs prebuilt("));
  std::atomic<bool> is_promoted = false;
  together(8, [&](int) {
    const RoughProduct product(3000, 23, 19, 17);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (int afterwards = 0; afterwards < 3 && std::chrono::steady_clock::now() < deadline;
         afterwards += is_promoted ? 1 : 0) {
      ASSERT_EQ(product.run(dispatching), first);
      if (last_line().find("promoted: ") != std::string::npos) is_promoted = true;
    }
  });
  EXPECT_TRUE(is_promoted) << last_line();
  for (const OnMiss on_miss : {OnMiss::compile, OnMiss::never})
    EXPECT_EQ(RoughProduct(3000, 23, 19, 17).run(dispatcher(on_miss)), first);
}

TEST_F(TiersOnGpu, ACaptureDuringAPromotionGetsTheCompiledKernel) {
  const Dispatcher dispatching = dispatcher();
  const RoughProduct product(3000, 21, 19, 15), again(3000, 21, 19, 15);
  const Floats first = product.run(dispatching);
  for (int call = 0; call < 16; ++call) product.enqueue(dispatching);
  const OwnedStream stream = make_stream();
  const OwnedGraphExec graph = captured(stream.get(), [&] { again.enqueue(dispatching, stream.get()); });
  EXPECT_THAT(last_line(), HasSubstr("runs small("));
  must(cudaGraphLaunch(graph.get(), stream.get()));
  must(cudaStreamSynchronize(stream.get()));
  EXPECT_EQ(again.result(), first);
}

TEST_F(TiersOnGpu, AHundredThousandShapesCompileNothingAndTakeBoundedMemory) {
  const Dispatcher dispatching = dispatcher();
  const DeviceArray in(Floats(1 << 20, 1)), out(Floats(1 << 20, 0));
  const auto run = [&](std::int64_t first, std::int64_t end) {
    for (std::int64_t i = first; i < end; ++i) {
      const std::int64_t m = 5 + i % 40, n = 5 + i / 40 % 40, k = 5 + i / 1600;
      const TensorView a(in.data(), {100, m, k}), b(in.data() + 4, {100, n, k}), c(out.data(), {100, m, n});
      if (i % 2 == 0) dispatching.matmul(c, a, b.transposed());
      if (i % 2 == 1) dispatching.pairwise(c, a, b, Metric::l2());
    }
    must(cudaDeviceSynchronize());
    return std::pair{mallinfo2().uordblks, free_device_bytes()};
  };
  constexpr std::size_t slack = 32 << 20;  // for the kernels that only the later shapes load
  const auto [heap, device] = run(0, 20'000);
  const auto [later_heap, later_device] = run(20'000, 100'000);
  EXPECT_LT(later_heap, heap + slack);
  EXPECT_GT(later_device + 4 * slack, device);
  EXPECT_EQ(cached_kernels(), 0);
}

}  // namespace
}  // namespace shapetune::impl
