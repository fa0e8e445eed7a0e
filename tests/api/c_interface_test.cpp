// What the C interface does before it needs a GPU, and how the libraries are linked.
#include <cublas_v2.h>
#include <gmock/gmock.h>

#include <climits>
#include <sstream>
#include <thread>

#include "api/blas_gemm.h"
#include "api/c_arguments.h"
#include "cuda/device.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

void expect_refusal(shapetune_status status, const std::string& message,
                    shapetune_status wanted = SHAPETUNE_INVALID_ARGUMENT) {
  EXPECT_EQ(status, wanted) << message;
  EXPECT_THAT(shapetune_last_error(), HasSubstr(message));
}

class CInterface : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(shapetune_create(&gpu, nullptr), SHAPETUNE_SUCCESS); }
  void TearDown() override { shapetune_destroy(gpu); }

  shapetune_dispatcher* gpu = nullptr;
  float data[6] = {};
  const std::int64_t extents[2] = {2, 3};
  const shapetune_view good{sizeof good, data, SHAPETUNE_F32, 2, extents};
};

TEST_F(CInterface, ABadViewIsRefusedByName) {
  const std::int64_t negative[] = {2, -3}, huge[] = {INT64_MAX, 2};
  const auto with = [&](auto shapetune_view::*field, auto value) {
    shapetune_view view = good;
    view.*field = value;
    return shapetune_matmul(gpu, &good, &good, &view, nullptr, 1, 0, 0);
  };
  expect_refusal(with(&shapetune_view::size, 0), "b.size is 0");
  expect_refusal(with(&shapetune_view::size, SIZE_MAX), "b.size is");
  expect_refusal(with(&shapetune_view::rank, 9), "b.rank is 9");
  expect_refusal(with(&shapetune_view::rank, -1), "b.rank is -1");
  expect_refusal(with(&shapetune_view::dtype, 0), "b.dtype is 0");
  expect_refusal(with(&shapetune_view::dtype, 9), "b.dtype is 9");
  expect_refusal(with(&shapetune_view::memory, 5), "b.memory is 5");
  expect_refusal(with(&shapetune_view::extents, nullptr), "b.extents is a null pointer");
  expect_refusal(with(&shapetune_view::extents, +negative), "b: a view's extents cannot be negative");
  expect_refusal(with(&shapetune_view::extents, +huge), "b: a view has more than");
}

TEST_F(CInterface, EveryOtherBadArgumentIsRefusedByName) {
  expect_refusal(shapetune_create(nullptr, nullptr), "dispatcher is a null pointer");
  expect_refusal(shapetune_copy(nullptr, &good, &good, nullptr), "dispatcher is a null pointer");
  expect_refusal(shapetune_copy(gpu, &good, nullptr, nullptr), "src is a null pointer");
  expect_refusal(shapetune_pairwise(gpu, &good, &good, &good, nullptr, nullptr), "metric is a null pointer");
  expect_refusal(shapetune_nearest(gpu, &good, nullptr, &good, &good, nullptr, nullptr), "indices is a null");
  expect_refusal(shapetune_matmul(gpu, &good, &good, &good, nullptr, 1, 0, 2), "precision is 2");

  shapetune_metric* metric = nullptr;
  ASSERT_EQ(shapetune_metric_custom(&metric, "a * b", SHAPETUNE_REDUCE_MAX, nullptr), SHAPETUNE_SUCCESS);
  shapetune_metric_destroy(metric);
  expect_refusal(shapetune_metric_named(&metric, "l3"), "l3");
  EXPECT_EQ(metric, nullptr);
  expect_refusal(shapetune_metric_named(&metric, nullptr), "name is a null pointer");
  expect_refusal(shapetune_metric_minkowski(&metric, -1), "p");
  expect_refusal(shapetune_metric_custom(&metric, "a * b", 3, "x"), "reduction is 3");
  shapetune_metric_destroy(metric);
}

TEST_F(CInterface, EachThreadHasItsOwnMessage) {
  shapetune_copy(gpu, nullptr, &good, nullptr);
  std::thread([&] {
    EXPECT_STREQ(shapetune_last_error(), "");
    shapetune_copy(gpu, &good, nullptr, nullptr);
  }).join();
  EXPECT_STREQ(shapetune_last_error(), "dst is a null pointer");
}

