// The twin of ptx/convert_pair.cuh.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

template <class T>
Vector<T, 2> convert_pair(float first, float second) {
  return {convert<T>(first), convert<T>(second)};
}

}  // namespace shapetune::kernels::ptx
