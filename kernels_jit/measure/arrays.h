// The arguments of the kernels that fill packed arrays and compare them with a baseline's. The element type
// is a run-time argument, so each kernel is compiled once for all types.
#pragma once

#include "measure/checks.h"

namespace shapetune::kernels {

struct Numbers {
  /// In the order of DType::Kind.
  enum Encoding : int64 { unsigned_integer, signed_integer, ieee_float, brain_float };

  int64 count;
  Encoding encoding;
  int64 bytes;  // of each

  constexpr bool are_integers() const { return encoding == unsigned_integer || encoding == signed_integer; }
};

namespace fill_array {
using Config = ScalarConfig;
struct Args {
  Numbers numbers;
  uint64 seed;
  double low;
  double high;
};
}  // namespace fill_array

namespace survey_array {
using Config = ScalarConfig;
struct Args {
  Numbers numbers;
};

/// Starts as zeros.
struct Survey {
  double not_nan;
  double sized;    // those that are finite and not zero
  double log_sum;  // of their magnitudes
};
}  // namespace survey_array

namespace compare_arrays {
using Config = ScalarConfig;
struct Args {
  Numbers numbers;
  double relative_tolerance;
  double absolute_tolerance;
};
}  // namespace compare_arrays

}  // namespace shapetune::kernels
