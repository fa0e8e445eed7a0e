// Writes what is Expected of each element of a mixed batch's output: a block to a Task, a thread to an
// element.
#pragma once

#include "measure/exact_sum.cuh"
#include "mixed/schedule.h"

namespace shapetune::kernels::mixed_reference {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Accumulator<config.input>;
  const auto* header = static_cast<const mixed::Header*>(buffers[mixed::slot_schedule]);
  const auto* tasks = reinterpret_cast<const mixed::Task*>(header + 1);
  const auto* others = reinterpret_cast<const mixed::Product*>(tasks + header->tasks);
  const auto* a = static_cast<const Element<config.input>*>(buffers[mixed::slot_a]);
  const auto* b = static_cast<const Element<config.input>*>(buffers[mixed::slot_b]);
  const double alpha = buffers.scalars[mixed::scalar_alpha], beta = buffers.scalars[mixed::scalar_beta];

  const mixed::Task& task = tasks[blockIdx.x];
  for (int element = threadIdx.x; element < mixed::tile * mixed::tile; element += blockDim.x) {
    const int64 i = task.row + element / mixed::tile, j = task.column + element % mixed::tile;
    if (i >= task.m || j >= task.n) continue;
    CheckedSum<T> sum;
    int64 terms = 1;
    for (int64 index = 0; index < task.count; ++index) {
      const auto [at_a, at_b, k] = index == 0 ? task.first : others[task.others + index - 1];
      for (int64 c = 0; c < k; ++c, ++terms) {
        // The tuner's alpha is a power of two, so it changes no digit.
        sum.add_product(
            static_cast<T>(alpha) * convert<T>(a[at_a + (args.trans_a ? c * task.m + i : i * k + c)]),
            convert<T>(b[at_b + (args.trans_b ? j * k + c : c * task.n + j)]));
      }
    }
    const int64 at = task.out + i * task.n + j;
    if (beta != 0)
      sum.add_product(static_cast<T>(beta),
                      convert<T>(static_cast<const Element<config.output>*>(buffers[mixed::slot_out])[at]));
    static_cast<Expected*>(buffers.workspace)[at] =
        args.whole_numbers && sum.magnitude < 0x1p23F
            ? expect_exactly(sum.value())
            : expect_near<config.output>(sum.value(), sum.plain, sum.bound(terms), sum.typical_error(),
                                         header->tasks);
  }
}

}  // namespace shapetune::kernels::mixed_reference
