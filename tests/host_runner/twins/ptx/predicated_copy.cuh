// The twin of ptx/predicated_copy.cuh.
#pragma once

#include "ptx/async_copy.cuh"

namespace shapetune::kernels::ptx {

template <int bytes>
void copy_async_if(bool wanted, void* shared, const void* global) {
  if (wanted) copy_async<bytes>(shared, global);
}

}  // namespace shapetune::kernels::ptx
