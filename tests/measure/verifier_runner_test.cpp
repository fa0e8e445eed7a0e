// Each way of being wrong is rejected, with its reason.
#include <gmock/gmock.h>

#include <cmath>

#include "host_runner/host_machine.h"
#include "jit/compiler.h"
#include "measure/row_sums.h"
#include "measure/verifier.h"

namespace shapetune::impl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Flaw = std::function<void(float* out, const float* in)>;

/// Checks a right candidate that `flaw` then spoils, and after it a right one on the same Verifier.
std::string verdict(const Problem& problem, const Flaw& flaw, std::int64_t skipped_row = -1) {
  HostMachine machine;
  const OperandSets sets(problem, 1, machine);
  const auto verifier = make_verifier(problem, sets, machine);
  const auto compute = [&](const Buffers& buffers, std::int64_t skip) {
    auto* out = static_cast<float*>(buffers.out);
    for (std::int64_t row = 0; row < RowSums::rows; ++row) {
      const float* in = static_cast<const float*>(buffers.a) + row * RowSums::pitch;
      if (row == skip) continue;
      if (problem.fields().flag("copy")) {
        std::memcpy(out + row * RowSums::columns, in, RowSums::columns * sizeof(float));
      } else {
        out[2 * row] = 0;
        for (std::int64_t i = RowSums::columns - 1; i >= 0; --i) out[2 * row] += in[i];
      }
    }
  };
  const auto reason = verifier->check([&](const Buffers& buffers) {
    compute(buffers, skipped_row);
    flaw(static_cast<float*>(buffers.out), static_cast<const float*>(buffers.a));
  });
  EXPECT_EQ(verifier->check([&](const Buffers& buffers) { compute(buffers, -1); }), std::nullopt);
  return reason.value_or("right");
}

const Flaw none = [](float*, const float*) {};

TEST(Verifier, AcceptsAnotherOrderOfSumming) { EXPECT_EQ(verdict(RowSums::problem(false), none), "right"); }

TEST(Verifier, RejectsOneSkippedElement) {
  EXPECT_THAT(verdict(RowSums::problem(false), none, 1499), HasSubstr("1 elements differ; number 1499 is"));
}

TEST(Verifier, RejectsWritesInGapsAndPastEitherEnd) {
  for (const std::int64_t place : {std::int64_t{1}, 2 * RowSums::rows - 1, std::int64_t{-1}}) {
    EXPECT_THAT(verdict(RowSums::problem(false), [&](float* out, const float*) { out[place] = 0; }),
                HasSubstr("wrote outside the output, at byte " + std::to_string(4 * place) + " "));
  }
}

TEST(Verifier, RejectsAResultThatUsedAGap) {
  EXPECT_THAT(verdict(RowSums::problem(false),
                      [](float* out, const float* in) { out[0] += 0 * in[RowSums::columns]; }),
              AllOf(HasSubstr("number 0 is"), HasSubstr("nan")));
}

TEST(Verifier, RejectsLostPrecisionThatStaysWithinTheBound) {
  const Flaw coarse = [](float* out, const float*) {
    for (std::int64_t row = 0; row < RowSums::rows; ++row)
      out[2 * row] = std::round(out[2 * row] * 0x1p16F) / 0x1p16F;
  };
  EXPECT_THAT(verdict(RowSums::problem(false), coarse),
              AllOf(HasSubstr("RMS"), HasSubstr("on random values")));
}

TEST(Verifier, ChecksCopiesByteForByteInDeviceAndHostMemory) {
  for (const Memory memory : {Memory::device, Memory::pageable}) {
    const Problem problem = RowSums::problem(true, memory);
    EXPECT_EQ(verdict(problem, none), "right");
    EXPECT_THAT(verdict(problem, none, 7), HasSubstr("96 bytes differ"));
    EXPECT_THAT(verdict(problem, [](float* out, const float* in) { std::memcpy(out, in + 1, 4); }),
                HasSubstr("bytes differ"));
    EXPECT_THAT(verdict(problem, [](float* out, const float*) { out[RowSums::rows * RowSums::columns] = 0; }),
                HasSubstr("wrote outside the output, at byte 144000 "));
  }
}

TEST(Verifier, ItsKernelsCompileWithNvrtc) {
  for (const bool copy : {false, true}) {
    for (const KernelSource& kernel : verifier_kernels(RowSums::problem(copy))) {
      EXPECT_FALSE(compile(kernel, 75).cubin.empty()) << kernel.name;
    }
  }
}

}  // namespace
}  // namespace shapetune::impl
