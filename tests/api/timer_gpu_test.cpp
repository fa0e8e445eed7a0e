// Each timer must see work that the host did not wait for. Only lower bounds are asserted, against a delay
// that cannot end early, so a slow machine cannot fail these.
#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "shapetune/timer.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl {
namespace {

constexpr int delay_ms = 20;

void enqueue_delay(cudaStream_t stream) {
  const auto sleep = [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds(delay_ms + 1)); };
  check(cudaLaunchHostFunc(stream, sleep, nullptr), "cudaLaunchHostFunc");
}

using TimersOnGpu = GpuTest;

TEST_F(TimersOnGpu, ScopesWaitForTheirWork) {
  const OwnedStream stream = make_stream();
  double gpu_ms = 0, wall_ms = 0;
  {
    const GpuTimer timer(stream.get(), &gpu_ms);
    enqueue_delay(stream.get());
  }
  {
    const WallTimer timer(&wall_ms);
    enqueue_delay(stream.get());
  }
  EXPECT_GE(gpu_ms, delay_ms);
  EXPECT_GE(wall_ms, delay_ms);
}

TEST_F(TimersOnGpu, AStoppedTimerKeepsItsTime) {
  const OwnedStream stream = make_stream();
  GpuTimer on_gpu(stream.get());
  WallTimer on_wall;
  const double gpu_ms = on_gpu.ms(), wall_ms = on_wall.ms();
  enqueue_delay(stream.get());
  EXPECT_EQ(on_gpu.ms(), gpu_ms);
  EXPECT_EQ(on_wall.ms(), wall_ms);
}

TEST_F(TimersOnGpu, BenchmarkSeesWorkOnAnyStream) {
  const OwnedStream stream = make_stream();
  EXPECT_GE(benchmark([&] { enqueue_delay(stream.get()); }, {.samples = 3}).median_us, 1000 * delay_ms);
  EXPECT_THROW(benchmark([] {}, {.samples = 0}), Error);
}

TEST_F(TimersOnGpu, ACapturedStreamIsRefused) {
  const OwnedStream stream = make_stream();
  check(cudaStreamBeginCapture(stream.get(), cudaStreamCaptureModeGlobal), "cudaStreamBeginCapture");
  EXPECT_THAT([&] { const GpuTimer timer(stream.get()); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("captured")));
  cudaGraph_t graph = nullptr;
  EXPECT_EQ(cudaStreamEndCapture(stream.get(), &graph), cudaSuccess);
  cudaGraphDestroy(graph);
}

}  // namespace
}  // namespace shapetune::impl
