// Asks for one line of global memory to be brought into L2. Each lane may ask for another.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

inline constexpr int line_bytes = 128;

ST_DEVICE void prefetch_line(const void* global) { asm volatile("prefetch.global.L2 [%0];" ::"l"(global)); }

}  // namespace shapetune::kernels::ptx
