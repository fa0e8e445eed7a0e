// Writes what is Expected of one output. A warp takes a few columns of a row, and its lanes share the pairs.
#pragma once

#include "pairwise/reference.cuh"
#include "sums/reference_slopes.cuh"
#include "sums/reference_tally.cuh"

namespace shapetune::kernels::sums_reference {

/// A value, and the typical error of a right kernel's.
struct Inexact {
  double value;
  double error;
};

/// One batch entry.
template <Config config>
struct Entry {
  using T = Accumulator<config.input>;
  static constexpr pairwise_reference::Config of_pairs{config.input, config.input, config.metric, 0};
  using Row = pairwise_reference::Row<of_pairs>;
  static constexpr double roundoff = unit_roundoff(accumulator_of(config.input));
  static constexpr Form form = config.form;

  const Buffers& buffers;
  const Args& args;
  const int64 batch;
  const pairwise::Layout& layout = args.pairs.layout;
  const double scale = static_cast<T>(buffers.scalars[sums::scalar_scale]) * read(sums::slot_scale, 0, 0, 1);

  ST_DEVICE const void* address(int slot, int64 row, int64 column) const {
    const Array& array = args.arrays[slot];
    int64 offset = row * array.strides.row + column * array.strides.column, inner = layout.batch;
    for (int dim = 0; dim < layout.batch_rank; ++dim) {
      inner /= layout.batch_extents[dim];
      offset += batch / inner % layout.batch_extents[dim] * array.strides.batch[dim];
    }
    return static_cast<const char*>(buffers[slot]) + offset * size_of(array.type);
  }

  ST_DEVICE double read(int slot, int64 row, int64 column, double otherwise = 0) const {
    if (!args.arrays[slot].exists()) return otherwise;
    const void* at = address(slot, row, column);
    switch (args.arrays[slot].type) {
      case Scalar::f16: return convert<double>(*static_cast<const Half*>(at));
      case Scalar::bf16: return convert<double>(*static_cast<const BFloat*>(at));
      case Scalar::f32: return *static_cast<const float*>(at);
      case Scalar::i32: return *static_cast<const int*>(at);
      case Scalar::i64: return static_cast<double>(*static_cast<const int64*>(at));
      default: return *static_cast<const double*>(at);
    }
  }

  ST_DEVICE Row row(int slot, int64 index) const {
    return {static_cast<const Element<config.input>*>(address(slot, index, 0)),
            args.arrays[slot].strides.column};
  }

  ST_DEVICE Inexact distance(int64 i, int64 j) const {
    if (form == Form::pairwise_backward && args.arrays[sums::slot_out].exists())
      return {read(sums::slot_out, i, j)};
    if (!is_fused(form) && !sums::slope_needs_total(config.metric) && !normalises(config.metric)) return {};
    const pairwise_reference::Estimate estimate =
        pairwise_reference::Definition<of_pairs>(row(sums::slot_a, i), row(sums::slot_b, j), args.pairs)
            .estimate();
    if (fabs(estimate.value) == infinity<double>()) return {estimate.value};
    return {estimate.value, estimate.typical_error + roundoff * fabs(estimate.value)};
  }

  /// f of scale * distance, or with `derived` its derivative. For a log-sum-exp, f is the pair's share.
  ST_DEVICE Inexact f(int64 i, int64 j, Inexact d, bool derived) const {
    const double x = scale * d.value, x_error = fabs(scale) * d.error;
    if constexpr (config.has_custom_f) {
      const auto at = [&](Wide<T> y) {
        return derived ? autodiff::dual_f<autodiff::Dual<Wide<T>>>({y, 1}).slope : pairwise::custom_f(y);
      };
      const double value = at(x), step = fabs(x) * 0x1p-20;
      const double steepness =
          step == 0 ? 0 : fmin(fabs(at(x + step) - value), fabs(at(x - step) - value)) / step;
      return {value, steepness * x_error + roundoff * (2 * fabs(value) + 1)};
    }
    const double bias = has_bias(form) ? read(sums::slot_weights, j, 0) : 0;
    const double result = form == Form::logsumexp_backward ? read(sums::slot_out, i, 0) : 0;
    const double value = exp(form == Form::logsumexp_backward ? fmin(bias - x - result, 0.0) : bias - x);
    return {derived ? -value : value, value * (x_error + roundoff * (1 + fabs(bias) + fabs(result)))};
  }

  ST_DEVICE double weight(int64 j, int64 c) const {
    return has_bias(form) ? 1 : read(sums::slot_weights, j, c, 1);
  }

  /// The gradient of a fused sum's result in the pair's scale * distance.
  ST_DEVICE Inexact pulled(int64 i, int64 j, Inexact d) const {
    double product = 0, magnitude = 0;
    for (int64 c = 0; c < args.channels; ++c) {
      const double term = read(sums::slot_grad_out, i, c) * weight(j, c);
      product += term, magnitude += fabs(term);
    }
    const Inexact slope = f(i, j, d, true);
    return {slope.value * product, slope.error * fabs(product) + roundoff * fabs(slope.value) * magnitude};
  }

