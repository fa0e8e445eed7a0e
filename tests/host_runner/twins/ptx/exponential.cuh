// The twin of ptx/exponential.cuh.
#pragma once

namespace shapetune::kernels::ptx {

/// Up to a unit in the last place off, as the instruction is, but exact for a whole exponent.
inline float exp2_approx(float x) {
  const float power = __builtin_exp2f(x);
  if (power < 0x1p-126F) return 0;
  if (x == __builtin_rintf(x) || !(power < 0x1p127F)) return power;
  return __uint_as_float(__float_as_uint(power) + __float_as_uint(x) % 3 - 1);
}

}  // namespace shapetune::kernels::ptx
