// A comparison whose result is a number.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// 1 if they differ or either is NaN, and otherwise 0.
ST_DEVICE float one_if_unequal(float x, float y) { return x != y ? 1 : 0; }

/// Written as a choice between two doubles, a register tile of these spills hundreds of bytes.
ST_DEVICE double one_if_unequal(double x, double y) {
  constexpr int high_word_of_one = 0x3ff00000;
  int mask;
  asm("set.neu.s32.f64 %0, %1, %2;" : "=r"(mask) : "d"(x), "d"(y));
  return __hiloint2double(mask & high_word_of_one, 0);
}

}  // namespace shapetune::kernels::ptx
