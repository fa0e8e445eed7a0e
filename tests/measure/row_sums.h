// A small Operation for testing the checks themselves: sums of rows, or with `copy: true` a copy of them.
#pragma once

#include "support/stub_operation.h"

namespace shapetune::impl {

class RowSums : public StubOperation {
 public:
  static constexpr std::int64_t rows = 1500, columns = 24, pitch = 27;

  static Problem problem(bool copy, Memory output = Memory::device) {
    static const RowSums operation;
    return {operation, Detail{copy, output}, {{"copy", copy}}};
  }

  RowSums() : StubOperation("row_sums") {}

  Problem parse(const Fields& fields) const override { return problem(fields.flag("copy")); }

  /// A sum goes to every other float; a copy is packed.
  std::vector<Operand> operands(const Problem& problem) const override {
    const auto& detail = problem.as<Detail>();
    const Operand input{{"in", Role::input},  f32, {rows, columns}, {pitch, 1}, Memory::device, 4, false, {},
                        {.integers = {-3, 3}}};
    constexpr OperandSpec out{"out", Role::output};
    if (detail.copy) return {{out, f32, {rows, columns}, {columns, 1}, detail.output}, input};
    return {{out, f32, {rows}, {2}}, input};
  }

  Reference reference(const Problem& problem, Pattern pattern) const override {
    if (problem.as<Detail>().copy) return {};
    KernelSource kernel = kernel_source("measure/exact_sum.cuh", "row_sums", 0, 256);
    kernel.prelude = R"(
#include "measure/exact_sum.cuh"
namespace shapetune::kernels::row_sums {
struct Config { int unused; };
struct Args { int exact; };
template <Config> ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  for (int row = threadIdx.x; row < 1500; row += 256) {
    CheckedSum<float> sum;
    for (int i = 0; i < 24; ++i) sum.add_product(static_cast<const float*>(buffers[1])[row * 27 + i], 1);
    static_cast<Expected*>(buffers.workspace)[row] = args.exact ? expect_exactly(sum.value())
        : expect_near<Scalar::f32>(sum.value(), sum.plain, sum.bound(24), sum.typical_error(), 1500);
  }
}
})";
    const int exact = pattern == Pattern::integers ? 1 : 0;
    return {Reference::Kind::kernel, {{launch_of(kernel, {}, 256, 0, exact)}, rows * 16}};
  }

 private:
  struct Detail {
    bool copy;
    Memory output;
  };
};

}  // namespace shapetune::impl
