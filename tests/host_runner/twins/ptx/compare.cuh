// The twin of ptx/compare.cuh.
#pragma once

namespace shapetune::kernels::ptx {

template <class T>
T one_if_unequal(T x, T y) {
  return x != y ? 1 : 0;
}

}  // namespace shapetune::kernels::ptx
