// Writes the summary of each row of `a` and `b` to the start of the workspace.
#pragma once

#include "pairwise/row_total.cuh"
#include "pairwise/summarise.h"

namespace shapetune::kernels::pairwise_summarise {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using In = Element<config.input>;
  using T = Accumulator<config.input>;
  const Layout& layout = args.layout;
  const int64 rows_of_a = layout.batch * layout.m, rows = rows_of_a + layout.batch * layout.n;
  const int64 wanted = int64{blockIdx.x} * (config.threads() / config.lanes) + threadIdx.x / config.lanes;
  const int64 slot = min_of(wanted, rows - 1);  // spare teams still take part in the shuffles

  const bool of_a = slot < rows_of_a;
  const Strides& strides = of_a ? layout.a : layout.b;
  const int64 index = of_a ? slot : slot - rows_of_a, per_entry = of_a ? layout.m : layout.n;
  const In* row = static_cast<const In*>(of_a ? buffers[slot_a] : buffers[slot_b]) +
                  batch_offset<true>(layout, strides, index / per_entry) + index % per_entry * strides.row;
  const auto total = [&](auto term) {
    return row_total<config.lanes, config.width>(row, strides.column, layout.k, term);
  };

  const SummaryKind kind = config.kind == SummaryKind::none ? summary_of(layout.metric) : config.kind;
  const bool needs_sum = kind != SummaryKind::length && kind != SummaryKind::has_nan;
  const double sum = needs_sum ? total([](double x) { return x; }) : 0;
  double statistic = sum;
  RowScale<T> scale{0, 0, 1};
  if (kind == SummaryKind::length || kind == SummaryKind::spread) {
    const double mean = sum / static_cast<double>(layout.k);
    scale.shift = static_cast<T>(mean);
    scale.shift_rest = static_cast<T>(mean - scale.shift);
    scale.divisor = static_cast<T>(sqrt(total([&](double x) { return (x - mean) * (x - mean); })));
  } else if (kind != SummaryKind::sum) {
    // The statistic is NaN for a row with a NaN, infinite for one that is no distribution, and otherwise 0.
    const double negative = kind == SummaryKind::distribution ? infinity<double>() : 0;
    statistic = total([&](double x) { return x != x ? x : x < 0 ? negative : 0; }) + (sum == 0 ? negative : 0);
    scale.divisor = static_cast<T>(sum);
  }
  if (wanted < rows && threadIdx.x % config.lanes == 0) {
    row_statistics(buffers)[slot] = statistic;
    if (kind != SummaryKind::sum) scales<T>(buffers, layout)[slot] = scale;
  }
}

}  // namespace shapetune::kernels::pairwise_summarise