TEST_F(CInterface, AStructFromALaterHeaderServesWhileItsNewFieldsAreZero) {
  struct {
    shapetune_options known;
    std::int64_t added;
  } later{{sizeof later}, 0};
  shapetune_dispatcher* made = nullptr;
  EXPECT_EQ(shapetune_create(&made, &later.known), SHAPETUNE_SUCCESS);
  shapetune_destroy(made);
  later.added = 1;
  expect_refusal(shapetune_create(&made, &later.known), "this version lacks", SHAPETUNE_UNSUPPORTED);
}

TEST_F(CInterface, TheLayoutsOfItsStructsNeverChange) {
  EXPECT_THAT((std::array{offsetof(shapetune_view, data), offsetof(shapetune_view, dtype),
                          offsetof(shapetune_view, rank), offsetof(shapetune_view, extents),
                          offsetof(shapetune_view, strides), offsetof(shapetune_view, memory)}),
              ElementsAre(8, 16, 20, 24, 32, 40));
  const char* const databases[] = {"first", "second", nullptr};
  std::string logged;
  const auto log = [](void* context, const char* line) { *static_cast<std::string*>(context) = line; };
  const shapetune_options given{88, databases, "pack!", 4, "cache", "record", log, &logged, 4096, 2, 3, 1};
  const DispatcherOptions options = options_from(&given);
  EXPECT_THAT(options.databases, ElementsAre("first", "second"));
  EXPECT_THAT(options.packs, ElementsAre("pack"));
  EXPECT_EQ(std::tie(options.cache, options.record, options.staging_bytes, options.host_threads,
                     options.on_miss, options.isolated),
            std::tuple("cache", "record", 4096U, 2, OnMiss::never, true));
  options.log("a line");
  EXPECT_EQ(logged, "a line");
}

TEST_F(CInterface, WithoutAGpuACallSaysSo) {
  if (!why_no_gpu()) GTEST_SKIP() << "there is a GPU";
  expect_refusal(shapetune_copy(gpu, &good, &good, nullptr), "GPU", SHAPETUNE_NO_DEVICE);
  EXPECT_EQ(run_program({build_path("bin/c_interface")}).status, 3);
}

TEST_F(CInterface, AGemmIsRefusedAsCublasWouldOrDeclined) {
  const float one = 1;
  const auto gemm = [&](int transa, int m, int lda, int type, int compute_type,
                        int algo = CUBLAS_GEMM_DEFAULT) {
    return shapetune_gemm_strided_batched(gpu, nullptr, transa, 0, m, 3, 4, &one, data, type, lda, 0, data,
                                          type, 4, 0, &one, data, type, 2, 6, 1, compute_type, algo);
  };
  constexpr int full = CUBLAS_COMPUTE_32F;
  expect_refusal(gemm(3, 2, 2, CUDA_R_32F, full), "transa");
  expect_refusal(gemm(CUBLAS_OP_N, -2, 2, CUDA_R_32F, full), "m is negative");
  expect_refusal(gemm(CUBLAS_OP_T, 2, 2, CUDA_R_32F, full), "lda");
  expect_refusal(gemm(CUBLAS_OP_N, 3, 3, CUDA_R_32F, full), "ldc");
  expect_refusal(gemm(CUBLAS_OP_N, 2, 2, CUDA_R_8I, full), "a_type", SHAPETUNE_UNSUPPORTED);
  for (const int compute_type : {CUBLAS_COMPUTE_32F_PEDANTIC, CUBLAS_COMPUTE_16F, CUBLAS_COMPUTE_64F}) {
    expect_refusal(gemm(CUBLAS_OP_N, 2, 2, CUDA_R_32F, compute_type), "compute_type", SHAPETUNE_UNSUPPORTED);
  }
  expect_refusal(gemm(CUBLAS_OP_T, 2, 2, CUDA_R_32F, full, SHAPETUNE_GEMM_IF_FASTER), "lda",
                 SHAPETUNE_DECLINED);
  // Its operands overlap, if there is a GPU at all.
  EXPECT_EQ(gemm(CUBLAS_OP_N, 2, 2, CUDA_R_32F, full, SHAPETUNE_GEMM_IF_FASTER), SHAPETUNE_DECLINED);
}

