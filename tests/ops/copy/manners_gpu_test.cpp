// Stream order, lifetimes, capture and caps: on every family that accepts a copy, and through the Dispatcher.
#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "cases.h"
#include "cuda/device.h"
#include "layouts.h"
#include "ops/copy/transfer/device_stage.h"
#include "ops/copy/transfer/peer.h"
#include "ops/copy/transfer/staging_rings.h"
#include "shapetune/dispatcher.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl::copy {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Holds up a stream until it is opened, or until its time is up.
class Gate {
 public:
  Gate(cudaStream_t stream, std::chrono::milliseconds limit) : stream_(stream), limit_(limit) {
    const auto hold = [](void* gate) { static_cast<Gate*>(gate)->hold(); };
    check(cudaLaunchHostFunc(stream, hold, this), "cudaLaunchHostFunc");
  }
  ~Gate() {
    opened_.set_value();
    cudaStreamSynchronize(stream_);
  }
  bool is_shut() const { return shut_; }

 private:
  void hold() {
    opening_.wait_for(limit_);
    shut_ = false;
  }

  cudaStream_t stream_;
  std::chrono::milliseconds limit_;
  std::promise<void> opened_;
  std::future<void> opening_ = opened_.get_future();
  std::atomic<bool> shut_ = true;
};

class CopyManners : public GpuTest {
 protected:
  /// Arrays, placed in the memory kinds under test.
  struct Placed {
    Placed(const Layout& layout, Memory dst_memory, Memory src_memory)
        : arrays(layout),
          dst_block(machine().allocate(arrays.dst_bytes.size(), dst_memory)),
          src_block(machine().allocate(arrays.src_bytes.size(), src_memory)),
          dst(view_of(layout, &Axis::dst, dst_block.get() + arrays.dst_start)),
          src(view_of(layout, &Axis::src, src_block.get() + arrays.src_start)) {
      reset();
    }

    void reset() {
      machine().write(dst_block.get(), arrays.dst_bytes.data(), arrays.dst_bytes.size());
      machine().write(src_block.get(), arrays.src_bytes.data(), arrays.src_bytes.size());
    }
    bool is_right() const {
      Bytes result(arrays.expected.size());
      machine().read(result.data(), dst_block.get(), result.size());
      return result == arrays.expected;
    }

    Arrays arrays;
    std::shared_ptr<std::byte> dst_block, src_block;
    TensorView dst, src;
  };

  using Run = std::function<void()>;

  static cudaStream_t stream() { return machine().stream(); }

  /// Runs `test` with a warm way to copy: each family's first Choice, and then the Dispatcher.
  void for_each_way(const Layout& layout, Memory dst, Memory src,
                    const std::function<void(Placed&, const Run&)>& test) {
    Placed placed(layout, dst, src);
    const auto try_way = [&](std::string_view name, const Run& run) {
      SCOPED_TRACE(name);
      run();
      machine().synchronise();
      placed.reset();
      test(placed, run);
    };
    const Problem problem = copy_problem(layout, dst, src);
    const Buffers buffers{.operands = {placed.dst.data(), placed.src.data()}};
    for (const Family* family : problem.operation().families()) {
      const std::vector<Choice> choices = family->choices(problem, gpu());
      if (choices.empty()) continue;
      const std::shared_ptr<const Plan> plan = planner().plan(problem, choices.front());
      try_way(family->name(), [&] { launch(*plan, buffers, stream(), resources()); });
    }
    try_way("the Dispatcher", [&] { dispatcher.copy(placed.dst, placed.src, stream()); });
  }

  static OwnedGraph capture(const Run& run) {
    check(cudaStreamBeginCapture(stream(), cudaStreamCaptureModeGlobal), "cudaStreamBeginCapture");
    EXPECT_NO_THROW(run());
    cudaGraph_t graph = nullptr;
    check(cudaStreamEndCapture(stream(), &graph), "cudaStreamEndCapture");
    return OwnedGraph(graph);
  }

