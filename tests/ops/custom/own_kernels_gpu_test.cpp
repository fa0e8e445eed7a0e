// Users' kernels on a GPU: tuned by real workers, and launched in streams and graphs.
#include <cuda_fp16.h>

#include <numeric>

#include "ops/custom/scale_files.h"
#include "shapetune/tuner.h"
#include "support/device_array.h"
#include "support/dispatcher_fixture.h"
#include "support/process.h"
#include "support/together.h"

namespace shapetune::impl::custom {
namespace {

using shapetune::Kernel;
using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

class OwnKernelOnGpu : public DispatcherOnGpu {
 protected:
  OwnKernelOnGpu() {
    options.on_warning = [this](const std::string& message) { warnings += message + '\n'; };
  }

  /// `keys` is the rest of its kernel file.
  Kernel kernel_of(const std::string& source, const std::string& keys) const {
    replace_file(folder / "own.cu", source);
    replace_file(folder / "own.yaml", "format: 1\nname: own\nsource: own.cu\nentry: own\n" + keys);
    return Kernel(folder / "own.yaml");
  }

  /// Tunes what `step` runs, and expects every setting to pass.
  void tune_and_reload(const std::function<void()>& step) {
    for (const TuneResult& result : tune(dispatcher.shapes_of(step), database, options))
      EXPECT_EQ(result.status, TuneResult::Status::tuned) << result.note;
    EXPECT_THAT(warnings, Not(HasSubstr("setting(")));
    dispatcher.reload(database);
  }

  const std::string database = folder / "db";
  std::string warnings, log;
  TuneOptions options;
  const Dispatcher dispatcher{{.log = [this](const std::string& line) { log += line + '\n'; }}};
};

TEST_F(OwnKernelOnGpu, SettingsThatSkipWorkTrapOrDoNotCompileAreRejectedAndTheRunGoesOn) {
  const ScaleFiles files;
  files.write({{"FLAW: [0]", "FLAW: [0, 1, 2, 3, 4]"},
               {"BLOCK * TILE <= 128", "FLAW == 0 || (BLOCK == 64 && TILE == 4)"},
               ScaleFiles::adding("any_size: true")},
              {{"  if (FLAW == 2)", "  if (FLAW == 0) __nanosleep(20000);\n  if (FLAW == 2)"}});
  const std::string config = files.config("n: 4096");
  const TuneResult result = tune(config, database, options).at(0);
  EXPECT_EQ(result.status, TuneResult::Status::tuned) << result.note;
  EXPECT_THAT(result.winner, testing::AnyOf("default", HasSubstr("FLAW=0")));
  EXPECT_THAT(warnings, AllOf(HasSubstr("FLAW=1 TILE=4): WRONG RESULT"), HasSubstr("FLAW=2 TILE=4): "),
                              HasSubstr("scale.cu(4): error"),
                              HasSubstr("FLAW=4 TILE=4): at {op: custom, kernel: scale, n: 4097}: WRONG")));
  EXPECT_THAT(read_file(database_file(database, gpu().name)).value(), Not(HasSubstr("no such statement")));

  const Finished bench =
      run_program({build_path("bin/autotune"), "bench", "--config", config, "--db", database});
  EXPECT_EQ(bench.status, 0) << bench.output << bench.errors;
  EXPECT_THAT(bench.output, AllOf(HasSubstr(result.winner), Not(HasSubstr("not tuned"))));
}

TEST_F(OwnKernelOnGpu, HeadersConstantsStructsAndSharedMemoryWorkInAGraph) {
  const Kernel sums = kernel_of(R"(#include <cooperative_groups.h>
#include <cuda_fp16.h>
#include <cub/cub.cuh>
struct Line { float slope; double offset; };
__constant__ float weights[4];
__global__ void own(float* out, const __half* in, int width, Line line, __half last) {
  extern __shared__ float row[];
  using Reduce = cub::BlockReduce<float, BLOCK_THREADS>;
  __shared__ typename Reduce::TempStorage storage;
  for (int i = threadIdx.x; i < width; i += BLOCK_THREADS) row[i] = float(in[blockIdx.x * width + i]) * weights[i % 4];
  cooperative_groups::this_thread_block().sync();
  float sum = 0;
  for (int i = threadIdx.x; i < width; i += BLOCK_THREADS) sum += row[width - 1 - i];
  sum = Reduce(storage).Sum(sum);
  if (threadIdx.x == 0) out[blockIdx.x] = line.slope * sum + line.offset + float(last);
})",
                                R"(sizes: [rows, width]
parameters: {BLOCK_THREADS: [32, 128, 256]}
default: {BLOCK_THREADS: 32}
arguments:
  - {name: out, type: f32, shape: [rows], role: output}
  - {name: in, type: f16, shape: [rows, width]}
  - {name: width, type: i32}
  - {name: line, type: bytes, size: 16}
  - {name: last, type: f16}
  - {name: weights, type: f32, shape: [4], memory: constant}
block: [BLOCK_THREADS]
grid: [rows]
shared_bytes: 4 * width
)");
  constexpr int rows = 8, width = 14000;  // past the 48 KiB that a block gets unasked
  const DeviceArray in(std::vector<__half>(rows * width, 1));
  const DeviceArray out(std::vector<float>(rows, 0)), weights(std::vector<float>{1, 2, 3, 4});
  const struct {
    float slope;
    double offset;
  } line{2, 0.5};
  const float on_host[] = {1, 1, 1, 1};
  tune_and_reload([&] {
    dispatcher.launch(sums, {{out.data(), {rows}}, in.data(), width, line, 0.25, on_host});
  });
  EXPECT_THAT(out.read(), Each(2 * width + 0.75));

