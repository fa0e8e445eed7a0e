// The options of each operation.
#pragma once

#include <complex>
#include <cstddef>

#include "shapetune/standard_library.h"

namespace shapetune {

enum class Precision {
  full,  ///< f32 products are formed in f32; f16 and bf16 accumulate in f32.
  tf32,  ///< f32 inputs may be rounded to TF32's 10-bit mantissa. Other types are not affected.
};

/// out = alpha * a * b + beta * out. With beta = 0, `out` is not read; with alpha = 0, `a` and `b` are not.
struct MatmulOptions {
  double alpha = 1;
  double beta = 0;
  Precision precision = Precision::full;
};

/// The same with complex scalars, and with either input conjugated. Real operands take only real scalars,
/// and are their own conjugates.
struct ComplexMatmulOptions {
  std::complex<double> alpha = 1;
  std::complex<double> beta = 0;
  bool conj_a = false;
  bool conj_b = false;
  Precision precision = Precision::full;  ///< Complex products are always formed in full.
};

struct NearestOptions {
  /// Leave it as it is. It tells a later library which members this program knew.
  std::size_t size = sizeof(NearestOptions);
  /// The largest values, descending. Ties still go to the lower index, and NaN still comes last.
  bool largest = false;
};

}  // namespace shapetune
