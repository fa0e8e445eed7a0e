// Reads rows of any type and layout in chunks, and gives one pair the result that the exact kernels give it.
#pragma once

#include "pairwise/finish.cuh"
#include "pairwise/tensor/layout.h"
#include "pairwise/with_metric.cuh"

namespace shapetune::kernels::pairwise_tensor {

template <int number>
struct Constant {};

template <class T>
ST_DEVICE T* in_workspace(const Buffers& buffers, int64 offset) {
  return reinterpret_cast<T*>(static_cast<char*>(buffers.workspace) + offset);
}

/// One batch entry's `a` or `b`.
struct Rows {
  const Buffers& buffers;
  const Args& args;
  bool of_a;
  int64 entry;
  int64 start = batch_offset<true>(args.layout, strides(), entry);

  ST_DEVICE const Strides& strides() const { return of_a ? args.layout.a : args.layout.b; }

  template <class In>
  ST_DEVICE const In* at(int64 row, int coordinate) const {
    return static_cast<const In*>(buffers[of_a ? slot_a : slot_b]) +
           (start + row * strides().row + coordinate * strides().column);
  }

  template <class T>
  ST_DEVICE RowScale<T> scale(int64 row) const {
    return scales<T>(buffers, args.layout)[first_summary(args.layout, of_a, entry) + row];
  }

  /// Chunk i gets the coordinates of row `row_of(i)` from `first` on, and zeros past the last.
  template <class In, int width, int count, class RowOf>
  ST_DEVICE void read(Vector<In, width> (&chunks)[count], int first, const RowOf& row_of) const {
    const int exist = static_cast<int>(args.layout.k) - first;
    const int64 stride = strides().column;
    const auto by_element = [&](auto element) {
#pragma unroll
      for (int i = 0; i < count; ++i) {
#pragma unroll
        for (int e = 0; e < width; ++e) chunks[i][e] = element(at<In>(row_of(i), first), e);
      }
    };
    if (exist >= width && (of_a ? args.is_aligned_a : args.is_aligned_b)) {
#pragma unroll
      for (int i = 0; i < count; ++i) chunks[i] = load_vector<width>(at<In>(row_of(i), first));
    } else if (stride == 1) {
      by_element([&](const In* chunk, int e) { return e < exist ? chunk[e] : In{}; });
    } else {
      by_element([&](const In* chunk, int e) { return e < exist ? chunk[e * stride] : In{}; });
    }
  }
};

/// One thread takes the coordinates from first to last.
template <class T>
ST_DEVICE T exact_result(const Rows& a, const Rows& b, int64 row, int64 column) {
  using enum MetricKind;
  const Layout& layout = a.args.layout;
  const int k = static_cast<int>(layout.k);
  Total<T> total{0, 0};  // negated, but for `dot`
  with_type<T>(layout.input, [&]<class In>(In) {
    const auto add_all = [&]<int width>(Constant<width>, auto add) {
#pragma unroll 1
      for (int first = 0; first < k; first += width) {
        Vector<In, width> x[1], y[1];
        a.read(x, first, [&](int) { return row; });
        b.read(y, first, [&](int) { return column; });
        add(x[0], y[0], k - first);
      }
    };
    if (normalises(layout.metric)) {
      // With no shift, the coordinates of `correlation` are those of `cosine`.
      const RowScale<T> of_a = a.scale<T>(row), of_b = b.scale<T>(column);
      add_all(Constant<8>{}, [&](const auto& x, const auto& y, int exist) {
#pragma unroll
        for (int e = 0; e < 8; ++e) {
          if (e < exist) {
            total = added<l2>(total, prepared<correlation>(convert<T>(x[e]), &of_a),
                              prepared<correlation>(convert<T>(y[e]), &of_b), T{});
          }
        }
      });
      return;
    }
    constexpr int width = 64 / sizeof(In);
    add_all(Constant<width>{}, [&](const auto& x, const auto& y, int) {
      with_metric<set_of(dot, l2)>(layout.metric, [&](auto metric) {
#pragma unroll
        for (int e = 0; e < width; ++e)
          total = added<decltype(metric)::kind>(total, convert<T>(x[e]), convert<T>(y[e]), T{});
      });
    });
  });
  if (layout.metric != l2 && layout.metric != dot) total.value = fabs(total.value);
  T result;
  with_metric<set_of(dot, l2, sq_l2, cosine)>(layout.metric, [&](auto metric) {
    result = result_of<decltype(metric)::kind>(total, a.buffers, layout, {a.entry, row, column});
  });
  return result;
}

}  // namespace shapetune::kernels::pairwise_tensor