  /// [3, T + 1][:, :N] of f32.
  const Layout slice{4, {{3, 400'000, 400'404}, {100'000, 4, 4}}};
  const Layout transpose{4, {{1000, 2800, 4}, {700, 4, 4004}}};
  Dispatcher dispatcher{{.isolated = true}};
};

TEST_F(CopyManners, APinnedSliceReturnsAtOnceBehindQueuedWork) {
  for (const Memory dst : {Memory::device, Memory::pinned}) {
    for_each_way(slice, dst, Memory::pinned, [](Placed& placed, const Run& run) {
      {
        const Gate gate(stream(), 5s);
        run();
        EXPECT_TRUE(gate.is_shut());
      }
      EXPECT_TRUE(placed.is_right());
    });
  }
}

TEST_F(CopyManners, APageableSourceMayBeOverwrittenWhenTheCallReturns) {
  for (const Layout& layout : {slice, Layout{1000}, Layout{40 << 20}}) {
    for_each_way(layout, Memory::device, Memory::pageable, [](Placed& placed, const Run& run) {
      const Gate gate(stream(), 20ms);
      run();
      std::memset(placed.src_block.get(), 0, placed.arrays.src_bytes.size());
      EXPECT_TRUE(placed.is_right());
    });
  }
}

TEST_F(CopyManners, ADownloadWaitsForTheKernelThatFillsItsSource) {
  for (const Layout& layout : {slice.reversed(), transpose}) {
    for_each_way(layout, Memory::pageable, Memory::device, [](Placed& placed, const Run& run) {
      const std::size_t bytes = placed.arrays.src_bytes.size();
      const auto values = machine().allocate(bytes, Memory::device);
      machine().write(values.get(), placed.arrays.src_bytes.data(), bytes);
      machine().set(placed.src_block.get(), 0, bytes);
      const auto fill = planner().plan(copy_problem({static_cast<std::int64_t>(bytes)}), {"general"});
      const Gate gate(stream(), 20ms);
      launch(*fill, {.operands = {placed.src_block.get(), values.get()}}, stream(), resources());
      run();
      EXPECT_EQ(
          std::memcmp(placed.dst_block.get(), placed.arrays.expected.data(), placed.arrays.expected.size()),
          0);
    });
  }
}

TEST_F(CopyManners, PinnedCopiesReplayFromAGraph) {
  for (const auto& [dst, src] :
       {std::pair(Memory::device, Memory::pinned), std::pair(Memory::pinned, Memory::device)}) {
    for_each_way(slice, dst, src, [](Placed& placed, const Run& run) {
      const OwnedGraph graph = capture(run);
      cudaGraphExec_t executable = nullptr;
      check(cudaGraphInstantiate(&executable, graph.get()), "cudaGraphInstantiate");
      const OwnedGraphExec owner(executable);
      EXPECT_FALSE(placed.is_right());
      check(cudaGraphLaunch(executable, stream()), "cudaGraphLaunch");
      EXPECT_TRUE(placed.is_right());
    });
  }
}

TEST_F(CopyManners, CapturingAPageableCopyIsAnErrorThatLeavesTheCaptureValid) {
  for (const Memory dst : {Memory::device, Memory::pageable}) {
    for_each_way(slice, dst, Memory::pageable, [](Placed&, const Run& run) {
      capture(
          [&] { EXPECT_THAT(run, ThrowsMessage<Error>(HasSubstr("pageable memory cannot be captured"))); });
    });
  }
}

TEST_F(CopyManners, RandomViewsMatchAPlainLoop) {
  const Dispatcher general({.on_miss = OnMiss::never, .isolated = true});
  std::mt19937 random(10);
  for (int trial = 0; trial < 320; ++trial) {
    const Layout layout = random_layout(random, 40'000);
    Placed placed(layout, all_memories[trial % 4], all_memories[trial / 4 % 4]);
    (trial < 16 ? dispatcher : general).copy(placed.dst, placed.src, stream());
    ASSERT_TRUE(placed.is_right()) << trial << ": " << describe(layout);
  }
}

TEST_F(CopyManners, AFaceGoesToItsOwnGridsGhostLayerButNotOntoItself) {
  constexpr std::int64_t side = 66, cells = side * side * side;
  std::vector<float> before(cells), after(cells);
  std::iota(before.begin(), before.end(), 0.0F);
  const auto block = machine().allocate(cells * sizeof(float), Memory::device);
  const TensorView grid(block.get(), f32, {side, side, side});
  for (int dim = 0; dim < 3; ++dim) {
    machine().write(block.get(), before.data(), cells * sizeof(float));
    dispatcher.copy(grid.slice(dim, 0, 1), grid.slice(dim, 64, 65), stream());
    machine().read(after.data(), block.get(), cells * sizeof(float));
    for (std::int64_t cell = 0; cell < cells; ++cell) {
      const bool is_ghost = cell / grid.stride(dim) % side == 0;
      ASSERT_EQ(after[cell], before[is_ghost ? cell + 64 * grid.stride(dim) : cell]);
    }
    EXPECT_THAT([&] { dispatcher.copy(grid.slice(dim, 0, 2), grid.slice(dim, 1, 3), stream()); },
                ThrowsMessage<Error>(HasSubstr("shares an element")));
  }
}

TEST_F(CopyManners, TightLimitsAreKeptAndOnlySlowACopy) {
  constexpr std::size_t cap = 100'000;
  const Dispatcher tight({.isolated = true, .host_threads = 1, .staging_bytes = cap});
  for (const Memory host : {Memory::pageable, Memory::pinned}) {
    Placed up(transpose, Memory::device, host), down(transpose, host, Memory::device);
    for (Placed* placed : {&up, &down}) {
      EXPECT_LE(tight.plan_copy(placed->dst, placed->src).workspace_bytes(), cap);
      tight.copy(placed->dst, placed->src, stream());
      EXPECT_TRUE(placed->is_right());
    }
  }
  Resources limited(current_device(), {.host_threads = 1, .staging_bytes = cap});
  EXPECT_EQ(limited.state<HostThreads>().team(8).helpers, 0);
  EXPECT_LE(limited.state<StagingRings>().ring_bytes(), cap);
}

TEST_F(CopyManners, MoreCallersThanRingsAllFinish) {
  std::vector<Placed> copies;
  for (int caller = 0; caller < 8; ++caller) {
    const bool uploads = caller % 2 == 0;
    copies.emplace_back(transpose, uploads ? Memory::device : Memory::pageable,
                        uploads ? Memory::pageable : Memory::device);
  }
  std::vector<std::future<void>> callers;
  callers.reserve(copies.size());
  for (Placed& placed : copies) {
    callers.push_back(std::async(std::launch::async, [&] {
      const OwnedStream own = make_stream();
      for (int round = 0; round < 10; ++round) dispatcher.copy(placed.dst, placed.src, own.get());
      check(cudaStreamSynchronize(own.get()), "cudaStreamSynchronize");
    }));
  }
  for (auto& caller : callers) caller.get();
  for (const Placed& placed : copies) EXPECT_TRUE(placed.is_right());
}

TEST_F(CopyManners, TheRelayBetweenGpusKeepsToItsBuffer) {
  const Dispatcher general({.on_miss = OnMiss::never, .isolated = true});
  constexpr std::int64_t cap = 5000;
  std::mt19937 random(11);
  for (int trial = 0; trial < 30; ++trial) {
    const Layout layout = trial == 0 ? Layout{30'001} : random_layout(random, 40'000);
    Placed placed(layout, Memory::device, Memory::device);
    relay(placed.dst, placed.src, cap, stream(),
          [&](const ConstTensorView& dst, const ConstTensorView& src, cudaStream_t on) {
            EXPECT_LE(element_count(dst.extents()) * dst.dtype().bytes, cap);
            general.copy({const_cast<void*>(dst.data()), dst.dtype(), dst.extents(), dst.strides()}, src, on);
          });
    ASSERT_TRUE(placed.is_right()) << describe(layout);
  }
}

TEST_F(CopyManners, CopiesToAndFromASecondGpu) {
  if (device_count() < 2) GTEST_SKIP() << "there is only one GPU";
  Placed placed(transpose, Memory::device, Memory::device);
  const int here = current_device();
  check(cudaSetDevice((here + 1) % device_count()), "cudaSetDevice");
  const DeviceMemory block = allocate_device(transpose.bytes());
  check(cudaSetDevice(here), "cudaSetDevice");
  const TensorView there(block.get(), placed.src.dtype(), placed.src.extents());
  dispatcher.copy(there, placed.src, stream());
  dispatcher.copy(placed.dst, there, stream());
  EXPECT_TRUE(placed.is_right());
  EXPECT_EQ(current_device(), here);
}

}  // namespace
}  // namespace shapetune::impl::copy