TEST(BlasViews, AreColumnMajorWithScalarsOfTheComputeType) {
  const std::uint16_t halves[] = {0x3800, 0xc000};
  BlasGemm gemm{.m = 2,
                .n = 3,
                .k = 4,
                .batch = 5,
                .a = {nullptr, CUDA_R_16F, 6, 70, CUBLAS_OP_T},
                .b = {nullptr, CUDA_R_16F, 8, 0, CUBLAS_OP_N},
                .out = {nullptr, CUDA_R_16F, 9, 100},
                .alpha = halves,
                .beta = halves + 1,
                .compute_type = CUBLAS_COMPUTE_16F};
  ASSERT_FALSE(why_refused(gemm));
  const BlasViews views(gemm, Memory::device);
  EXPECT_EQ(std::tuple(views.views[1].extents(), views.views[1].strides()),
            std::tuple(Dims{5, 2, 4}, Dims{70, 6, 1}));
  EXPECT_EQ(std::tuple(views.views[2].extents(), views.views[2].strides()),
            std::tuple(Dims{5, 4, 3}, Dims{0, 1, 8}));
  EXPECT_EQ(std::tuple(views.views[0].extents(), views.views[0].strides()),
            std::tuple(Dims{5, 2, 3}, Dims{100, 1, 9}));
  EXPECT_EQ(std::tuple(views.options.alpha, views.options.beta, views.options.precision),
            std::tuple(0.5, -2.0, Precision::full));

  const float floats[] = {0.25, 3};
  gemm.a.type = gemm.b.type = gemm.out.type = CUDA_R_32F;
  gemm.alpha = floats, gemm.beta = floats + 1;
  gemm.compute_type = CUBLAS_COMPUTE_32F_FAST_TF32;
  gemm.pointer_batch = true;
  ASSERT_FALSE(why_refused(gemm));
  const BlasViews pointers(gemm, Memory::device);
  EXPECT_TRUE(pointers.views[1].is_pointer_batch() && pointers.views[2].is_pointer_batch() &&
              pointers.views[0].is_pointer_batch());
  EXPECT_EQ(pointers.views[1].strides(), (Dims{1, 6, 1}));
  EXPECT_EQ(std::tuple(pointers.options.alpha, pointers.options.beta, pointers.options.precision),
            std::tuple(0.25, 3.0, Precision::tf32));
}

std::vector<std::string> lines_from(const std::vector<std::string>& command) {
  std::vector<std::string> lines;
  std::istringstream output(run_program(command, {"LC_ALL=C"}).output);
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  return lines;
}

TEST(Libraries, HaveVersionedSonamesAndDoNotSearchTheWorkingFolder) {
  for (const std::string name : {"libshapetune.so", "libshapetune_tuner.so"}) {
    EXPECT_THAT(lines_from({"readelf", "-d", build_path("lib/" + name)}),
                Contains(HasSubstr("soname: [" + name + ".0]")));
  }
  for (const char* file : {"lib/libshapetune.so", "lib/libshapetune_cublas.so", "bin/autotune"}) {
    EXPECT_THAT(
        lines_from({"readelf", "-d", build_path(file)}),
        AllOf(Contains(HasSubstr("$ORIGIN")), Each(Not(testing::ContainsRegex("path: .*(\\[:|::|:\\])")))));
  }
}

TEST(Libraries, TheStandInBringsNothingButTheCLibraryIntoAProgram) {
  for (const std::string& line : lines_from({"readelf", "-d", build_path("lib/libshapetune_cublas.so")})) {
    if (line.find("(NEEDED)") == std::string::npos) continue;
    EXPECT_THAT(line, testing::ContainsRegex("\\[(libc|libdl|libpthread|ld-linux.*)\\.so"));
  }
}

}  // namespace
}  // namespace shapetune::impl
