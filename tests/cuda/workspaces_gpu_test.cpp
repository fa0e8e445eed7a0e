// Which scratch blocks are kept, and which are given up.
#include "cuda/resources.h"

#include "support/gpu_fixture.h"

namespace shapetune::impl {
namespace {

using WorkspacesOnGpu = GpuTest;

constexpr int many = 100;
constexpr std::size_t bytes = 256;

TEST_F(WorkspacesOnGpu, CapturesCostNoStreamItsBlock) {
  Workspaces workspaces;
  const OwnedStream warm = make_stream(), capturing = make_stream();
  const std::weak_ptr block = workspaces.lease(warm.get(), bytes).block;
  for (int i = 0; i < many; ++i) {
    check(cudaStreamBeginCapture(capturing.get(), cudaStreamCaptureModeThreadLocal),
          "cudaStreamBeginCapture");
    workspaces.lease(capturing.get(), bytes);
    cudaGraph_t graph = nullptr;
    check(cudaStreamEndCapture(capturing.get(), &graph), "cudaStreamEndCapture");
    const OwnedGraph owned(graph);
  }
  workspaces.lease(capturing.get(), bytes);
  EXPECT_FALSE(block.expired());
}

TEST_F(WorkspacesOnGpu, OfTooManyStreamsTheOneUsedLeastRecentlyLosesItsBlock) {
  Workspaces workspaces;
  const OwnedStream idle = make_stream(), busy = make_stream();
  const std::weak_ptr idle_block = workspaces.lease(idle.get(), bytes).block;
  const std::weak_ptr busy_block = workspaces.lease(busy.get(), bytes).block;
  for (int i = 0; i < many; ++i) {
    workspaces.lease(make_stream().get(), bytes);
    workspaces.lease(busy.get(), bytes);
  }
  EXPECT_TRUE(idle_block.expired());
  EXPECT_FALSE(busy_block.expired());
}

}  // namespace
}  // namespace shapetune::impl
