// What a Pass's kernels share: from a pair's distance to its term, and where a row's sums go.
#pragma once

#include "sums/arrays.cuh"
#include "sums/log_sum.cuh"
#include "sums/measure.cuh"

namespace shapetune::kernels::sums {

/// A function of x = scale * distance, and its derivative in x.
template <class T>
struct Term {
  T value;
  T slope;
};

template <Variant variant>
struct Terms {
  using T = Element<variant.accumulator>;

  const Buffers& buffers;
  const Pass& pass;
  const Share share;
  const Measure<variant> measure;
  const T scale;

  ST_DEVICE Terms(const Buffers& all, const Pass& args, int64 tile_rows)
      : buffers(all),
        pass(args),
        share(args, tile_rows),
        measure{all, args.layout, share.batch, args.own_is_a != 0},
        scale(is_fused(form())
                  ? times(static_cast<T>(all.scalars[scalar_scale]), matrix(args.scale).at(0, 0, 1))
                  : 1) {}

  ST_DEVICE Form form() const { return variant.is_fixed ? variant.form : pass.form; }
  ST_DEVICE Matrix<T> matrix(const Array& array) const { return {buffers, pass.layout, array, share.batch}; }

  static constexpr bool may_have(Target target) { return (variant.targets >> target & 1) != 0; }
  ST_DEVICE bool has(Target target) const { return may_have(target) && pass.partials[target] != absent; }

  /// Of a log-sum-exp.
  ST_DEVICE T exponent(T distance, T bias) const { return fma(-scale, distance, bias); }

  /// For a fused Form other than Form::logsumexp.
  ST_DEVICE Term<T> term(T distance, T own_offset, T other_offset) const {
    if constexpr (variant.has_custom_f) {
      const T x = scale * distance;
      if constexpr (variant.form == Form::sum) return {custom_f(x), 0};
      return {custom_f(x), autodiff::dual_f<autodiff::Dual<T>>({x, 1}).slope};
    } else if (form() == Form::logsumexp_backward) {
      // The pair's share of its row: 0 in a row that is all -Inf, and at most 1 however the result was
      // rounded.
      const T bias = pass.own_is_a ? other_offset : own_offset,
              result = pass.own_is_a ? own_offset : other_offset;
      const T gap = exponent(distance, bias) - ptx::max_or_nan(result, -largest_finite<T>);
      const T part = exponential(ptx::min_or_nan(gap, T{0}));
      return {part, -part};
    } else {
      const T value = exponential(distance, -scale);
      return {value, -value};
    }
  }

  /// What a row's sums of this Target are still to be multiplied by.
  ST_DEVICE T factor(Target target) const {
    return target == to_coordinates ? scale * static_cast<T>(common_factor(measure.kind())) : 1;
  }

  /// The `width` sums of one own row, in one of `parts`.
  template <class Sum = T>
  ST_DEVICE Sum* partials(Target target, int64 part, int64 parts, int64 row, int64 width) const {
    return in_workspace<Sum>(buffers, pass.partials[target]) +
           ((share.batch * parts + part) * pass.own.rows + row) * width;
  }
};

}  // namespace shapetune::kernels::sums
