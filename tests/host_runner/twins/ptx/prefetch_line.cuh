// The twin of ptx/prefetch_line.cuh. It reads, so that AddressSanitizer checks the address.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

inline constexpr int line_bytes = 128;

inline void prefetch_line(const void* global) { (void)*static_cast<const volatile char*>(global); }

}  // namespace shapetune::kernels::ptx
