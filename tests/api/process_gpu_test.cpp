// What else goes on in the user's process: graphs that come and go, a full card, and memory that is partly
// registered.
#include <numeric>
#include <thread>

#include "cuda/device.h"
#include "support/blend_scene.h"
#include "support/dispatcher_fixture.h"

namespace shapetune::impl {
namespace {

using ProcessOnGpu = DispatcherOnGpu;
using BlendOnGpu = BlendScene;

constexpr std::size_t mib = 1 << 20;

/// A product that goes to the vendor, which needs a workspace.
struct LargeProduct {
  static constexpr std::int64_t m = 2048, n = 3072, k = 1024;
  DeviceMemory memory = allocate_device(2 * (m * n + m * k + k * n));
  TensorView out{memory.get(), f16, {m, n}}, a{memory.get() + 2 * m * n, f16, {m, k}},
      b{memory.get() + 2 * (m * n + m * k), f16, {k, n}};
};

TEST_F(BlendOnGpu, AnOperationRegisteredAtRunTimeIsParsedTunedStoredAndDispatched) {
  if (const auto reason = why_no_gpu()) GTEST_SKIP() << *reason;
  set_variable("FAKE_GPUS", "");
  expect_parsed_tuned_stored_and_dispatched(query_limits(0).name);
}

TEST_F(ProcessOnGpu, AGraphsScratchEndsWithIt) {
  const Dispatcher dispatcher;
  const LargeProduct x;
  const OwnedStream stream = make_stream();
  const auto multiply = [&] { dispatcher.matmul(x.out, x.a, x.b, stream.get()); };
  const auto free_after_a_call = [&] {
    std::this_thread::sleep_for(
        std::chrono::milliseconds(100));  // CUDA tells of a graph's end from another thread
    multiply();
    must(cudaDeviceSynchronize());
    return free_device_bytes();
  };
  ASSERT_GE(dispatcher.plan_matmul(x.out, x.a, x.b).workspace_bytes(), 16 * mib);
  const std::size_t before = free_after_a_call();
  for (int i = 0; i < 40; ++i) {
    must(cudaGraphLaunch(captured(stream.get(), multiply).get(), stream.get()));
    must(cudaStreamSynchronize(stream.get()));
  }
  EXPECT_GT(free_device_bytes() + 200 * mib, before);

  std::vector<OwnedGraphExec> graphs(20);
  for (OwnedGraphExec& graph : graphs) graph = captured(stream.get(), multiply);
  EXPECT_LT(free_after_a_call() + 300 * mib, before);
  graphs.clear();
  EXPECT_GT(free_after_a_call() + 16 * mib, before);
}

TEST_F(ProcessOnGpu, CopiesFromAndToABufferThatIsPartlyRegistered) {
  constexpr std::int64_t side = 2048;
  const Dispatcher dispatcher;
  std::vector<int> host(side * side);
  const DeviceArray device(host);
  for (const std::size_t first : {std::size_t{0}, 4 * mib}) {
    std::byte* const registered = reinterpret_cast<std::byte*>(host.data()) + first;
    must(cudaHostRegister(registered, mib, cudaHostRegisterDefault));
    const TensorView all(host.data(), {side, side});
    for (const TensorView& view :
         {all, all.slice(1, 0, 1000), all.slice(1, 0, 3), all.transposed(), all.slice(0, 0, 129)}) {
      const std::int64_t rows = view.extent(0), columns = view.extent(1);
      const auto place = [&](std::int64_t i) {
        return i / columns * view.stride(0) + i % columns * view.stride(1);
      };
      std::iota(host.begin(), host.end(), 0);
      dispatcher.copy({device.data(), view.extents()}, view);
      const std::vector<int> uploaded = device.read();
      std::ranges::fill(host, -1);
      dispatcher.copy(view, {device.data(), view.extents()});
      for (std::int64_t i = 0; i < rows * columns; ++i) {
        ASSERT_TRUE(uploaded[i] == place(i) && host[place(i)] == place(i))
            << rows << " x " << columns << " at " << i;
      }
    }
    must(cudaHostUnregister(registered));
  }
}

}  // namespace
}  // namespace shapetune::impl
