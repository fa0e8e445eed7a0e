// Finds the rows of a batch entry, and gives one pair the result that the exact kernels give it.
#pragma once

#include "pairwise/finish.cuh"
#include "pairwise/tensor/layout.h"
#include "pairwise/with_metric.cuh"

namespace shapetune::kernels::pairwise_tensor {

template <class T>
ST_DEVICE T* in_workspace(const Buffers& buffers, int64 offset) {
  return reinterpret_cast<T*>(static_cast<char*>(buffers.workspace) + offset);
}

/// One batch entry's `a` or `b`.
template <Scalar input>
struct Rows {
  const Buffers& buffers;
  const Args& args;
  bool of_a;
  uint32 entry;
  const Element<input>* data = static_cast<const Element<input>*>(buffers[of_a ? slot_a : slot_b]) +
                               batch_offset<true>(args.layout, strides(), entry);

  ST_DEVICE const Strides& strides() const { return of_a ? args.layout.a : args.layout.b; }
  ST_DEVICE int count() const { return static_cast<int>(of_a ? args.layout.m : args.layout.n); }
  ST_DEVICE int width() const { return of_a ? args.width_a : args.width_b; }

  ST_DEVICE const Element<input>* at(int row, int coordinate) const {
    return data + int64{row} * static_cast<int>(strides().row) +
           int64{coordinate} * static_cast<int>(strides().column);
  }

  ST_DEVICE RowScale<Accumulator<input>> scale(int row) const {
    return scales<Accumulator<input>>(buffers, args.layout)[first_summary(args.layout, of_a, entry) + row];
  }
};

/// Calls use(x, y) with the coordinates of two rows, from first to last. `width` is that of an access.
template <int width, int in_flight, Scalar input, class Use>
ST_DEVICE void for_each_coordinate(const Rows<input>& a, const Rows<input>& b, int row, int column,
                                   const Use& use) {
  const Element<input>*x = a.at(row, 0), *y = b.at(column, 0);
  const int64 step_x = width > 1 ? width : a.strides().column,
              step_y = width > 1 ? width : b.strides().column;
#pragma unroll 1
  for (int left = static_cast<int>(a.args.layout.k) / width; left > 0; left -= in_flight) {
    Vector<Element<input>, width> xs[in_flight] = {}, ys[in_flight] = {};
#pragma unroll
    for (int i = 0; i < in_flight; ++i, x += step_x, y += step_y) {
      if (i < left) xs[i] = load_vector<width>(x), ys[i] = load_vector<width>(y);
    }
#pragma unroll
    for (int i = 0; i < in_flight && i < left; ++i) {
#pragma unroll
      for (int e = 0; e < width; ++e)
        use(convert<Accumulator<input>>(xs[i][e]), convert<Accumulator<input>>(ys[i][e]));
    }
  }
}

/// Divisions make long code, so loops with them are unrolled less.
template <int divisor>
struct Share {};

template <Scalar input, class T = Accumulator<input>>
ST_DEVICE T exact_result(const Rows<input>& a, const Rows<input>& b, int row, int column) {
  using enum MetricKind;
  const Layout& layout = a.args.layout;
  const auto add_all = [&]<int share>(Share<share>, const auto& add) {
    constexpr int whole = vector_bytes / size_of(input);
    if (min_of(a.width(), b.width()) == whole)
      return for_each_coordinate<whole, 4 / share>(a, b, row, column, add);
    for_each_coordinate<1, 16 / share>(a, b, row, column, add);
  };
  Total<T> total{0, 0};  // negated, but for `dot`
  if (normalises(layout.metric)) {
    // With no shift, the coordinates of `correlation` are those of `cosine`.
    const RowScale<T> of_a = a.scale(row), of_b = b.scale(column);
    add_all(Share<4>{}, [&](T x, T y) {
      total = added<l2>(total, prepared<correlation>(x, &of_a), prepared<correlation>(y, &of_b), T{});
    });
  } else {
    with_metric<set_of(dot, l2)>(layout.metric, [&](auto metric) {
      add_all(Share<1>{}, [&](T x, T y) { total = added<decltype(metric)::kind>(total, x, y, T{}); });
    });
  }
  if (layout.metric != l2 && layout.metric != dot) total.value = fabs(total.value);
  T result;
  with_metric<set_of(dot, l2, sq_l2, cosine)>(layout.metric, [&](auto metric) {
    result = result_of<decltype(metric)::kind>(total, a.buffers, layout, {a.entry, row, column});
  });
  return result;
}

}  // namespace shapetune::kernels::pairwise_tensor
