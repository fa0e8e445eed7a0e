// One output element's terms, summed in higher precision, and the error that a right kernel may make on them.
#pragma once

#include "measure/exact_sum.cuh"
#include "sums/reference.h"

namespace shapetune::kernels::sums_reference {

struct Tally {
  DoubleDouble sum;
  double count = 0;
  double magnitude = 0;  // of the terms
  double squares = 0;
  double drift = 0;   // a sum that a kernel may form on the way, and that can be the larger
  double errors = 0;  // the typical ones of the terms themselves
  double error_squares = 0;

  ST_DEVICE void add(double term, double error, double uncancelled = 0) {
    sum.add(term);
    count += 1, magnitude += fabs(term) + fabs(uncancelled),
        squares += term * term + uncancelled * uncancelled;
    drift += uncancelled, errors += error, error_squares += error * error;
  }

  ST_DEVICE void add(const Tally& more) {
    sum.add(more.sum.high), sum.low += more.sum.low;
    count += more.count, magnitude += more.magnitude, squares += more.squares;
    drift += more.drift, errors += more.errors, error_squares += more.error_squares;
  }

  /// Whole warps call it.
  ST_DEVICE void join_warp() {
    for (int gap = warp_size / 2; gap > 0; gap /= 2) {
      const auto of = [&](double x) { return __shfl_xor_sync(~0U, x, gap); };
      add({{of(sum.high), of(sum.low)},
           of(count),
           of(magnitude),
           of(squares),
           of(drift),
           of(errors),
           of(error_squares)});
    }
  }

  /// For any order of summing. Each term comes from `depth` roundings, so its worst error is a multiple of
  /// the root of that times its typical one.
  ST_DEVICE double bound(double roundoff, int64 depth) const {
    return 2 * roundoff * count * magnitude + 8 * sqrt(static_cast<double>(depth + 4)) * errors;
  }

  /// The RMS error of a plain loop. Each step rounds a partial sum, and those run from 0 to the whole.
  ST_DEVICE double typical_error(double roundoff) const {
    const double whole = fmax(fabs(sum.value()), fabs(drift));
    return sqrt(error_squares) + roundoff / 2 * sqrt(count * (whole * whole / 3 + squares / 2));
  }
};

static_assert(sizeof(Tally) == tally_bytes);

}  // namespace shapetune::kernels::sums_reference
