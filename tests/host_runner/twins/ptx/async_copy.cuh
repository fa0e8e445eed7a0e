// The twin of ptx/async_copy.cuh.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

template <int bytes>
void copy_async(void* shared, const void* global, bool valid = true) {
  static_assert(bytes == 4 || bytes == 8 || bytes == 16);
  host_runtime->copy_async(shared, global, bytes, valid ? bytes : 0);
}
inline void commit_copies() { host_runtime->commit_copies(); }
template <int pending>
void wait_for_copies() {
  host_runtime->wait_for_copies(pending);
}

}  // namespace shapetune::kernels::ptx