  /// Adds a pair's terms to the gradient of row i of `a`, or of row j of `b`. `place` is its column in
  /// grad_out.
  ST_DEVICE void add_slopes(Tally (&tallies)[group], int64 first, int64 i, int64 j, int64 place) const {
    const bool of_a = args.slot == sums::slot_grad_a;
    const Inexact d = distance(i, j);
    const Inexact pull = is_fused(form) ? pulled(i, j, d) : Inexact{read(sums::slot_grad_out, i, place), 0};
    const double factor = is_fused(form) ? scale : 1, upstream = factor * pull.value;
    const Row a = row(sums::slot_a, i), b = row(sums::slot_b, j);
    const Derivative<config.metric, T, Row> derivative(of_a ? a : b, of_a ? b : a, of_a, layout.k, layout.p,
                                                       d.value);
    const bool divides = sums::slope_needs_total(config.metric) && !is_custom(config.metric) &&
                         d.value != 0 && config.metric < MetricKind::min_plus;
    const double relative =
        roundoff + (divides ? d.error / fabs(d.value) : 0) +
        (config.metric >= MetricKind::log_sum_exp ? roundoff * sqrt(1.0 * layout.k) / 2 : 0);
#pragma unroll
    for (int c = 0; c < group; ++c) {
      if (first + c >= args.width) break;
      const Sized slope = derivative[first + c];
      tallies[c].add(upstream * slope.value,
                     slope.size * (fabs(factor) * pull.error + fabs(upstream) * relative),
                     normalises(config.metric) ? upstream * slope.size / 4 : 0);
    }
  }

  /// Adds the terms that the output's row `own` has with number `other` of those that it sums over.
  ST_DEVICE void add_pair(Tally (&tallies)[group], int64 first, int64 own, int64 other) const {
    const bool own_is_b = args.slot == sums::slot_grad_b || args.slot == sums::slot_grad_weights;
    if constexpr (form == Form::nearest_backward) {
      const int64 i = own_is_b ? other / layout.count : own, place = other % layout.count;
      const auto j = static_cast<int64>(read(sums::slot_indices, i, place));
      if (!own_is_b || j == own) add_slopes(tallies, first, i, j, place);
      return;
    }
    const int64 i = own_is_b ? other : own, j = own_is_b ? own : other;
    if (is_backward(form) && args.slot <= sums::slot_grad_b) return add_slopes(tallies, first, i, j, j);
    if constexpr (is_fused(form)) {
      const Inexact d = distance(i, j);
      if (args.slot == sums::slot_grad_scale) {
        const Inexact pull = pulled(i, j, d);
        return tallies[0].add(pull.value * d.value, pull.error * fabs(d.value) + fabs(pull.value) * d.error);
      }
      const Inexact value = f(i, j, d, false);
#pragma unroll
      for (int c = 0; c < group; ++c) {
        if (first + c >= args.width) break;
        const double factor = own_is_b ? read(sums::slot_grad_out, i, first + c) : weight(j, first + c);
        tallies[c].add(value.value * factor, value.error * fabs(factor));
      }
    }
  }

  ST_DEVICE int64 others() const {
    const bool own_is_b = args.slot == sums::slot_grad_b || args.slot == sums::slot_grad_weights;
    if (form == Form::nearest_backward) return (own_is_b ? layout.m : 1) * layout.count;
    return own_is_b ? layout.m : layout.n;
  }

  ST_DEVICE Expected expectation(const Tally& tally) const {
    double value = tally.sum.value(), bound = tally.bound(roundoff, layout.k + args.channels);
    double typical = tally.typical_error(roundoff);
    const bool is_exact = !is_fused(form) && config.metric <= MetricKind::sq_l2 &&
                          config.metric != MetricKind::l2 && args.pairs.whole_numbers &&
                          tally.magnitude < 0x1p23;
    if (is_exact) return expect_exactly(value);
    if constexpr (form == Form::logsumexp) {
      if (value == 0) return expect_exactly(-infinity<double>());
      bound /= value, typical /= value, value = log(value);
      bound += 8 * roundoff * (fabs(value) + 1), typical += roundoff * (fabs(value) + 1) / 2;
    }
    return expect_near<config.output>(value, value, bound, typical, 0);
  }
};

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  const int64 rows = args.joins_rows ? 1 : args.rows, groups = ceil_div(args.width, group);
  const int64 task = (int64{blockIdx.x} * threads + threadIdx.x) / warp_size, number = task / groups;
  if (number >= args.pairs.layout.batch * rows) return;
  const Entry<config> entry{buffers, args, number / rows};
  const int64 first = task % groups * group;
  const int lane = threadIdx.x % warp_size;
  char* const workspace = static_cast<char*>(buffers.workspace);
  Tally* const of_rows = reinterpret_cast<Tally*>(workspace + args.tallies);

  Tally tallies[group];
  for (int64 other = lane; other < (args.joins_rows ? args.rows : entry.others()); other += warp_size) {
    if (args.joins_rows) {
      tallies[0].add(of_rows[number * args.rows + other]);
    } else {
      entry.add_pair(tallies, first, number % rows, other);
    }
  }
#pragma unroll
  for (int c = 0; c < group; ++c) {
    if (first + c >= args.width) break;
    tallies[c].join_warp();
    if (lane != 0) continue;
    if (args.slot == sums::slot_grad_scale && !args.joins_rows) {
      of_rows[number] = tallies[c];
    } else {
      reinterpret_cast<Expected*>(workspace + args.expected)[number * args.width + first + c] =
          entry.expectation(tallies[c]);
    }
  }
}

}  // namespace shapetune::kernels::sums_reference
