// The twin of ptx/partial_copy.cuh.
#pragma once

#include "ptx/async_copy.cuh"

namespace shapetune::kernels::ptx {

template <int size = 16>
void copy_async_partly(void* shared, const void* global, int bytes) {
  host_runtime->copy_async(shared, global, size, bytes);
}

}  // namespace shapetune::kernels::ptx
