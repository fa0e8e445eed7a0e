// Each operation of the C interface, on answers worked out by hand.
#include <cublas_v2.h>
#include <gmock/gmock.h>

#include "shapetune/shapetune.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CInterfaceOnGpu : public GpuTest {
 protected:
  struct Operands {
    float a[4] = {0, 1, 5, 5}, b[4] = {4, 4, 0, 3}, out[4] = {};
    std::int32_t indices[4] = {};
    void* pointers[3] = {a, b, out};
  };

  void SetUp() override {
    GpuTest::SetUp();
    if (IsSkipped()) return;
    void* memory = nullptr;
    check(cudaMallocManaged(&memory, sizeof(Operands)), "cudaMallocManaged");
    shared = new (memory) Operands;
    a = square(shared->a), b = square(shared->b), out = square(shared->out);
    ASSERT_EQ(shapetune_create(&dispatcher, nullptr), SHAPETUNE_SUCCESS);
  }

  void TearDown() override {
    shapetune_destroy(dispatcher);
    if (shared != nullptr) cudaFree(shared);
  }

  static shapetune_view square(void* data, std::int32_t dtype = SHAPETUNE_F32) {
    static constexpr std::int64_t extents[] = {2, 2};
    return {sizeof(shapetune_view), data, dtype, 2, extents};
  }

  std::vector<float> result_of(shapetune_status status) const {
    EXPECT_EQ(status, SHAPETUNE_SUCCESS) << shapetune_last_error();
    check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");
    return {shared->out, shared->out + 4};
  }

  shapetune_dispatcher* dispatcher = nullptr;
  Operands* shared = nullptr;
  shapetune_view a{}, b{}, out{};
};

TEST_F(CInterfaceOnGpu, MultipliesAndCopies) {
  EXPECT_THAT(result_of(shapetune_matmul(dispatcher, &out, &a, &b, nullptr, 2, 0, 0)),
              ElementsAre(0, 6, 40, 70));
  const float one = 1, zero = 0;
  void* const* pointers = shared->pointers;
  EXPECT_THAT(
      result_of(shapetune_gemm_batched(dispatcher, nullptr, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, pointers,
                                       CUDA_R_32F, 2, pointers + 1, CUDA_R_32F, 2, &zero, pointers + 2,
                                       CUDA_R_32F, 2, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT)),
      ElementsAre(20, 24, 15, 15));
  const std::int64_t column_major[] = {1, 2};
  a.strides = column_major;
  a.dtype = out.dtype = SHAPETUNE_OPAQUE(4);
  EXPECT_THAT(result_of(shapetune_copy(dispatcher, &out, &a, nullptr)), ElementsAre(0, 5, 1, 5));
}

TEST_F(CInterfaceOnGpu, MeasuresDistances) {
  shapetune_metric* l1 = nullptr;
  ASSERT_EQ(shapetune_metric_named(&l1, "l1"), SHAPETUNE_SUCCESS);
  EXPECT_THAT(result_of(shapetune_pairwise(dispatcher, &out, &a, &b, l1, nullptr)), ElementsAre(7, 2, 2, 7));
  const shapetune_view indices = square(shared->indices, SHAPETUNE_I32);
  EXPECT_THAT(result_of(shapetune_nearest(dispatcher, &out, &indices, &a, &b, l1, nullptr)),
              ElementsAre(2, 7, 2, 7));
  EXPECT_THAT(shared->indices, ElementsAre(1, 0, 0, 1));
  shapetune_metric_destroy(l1);
}

TEST_F(CInterfaceOnGpu, NamesAnOperandInHostMemory) {
  float on_host[4] = {};
  b.data = on_host;
  EXPECT_EQ(shapetune_matmul(dispatcher, &out, &a, &b, nullptr, 1, 0, 0), SHAPETUNE_INVALID_ARGUMENT);
  EXPECT_THAT(shapetune_last_error(), HasSubstr("b is in pageable host memory"));
}

TEST_F(CInterfaceOnGpu, TheExampleRuns) {
  const Finished run = run_program({build_path("bin/c_interface")});
  EXPECT_EQ(run.output, "twice the square starts with 30 36 42\n") << run.errors;
}

using EmbeddedPackOnGpu = GpuTest;

TEST_F(EmbeddedPackOnGpu, TheExampleRunsItsPackedKernel) {
  const Finished run = run_program({build_path("bin/packed_app")});
  EXPECT_THAT(run.output, HasSubstr("the first result is 54\n")) << run.errors;
  if (gpu().arch == 80 || gpu().arch == 90) {
    EXPECT_THAT(run.output, AllOf(HasSubstr("the pack in memory"), Not(HasSubstr("passed over"))));
  }
}

}  // namespace
}  // namespace shapetune::impl
