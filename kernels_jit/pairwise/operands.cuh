// The typed operands of a kernel that was compiled for one Spec.
#pragma once

#include "pairwise/finish.cuh"

namespace shapetune::kernels::pairwise {

/// The rows of `a` or `b` in one batch entry. Strides that the Spec fixes fold into the addresses.
template <Spec spec>
struct Rows {
  using In = Element<spec.input>;
  using T = Accumulator<spec.input>;

  const In* data;
  int64 row_stride;
  int64 column_stride;
  const RowScale<T>* row_scales;

  ST_DEVICE const In* at(int64 row, int64 column) const {
    return data + row * row_stride + column * column_stride;
  }
  ST_DEVICE T prepare(In x, int64 row) const {
    return prepared<spec.metric>(convert<T>(x), row_scales + row);
  }
  ST_DEVICE T coordinate(int64 row, int64 column) const { return prepare(*at(row, column), row); }

  template <int width>
  ST_DEVICE Vector<T, width> prepare(const Vector<In, width>& chunk, int64 row) const {
    Vector<T, width> ready;
#pragma unroll
    for (int e = 0; e < width; ++e) ready[e] = prepare(chunk[e], row);
    return ready;
  }
};

template <Spec spec>
struct Operands {
  using In = Element<spec.input>;
  using Out = Element<spec.output>;
  using T = Accumulator<spec.input>;
  using Metric = Formula<spec.metric, T>;

  const Buffers& buffers;
  const Layout& layout;

  ST_DEVICE int64 k() const { return spec.fixed_k == not_fixed ? layout.k : spec.fixed_k; }

  ST_DEVICE Rows<spec> a(int64 batch) const {
    return rows(buffers[slot_a], layout.a, spec.a, batch, first_summary(layout, true, batch));
  }
  ST_DEVICE Rows<spec> b(int64 batch) const {
    return rows(buffers[slot_b], layout.b, spec.b, batch, first_summary(layout, false, batch));
  }
  ST_DEVICE Out* out(const Pair& pair) const {
    return static_cast<Out*>(buffers[slot_out]) +
           batch_offset<spec.nested_batch != 0>(layout, layout.out, pair.batch) + pair.row * layout.out.row +
           pair.column * layout.out.column;
  }

  template <class Partial>
  ST_DEVICE Partial* partials() const {
    return pairwise::partials<Partial>(buffers, layout, spec.metric);
  }

  ST_DEVICE Total<T> reduce(Total<T> x, Total<T> y) const {
    return Metric::reduce(x, y, static_cast<T>(layout.p));
  }
  ST_DEVICE Total<T> add(Total<T> total, T a, T b) const {
    return added<spec.metric>(total, a, b, static_cast<T>(layout.p));
  }
  ST_DEVICE T result(Total<T> total, const Pair& pair) const {
    return result_of<spec.metric>(total, buffers, layout, pair);
  }
  template <class Result = Out, int count, class PairOf>
  ST_DEVICE Vector<Result, count> results(const Total<T> (&totals)[count], PairOf pair_of) const {
    const Vector<T, count> wide = results_of<spec.metric>(totals, buffers, layout, pair_of);
    Vector<Result, count> rounded;
#pragma unroll
    for (int e = 0; e < count; ++e) rounded[e] = convert<Result>(wide[e]);
    return rounded;
  }

 private:
  ST_DEVICE Rows<spec> rows(const void* data, const Strides& strides, Access access, int64 batch,
                            int64 summary) const {
    return {static_cast<const In*>(data) + batch_offset<spec.nested_batch != 0>(layout, strides, batch),
            access.packed ? spec.fixed_k : strides.row, access.contiguous ? 1 : strides.column,
            scales<T>(buffers, layout) + summary};
  }
};

}  // namespace shapetune::kernels::pairwise
