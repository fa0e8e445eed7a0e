// What a reference kernel says of one output element.
#pragma once

namespace shapetune::kernels {

struct Expected {
  /// From higher-precision arithmetic. A NaN or an infinity must be matched by the same.
  double value;
  /// How far a right answer may be from `value`, the rounding to the output type included. Zero asks for
  /// exactly `value` rounded to that type; infinity accepts anything that was written.
  float bound;
  /// How far a plain loop in the accumulation type is, once rounded to the output type. Over the whole
  /// output, a candidate's RMS error may be 4 times this one's.
  float plain_error;
};

/// The operands of the kernels that fill, check and measure.
enum MeasureSlot : int { measure_out, measure_in };

/// With fewer outputs than this, a plain loop can be nearly exact by luck and a right kernel would fail
/// beside it. A reference then gives the loop's typical error where that is the larger.
inline constexpr long long few_outputs = 1024;

}  // namespace shapetune::kernels
