// A user's kernel through the public calls of C++ and C, with the host runner in place of a GPU.
#include <complex>

#include "jit/planner.h"
#include "ops/custom/scale_files.h"
#include "shapetune/dispatcher.h"
#include "shapetune/shapetune.h"
#include "support/device_array.h"
#include "support/process.h"

namespace shapetune::impl::custom {
namespace {

using shapetune::Kernel;
using testing::Each;
using testing::HasSubstr;
using Floats = std::vector<float>;

/// Its kernel adds TILE to each result, which shows the setting that ran.
class LaunchOnHost : public testing::Test, public ScaleFiles {
 protected:
  LaunchOnHost() { write_showing({}); }

  void write_showing(const Edits& edits, const std::string& result = "gain * in[i] + TILE") const {
    write(edits, {{"gain * in[i]", result}});
  }

  DispatcherOptions options(std::vector<std::string> databases = {}) {
    return {.databases = std::move(databases),
            .cache = user_cache_folder().value_or(""),
            .log = [this](const std::string& line) { log += line + '\n'; },
            .isolated = true};
  }

  float tile_of(const Dispatcher& gpu, const Kernel& kernel, int n) const {
    gpu.launch(kernel, {{out.data(), {n}}, {in.data(), {n}}, n, 0});
    return out.read().at(n - 1);
  }
  float tile_of(const Dispatcher& gpu, int n) const { return tile_of(gpu, Kernel(path), n); }

