// From a sum to an output's value. Every product kernel takes these very steps, so that all round alike.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::gemm {

/// Adding zero makes a sum of -0 equal to the +0 that a kernel gets by padding k.
template <class Value>
ST_DEVICE Value scaled(Value alpha, Value sum) {
  return fma(alpha, sum, Value{0});
}

template <class Value>
ST_DEVICE Value plus_old(Value value, Value beta, Value old) {
  return fma(beta, old, value);
}

}  // namespace shapetune::kernels::gemm
