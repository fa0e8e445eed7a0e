// The prepared coordinates of one batch entry's `a` or `b`, whose type and metric come at run time.
#pragma once

#include "pairwise/addressing.cuh"
#include "pairwise/formula.cuh"
#include "pairwise/with_metric.cuh"

namespace shapetune::kernels::pairwise {

template <MetricSet metrics, class T>
class Coordinates {
 public:
  ST_DEVICE Coordinates(const Buffers& buffers, const Layout& layout, bool of_a, int64 batch)
      : layout_(layout),
        strides_(of_a ? layout.a : layout.b),
        data_(of_a ? buffers[slot_a] : buffers[slot_b]),
        start_(batch_offset<true>(layout, strides_, batch)),
        scales_(scales<T>(buffers, layout) + first_summary(layout, of_a, batch)) {}

  /// Calls use(c, coordinate) for the first `k` of a row, in order.
  template <class Use>
  ST_DEVICE void for_each(int64 row, int k, const Use& use) const {
    constexpr int in_flight = 4;
#pragma unroll 1
    for (int first = 0; first < k; first += in_flight) {
      T values[in_flight];
      with_type<T>(layout_.input, [&]<class In>(In) {
        const In* const line = static_cast<const In*>(data_) + (start_ + row * strides_.row);
#pragma unroll
        for (int c = 0; c < in_flight; ++c)
          values[c] = convert<T>(line[min_of(first + c, k - 1) * strides_.column]);
      });
      with_metric<metrics>(layout_.metric, [&](auto metric) {
#pragma unroll
        for (T& x : values) x = prepared<decltype(metric)::kind>(x, scales_ + row);
      });
#pragma unroll
      for (int c = 0; c < in_flight; ++c) {
        if (first + c < k) use(first + c, values[c]);
      }
    }
  }

 private:
  const Layout& layout_;
  const Strides& strides_;
  const void* data_;
  int64 start_;
  const RowScale<T>* scales_;
};

}  // namespace shapetune::kernels::pairwise