  const DeviceArray<float> in{Floats(1000, 3)}, out{Floats(1000, -1)};
  const GpuLimits card = query_limits(0);
  std::string log;
};

TEST_F(LaunchOnHost, TakesViewsOrPointersAndAnyNumberThatFits) {
  const Dispatcher gpu(options());
  const Kernel scale(path);
  const auto expect_all = [&](float value) { EXPECT_THAT(out.read(), Each(value)); };
  gpu.launch(scale, {TensorView(out.data(), {1000}), ConstTensorView(in.data(), {1000}), 1000, 0.5F});
  expect_all(2.5);
  gpu.launch(scale, {out.data(), static_cast<const void*>(in.data()), std::size_t{1000}, 2});
  expect_all(7);
  gpu.launch(scale, std::vector<KernelArgument>{out.data(), in.data(), short{1000}, -1.0});
  expect_all(-2);
  gpu.launch(scale, {static_cast<float*>(nullptr), in.data(), 0, 1});
  expect_all(-2);
}

TEST_F(LaunchOnHost, FindsASizeThatIsNoArgumentAndPassesStructsByValue) {
  struct Line {
    float slope;
    double offset;
  };
  write({{"sizes: [n]", "sizes: [n]\nconstant: [n]"},
         {"in, type: f32, shape: [n]", "in, type: f32, shape: [2 * n + 1]"},
         {"{name: n, type: i32}", "{name: turn, type: c64}"},
         {"f32, value: 0.5", "bytes, size: 16"}},
        {{"template", "struct Line { float slope; double offset; };\nstruct Pair { float x, y; };\ntemplate"},
         {"int n, float gain", "Pair turn, Line gain"},
         {"gain * in[i]", "gain.slope * in[2 * n] + gain.offset + turn.y * n"}});
  const Dispatcher gpu(options());
  gpu.launch(Kernel(path), {out.data(), {in.data(), {15}}, std::complex<float>(0, 100), Line{2, 0.5}});
  EXPECT_THAT(out.read()[6], 706.5);
  EXPECT_THAT(out.read()[7], -1);
  EXPECT_THAT(
      [&] {
        gpu.launch(Kernel(path), {out.data(), in.data(), 1, Line{}});
      },
      IsRefusedWith("no argument settles the size n"));
  EXPECT_THAT(
      [&] {
        gpu.launch(Kernel(path), {out.data(), {in.data(), {15}}, 1, std::complex<float>()});
      },
      IsRefusedWith("gain is a scalar of 16 bytes"));
}

TEST_F(LaunchOnHost, RefusesAWrongCallBeforeAnyLaunch) {
  const Dispatcher gpu(options());
  const Kernel scale(path);
  Floats on_host(10);
  float* const x = in.data();
  const TensorView y(out.data(), {10});
  const std::pair<std::vector<KernelArgument>, std::string> cases[] = {
      {{y, x, 10}, "scale takes 4 arguments (out, in, n, gain), but got 3"},
      {{y, TensorView(x, f64, {10}), 10, 1}, "scale: in is f64, but must be f32"},
      {{y, reinterpret_cast<int*>(x), 10, 1}, "scale: in is i32, but must be f32"},
      {{y, {x, {11}}, 10, 1}, "in has the extents [11], but must have [n], which here is [10]"},
      {{y, {x, {2, 5}}, 10, 1}, "in has the extents [2, 5]"},
      {{y, x, 9, 1}, "out has the extents [10]"},
      {{y, TensorView(x, {10}, {2}), 10, 1}, "in is not packed"},
      {{y, on_host.data(), 10, 1}, "in is in pageable host memory"},
      {{y, static_cast<float*>(nullptr), 10, 1}, "in is a null pointer"},
      {{y, out.data() + 5, 10, 1}, "out shares an element with in"},
      {{ConstTensorView(y), x, 10, 1}, "out is written, but got a const array"},
      {{y, 1, 10, 1}, "in is an array, but got a scalar"},
      {{y, x, 10, x}, "gain is a scalar of f32, but got an array"},
      {{y, x, 10.0, 1}, "n is a scalar of i32, but got the number 10.0"},
      {{y, x, 1LL << 31, 1}, "n is a scalar of i32, but got the number 2147483648"},
      {{y, x, -1, 1}, "n is a size, and cannot be negative"}};
  for (const auto& wrong : cases)
    EXPECT_THAT([&] { gpu.launch(scale, wrong.first); }, IsRefusedWith(wrong.second));
  write({{"type: i32", "type: i64"}});
  EXPECT_THAT(
      [&] {
        gpu.launch(Kernel(path), {y, x, 10, 1});
      },
      IsRefusedWith("n is a scalar i64, but the kernel"));
  write({{"BLOCK * TILE <= 128", "n % BLOCK == 0"}});
  EXPECT_THAT([&] { gpu.launch(Kernel(path), {y, x, 10, 1}); }, IsRefusedWith(":12 requires n % BLOCK == 0"));
  EXPECT_THAT(out.read(), Each(-1));
}

TEST_F(LaunchOnHost, AnUntunedSizeRunsTheDefaultUnlessTheFileAllowsAnySize) {
  const std::map<std::int64_t, Choice> winners{{8, setting(32, 2)}, {800, setting(32, 4)}};
  const Dispatcher strict(options({tuned(card, winners)}));
  EXPECT_EQ(tile_of(strict, 8), 2);
  EXPECT_EQ(tile_of(strict, 800), 4);
  EXPECT_EQ(tile_of(strict, 801), 1);

  write_showing({adding("any_size: true"), {"<= 128", "<= 128 && (TILE < 4 || n != 700)"}});
  const Dispatcher lenient(options({tuned(card, winners)}));
  EXPECT_EQ(tile_of(lenient, 801), 4);
  EXPECT_EQ(tile_of(lenient, 20), 2);
  EXPECT_EQ(tile_of(lenient, 700), 2);
  EXPECT_THAT(log, HasSubstr("borrowed from {op: custom, kernel: scale, n: 800}"));
  // A setting may assume the alignment that it was tuned with.
  lenient.launch(Kernel(path), {out.data() + 1, in.data(), 800, 0});
  EXPECT_EQ(out.read()[800], 1);

  DispatcherOptions only_tuned = options({folder / "db.yaml"});
  only_tuned.on_miss = OnMiss::error;
  EXPECT_EQ(tile_of(Dispatcher(only_tuned), 800), 4);
  EXPECT_THAT([&] { tile_of(Dispatcher(only_tuned), 801); }, IsRefusedWith("no database has"));
}

TEST_F(LaunchOnHost, AfterAnEditOfTheSourceTheDefaultRuns) {
  write_showing({adding("any_size: true")});
  const Kernel before(path);
  const Dispatcher gpu(options({tuned(card, {{800, setting(32, 4)}})}));
  write_showing({adding("any_size: true")}, "gain * in[i] + 10 * TILE");
  EXPECT_EQ(tile_of(gpu, 800), 10);
  EXPECT_EQ(tile_of(gpu, 801), 10);
  EXPECT_THAT(log, HasSubstr("is stale: the kernel has changed"));
}

TEST_F(LaunchOnHost, ReloadBringsInWhatWasTunedSinceAndSparesPlans) {
  const Dispatcher gpu(options({folder / "db.yaml"}));
  const DeviceArray cosines(Floats(5));
  const PairwisePlan plan =
      gpu.plan_pairwise({cosines.data(), {5, 1}}, {in.data(), {5, 1}}, {in.data(), {1, 1}}, Metric::cosine());
  EXPECT_EQ(tile_of(gpu, 800), 1);
  std::filesystem::rename(tuned(card, {{800, setting(32, 2)}}), folder / "other.yaml");
  tuned(card, {{800, setting(32, 4)}});
  EXPECT_EQ(tile_of(gpu, 800), 1);
  gpu.reload();
  EXPECT_EQ(tile_of(gpu, 800), 4);
  gpu.reload(folder / "other.yaml");
  gpu.reload();
  EXPECT_EQ(tile_of(gpu, 800), 2);
  plan.run(cosines.data(), in.data(), in.data());
  EXPECT_THAT(cosines.read(), Each(0));
}

TEST_F(LaunchOnHost, APackServesWithoutTheSourceOrACompiler) {
  write_showing({adding("any_size: true")});
  const std::string database = tuned(card, {{800, setting(32, 4)}}), pack = folder / "scale.pack";
  const Finished packed = run_program(
      {build_path("bin/autotune"), "pack", "--config", config("n: 800"), "--db", database, "--out", pack});
  ASSERT_EQ(packed.status, 0) << packed.errors;
  // The host runner needs the source once, to build its twin of each cubin.
  for (const int n : {800, 801}) tile_of(Dispatcher(options(std::vector(n % 2, database))), n);
  Planner::unload_unused();
  std::filesystem::remove(source);

  const std::string bytes = read_file(pack).value();
  const Dispatcher from_file({.databases = {pack}, .on_miss = OnMiss::never, .isolated = true});
  const Dispatcher from_memory({.packs = {bytes}, .on_miss = OnMiss::never, .isolated = true});
  EXPECT_THAT([&] { tile_of(Dispatcher({.isolated = true}), 800); },
              IsRefusedWith("scale.cu does not exist"));
  EXPECT_EQ(tile_of(from_file, 800), 4);
  const Kernel embedded = Kernel::from_pack(bytes, "scale");
  EXPECT_EQ(tile_of(from_memory, embedded, 333), 4);
  from_memory.launch(embedded, {out.data() + 1, in.data(), 800, 0});
  EXPECT_EQ(out.read()[800], 1);
  EXPECT_THAT([&] { Kernel::from_pack(bytes, "blur"); }, IsRefusedWith("no kernel named blur; it has scale"));
}

TEST_F(LaunchOnHost, IsRecordedAsAConfigThatNamesItsFile) {
  DispatcherOptions recording = options();
  recording.record = folder / "elsewhere/recorded.yaml";
  for (int run = 0; run < 2; ++run) tile_of(Dispatcher(recording), 77);
  const std::vector<Shape> shapes = read_config(recording.record, registry());
  ASSERT_EQ(shapes.size(), 1);
  EXPECT_EQ(shapes[0].problem, problem(77));
  EXPECT_EQ(shapes[0].calls, 2);
}

TEST_F(LaunchOnHost, ShapesOfAFunctionHoldItsCallsAndTheirInputs) {
  write_showing({{"output", "inout"}});
  const Dispatcher gpu(options());
  std::filesystem::path inputs;
  {
    const Shapes collected = gpu.shapes_of([&] {
      for (const double gain : {0.25, 9.0}) gpu.launch(Kernel(path), {out.data(), in.data(), 2, gain});
      gpu.copy({out.data(), {2, 3}}, TensorView(in.data(), {3, 2}).transposed());
      EXPECT_THAT([&] { gpu.shapes_of([] {}); }, IsRefusedWith("another function"));
    });
    const std::vector<Shape> shapes = parse_config(collected.config(), "shapes", registry());
    ASSERT_EQ(shapes.size(), 2);
    EXPECT_EQ(shapes[0].problem, problem(2));
    EXPECT_EQ(shapes[0].calls, 2);
    EXPECT_EQ(shapes[1].problem.operation().name(), "copy");
    const auto bytes_of = [](const Floats& x) {
      return std::string(reinterpret_cast<const char*>(x.data()), 4 * x.size());
    };
    const std::vector<Operand> operands = shapes[0].problem.operation().operands(shapes[0].problem);
    EXPECT_EQ(operands[0].fill.contents(), bytes_of({-1, -1}));
    EXPECT_EQ(operands[1].fill.contents(), bytes_of({3, 3}));
    EXPECT_EQ(sizes_of(shapes[0].problem).scalars.substr(4), bytes_of({0.25}));
    inputs = sizes_of(shapes[0].problem).inputs;
  }
  EXPECT_FALSE(exists(inputs.parent_path()));
  EXPECT_THROW(gpu.shapes_of([&] { throw tile_of(gpu, 5); }), float);
  EXPECT_THAT(parse_config(gpu.shapes_of([] {}).config(), "shapes", registry()), testing::IsEmpty());
}

TEST_F(LaunchOnHost, FromC) {
  const std::string cache = user_cache_folder().value_or("");
  const shapetune_options settings{.size = sizeof settings, .cache = cache.c_str(), .isolated = 1};
  shapetune_dispatcher* gpu = nullptr;
  shapetune_kernel* scale = nullptr;
  ASSERT_EQ(shapetune_create(&gpu, &settings), SHAPETUNE_SUCCESS);
  EXPECT_EQ(shapetune_kernel_open(&scale, "absent.yaml"), SHAPETUNE_INVALID_ARGUMENT);
  EXPECT_EQ(shapetune_kernel_from_pack(&scale, "junk", 4, "scale"), SHAPETUNE_FILE_ERROR);
  ASSERT_EQ(shapetune_kernel_open(&scale, path.c_str()), SHAPETUNE_SUCCESS);
  std::int64_t n = 1000;
  double gain = 2;
  constexpr std::size_t size = sizeof(shapetune_view);
  shapetune_view arguments[] = {{size, out.data(), SHAPETUNE_F32, 1, &n},
                                {size, in.data(), SHAPETUNE_F32, 1, &n},
                                {size, &n, SHAPETUNE_I64},
                                {size, &gain, SHAPETUNE_F64}};
  EXPECT_EQ(shapetune_launch(gpu, scale, arguments, 4, nullptr), SHAPETUNE_SUCCESS);
  EXPECT_THAT(out.read(), Each(7));
  EXPECT_EQ(shapetune_reload(gpu, tuned(card, {{1000, setting(32, 4)}}).c_str()), SHAPETUNE_SUCCESS);
  EXPECT_EQ(shapetune_launch(gpu, scale, arguments, 4, nullptr), SHAPETUNE_SUCCESS);
  EXPECT_THAT(out.read(), Each(10));

  EXPECT_EQ(shapetune_launch(gpu, scale, arguments, 3, nullptr), SHAPETUNE_INVALID_ARGUMENT);
  arguments[3].data = nullptr;
  EXPECT_EQ(shapetune_launch(gpu, scale, arguments, 4, nullptr), SHAPETUNE_INVALID_ARGUMENT);
  EXPECT_STREQ(shapetune_last_error(), "gain is a null pointer");
  shapetune_kernel_destroy(scale);
  shapetune_destroy(gpu);
}

}  // namespace
}  // namespace shapetune::impl::custom
