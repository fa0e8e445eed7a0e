// The twin of ptx/prefetch.cuh.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// Touches both ends, so that a range outside its allocation is reported.
inline void prefetch_to_l2(const void* global, uint32 bytes) {
  if (bytes == 0 || (reinterpret_cast<uint64>(global) | bytes) % 16 != 0)
    host_runtime->fail("a prefetch is misaligned");
  const auto* const range = static_cast<const volatile uint8*>(global);
  static_cast<void>(range[0] + range[bytes - 1]);
}

}  // namespace shapetune::kernels::ptx
