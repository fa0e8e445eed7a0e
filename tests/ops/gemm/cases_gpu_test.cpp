// The calls with known answers, on every family on a GPU.
#include "ops/gemm/cases.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/products.h"
#include "shapetune/dispatcher.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/tuned.h"

namespace shapetune::impl::gemm {
namespace {

class GemmCasesOnGpu : public GpuTest {
 protected:
  static std::vector<Way> ways() {
    std::vector<Way> all;
    for (const Family* family : operation().families()) {
      // These take no plain real product, and have tests of their own.
      if (family == &interleaved_family() || family->name().starts_with("complex")) continue;
      all.push_back(way_of(
          std::string(family->name()), machine(),
          [family](const Problem& problem) {
            const std::vector<Choice> found = family->discover(problem, resources());
            return found.empty() ? family->choices(problem, gpu()) : found;
          },
          [](const Problem& problem, const Choice& choice, const Buffers& buffers) {
            launch(*planner().plan(problem, choice), buffers, machine().stream(), resources());
          }));
    }
    all.push_back(
        {"the dispatcher", machine(),
         [gpu = Dispatcher({.isolated = true})](const TensorView& out, const ConstTensorView& a,
                                                const ConstTensorView& b, const MatmulOptions& options) {
           gpu.matmul(out, a, b, machine().stream(), options);
           return true;
         }});
    return all;
  }
};

TEST_F(GemmCasesOnGpu, EmptyAndUnreadOperands) {
  for (const Way& way : ways()) {
    check_empty_k(way, 43200);
    check_empty_output(way);
    check_zero_alpha_reads_no_input(way);
  }
}

TEST_F(GemmCasesOnGpu, KnownAnswers) {
  for (const Way& way : ways()) {
    check_nan_stays_in_its_matrix(way);
    check_blocks_of_one_array(way);
    check_column_major_output(way);
    check_full_precision(way, 1, 0);
    for (int layout = 0; layout < 8; ++layout) check_full_precision(way, 16, layout);
  }
}

TEST_F(GemmCasesOnGpu, ATunedShapeTakesPointersMovedByOneElement) {
  const Problem tuned = product("batch: 50, m: 16, n: 16, k: 16");
  const TemporaryFolder folder;
  const Leaders leaders{{tuned, sample_choices(tuned, "small", gpu(), 1)}};
  const Dispatcher dispatcher(
      {.databases = {write_tuned(folder / "db.yaml", gpu(), leaders)}, .isolated = true});
  constexpr int count = 50 * 16 * 16;
  const Dims extents{50, 16, 16};
  const Array<float> a(machine(), Floats(count + 1, 1)), b(machine(), Floats(count + 1, 2));
  for (int moved = 0; moved < 4; ++moved) {
    const Array<float> out(machine(), Floats(count + 1, -1));
    const auto view = [&](const Array<float>& array, int slot) {
      return TensorView(array.data() + (moved == slot ? 1 : 0), extents);
    };
    dispatcher.matmul(view(out, slot_out), view(a, slot_a), view(b, slot_b), machine().stream());
    Floats expected(count + 1, 32);
    (moved == slot_out ? expected.front() : expected.back()) = -1;
    EXPECT_EQ(out.read(), expected) << moved;
  }
}

TEST_F(GemmCasesOnGpu, TheDispatcherNamesTheOperandAtFault) {
  const Array<float> array(machine(), Floats(64, 1));
  Floats pageable(16);
  const auto at = [&](int offset) { return TensorView(array.data() + offset, {4, 4}); };
  const auto expect_refusal = [](const TensorView& out, const TensorView& a, const TensorView& b,
                                 const char* words) {
    EXPECT_THAT([&] { Dispatcher({.isolated = true}).matmul(out, a, b); },
                testing::ThrowsMessage<Error>(testing::ContainsRegex(words)));
  };
  expect_refusal(at(15), at(0), at(32), "out .* a");
  expect_refusal({array.data(), {4, 4}, {0, 1}}, at(16), at(32), "out overlaps itself");
  expect_refusal(at(0), at(16), {pageable.data(), {4, 4}}, "b is in pageable");
  expect_refusal(at(0), at(16), {array.data() + 32, f16, {4, 4}}, "b is f16");
}

TEST_F(GemmCasesOnGpu, OutputsPastTwoToThe31) {
  constexpr std::int64_t m = 65536, n = 32769;
  if (gpu().memory_bytes < 4 * m * n) GTEST_SKIP() << "the card is too small";
  // Powers of two as f16 bits, so that a product's bits are a sum.
  constexpr std::uint16_t one = 0x3c00, doubling = 0x400;
  std::vector<std::uint16_t> column(m), row(n);
  for (std::int64_t i = 0; i < m; ++i) column[i] = one + i % 7 * doubling;
  for (std::int64_t j = 0; j < n; ++j) row[j] = one + j % 5 * doubling;
  const Array a(machine(), column), b(machine(), row);
  const auto out = machine().allocate(2 * m * n, Memory::device);

  for (const Way& way : ways()) {
    machine().set(out.get(), 0xff, 2 * m * n);
    machine().synchronise();
    if (!way.matmul({out.get(), f16, {m, n}}, {a.data(), f16, {m, 1}}, {b.data(), f16, {1, n}}, {})) continue;
    for (const std::int64_t i : {std::int64_t{0}, m / 2 - 1, m / 2, m - 3, m - 2, m - 1}) {
      std::vector<std::uint16_t> found(n), expected = row;
      machine().read(found.data(), out.get() + 2 * i * n, 2 * n);
      for (std::uint16_t& bits : expected) bits += column[i] - one;
      EXPECT_TRUE(found == expected) << way.name << " in row " << i;
    }
  }
}

TEST_F(GemmCasesOnGpu, CublasMayBeFirstUsedDuringACapture) {
  const Problem problem = product("m: 64, n: 64, k: 64");
  const Array<float> in(machine(), Floats(4096, 1)), out(machine(), Floats(4096, poison));
  const Buffers buffers{.scalars = {1, 0}, .operands = {out.data(), in.data(), in.data()}};
  const Choice found = cublaslt_family().discover(problem, resources()).at(0);
  for (const Choice& choice : {Choice{"cublas", {}}, found}) {
    Resources fresh(resources().device());
    Planner fresh_planner(fresh, {});
    cudaStream_t stream = machine().stream();
    machine().set(out.data(), 0xff, 4096 * sizeof(float));

    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "cudaStreamBeginCapture");
    EXPECT_NO_THROW(launch(*fresh_planner.plan(problem, choice), buffers, stream, fresh));
    cudaGraph_t captured = nullptr;
    ASSERT_EQ(cudaStreamEndCapture(stream, &captured), cudaSuccess);
    const OwnedGraph graph(captured);
    cudaGraphExec_t instantiated = nullptr;
    check(cudaGraphInstantiate(&instantiated, captured), "cudaGraphInstantiate");
    const OwnedGraphExec replay(instantiated);
    check(cudaGraphLaunch(instantiated, stream), "cudaGraphLaunch");
    EXPECT_EQ(out.read(), Floats(4096, 64)) << choice.family;
  }
}

}  // namespace
}  // namespace shapetune::impl::gemm