  const OwnedStream stream = make_stream();
  const OwnedGraphExec graph = captured(stream.get(), [&] {
    dispatcher.launch(sums, {{out.data(), {rows}}, in.data(), width, line, __half(1), weights.data()},
                      stream.get());
  });
  EXPECT_THAT(log, AllOf(HasSubstr("runs setting(BLOCK_THREADS="), HasSubstr("the tuned winner")));
  check(cudaGraphLaunch(graph.get(), stream.get()), "cudaGraphLaunch");
  check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
  EXPECT_THAT(out.read(), Each(5 * width + 1.5));
}

// It traps on any index but the caller's, and on a cursor that an earlier launch has moved.
TEST_F(OwnKernelOnGpu, IsTunedOnTheCallersIndicesWithFreshInputsEachTime) {
  const Kernel gather =
      kernel_of(R"(__global__ void own(float* x, const int* from, int* cursor, const float* in, int n) {
  const int i = blockIdx.x * BLOCK + threadIdx.x;
  if (i >= n) return;
  if (from[i] != n - 1 - i || cursor[i]++ != 0) __trap();
  x[i] += in[from[i]];
})",
                R"(sizes: [n]
parameters: {BLOCK: [32, 64, 256]}
default: {BLOCK: 32}
arguments:
  - {name: x, type: f32, shape: [n], role: inout}
  - {name: from, type: i32, shape: [n]}
  - {name: cursor, type: i32, shape: [n], role: inout}
  - {name: in, type: f32, shape: [n]}
  - {name: n, type: i32}
block: [BLOCK]
grid: [ceil_div(n, BLOCK)]
)");
  constexpr int n = 100'000;
  std::vector<int> backwards(n);
  std::iota(backwards.rbegin(), backwards.rend(), 0);
  const DeviceArray from(backwards), cursor(std::vector<int>(n, 0));
  const DeviceArray x(std::vector<float>(n, 1)), in(std::vector<float>(n, 2));
  tune_and_reload([&] { dispatcher.launch(gather, {x.data(), from.data(), cursor.data(), in.data(), n}); });
  EXPECT_THAT(x.read(), Each(3));
}

TEST_F(OwnKernelOnGpu, ACooperativeKernelMayWaitForItsWholeGridAtAFirstCallInACapture) {
  const Kernel reverse = kernel_of(R"(#include <cooperative_groups.h>
__global__ void own(int* x) {
  const auto grid = cooperative_groups::this_grid();
  const int other = x[grid.size() - 1 - grid.thread_rank()];
  grid.sync();
  x[grid.thread_rank()] = other;
})",
                                   "arguments: [{name: x, type: i32, shape: [256], role: inout}]\n"
                                   "block: [64]\ngrid: [4]\ncooperative: true\n");
  std::vector<int> values(256);
  std::iota(values.begin(), values.end(), 0);
  const DeviceArray x(values);
  const OwnedStream stream = make_stream();
  const OwnedGraphExec graph =
      captured(stream.get(), [&] { dispatcher.launch(reverse, {x.data()}, stream.get()); });
  check(cudaGraphLaunch(graph.get(), stream.get()), "cudaGraphLaunch");
  check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
  EXPECT_EQ(x.read(), std::vector(values.rbegin(), values.rend()));
}

TEST_F(OwnKernelOnGpu, ThreadsLaunchWhileAnotherReloadsAndCollects) {
  const ScaleFiles files;
  const Kernel scale(files.path);
  const std::string tuned = files.tuned(gpu(), {{1000, ScaleFiles::setting(32, 4)}});
  const DeviceArray in(std::vector<float>(1000, 2));
  together(4, [&](int thread) {
    const DeviceArray out(std::vector<float>(1000, 0));
    for (int round = 1; round <= 20; ++round) {
      const auto step = [&] { dispatcher.launch(scale, {out.data(), in.data(), 1000, round}); };
      if (thread == 0) {
        dispatcher.reload(tuned);
        EXPECT_THAT(dispatcher.shapes_of(step).config(), HasSubstr("n: 1000"));
      } else {
        step();
      }
      EXPECT_THAT(out.read(), Each(2 * round));
    }
  });
  EXPECT_THAT(log, HasSubstr("the tuned winner"));
}

TEST_F(OwnKernelOnGpu, EmbeddedByCMakeItLoadsNoCompiler) {
  const Finished program = run_program({build_path("bin/packed_stencil")}, {"LD_DEBUG=files"});
  EXPECT_EQ(program.output, "the last cell is at 20 degrees\n");
  EXPECT_THAT(program.errors, AllOf(HasSubstr("libcuda"), Not(HasSubstr("libnvrtc"))));
}

}  // namespace
}  // namespace shapetune::impl::custom
