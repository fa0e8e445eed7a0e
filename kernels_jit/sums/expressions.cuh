// The user's expressions, which a kernel's prelude defines.
#pragma once

#include "sums/dual.cuh"

namespace shapetune::kernels::pairwise {

template <class T>
ST_DEVICE T custom_map(T a, T b);
template <class T>
ST_DEVICE T custom_f(T x);

/// For a term that is computed twice and compared. Inlined, each use could fuse other products of it.
template <class T>
__device__ __attribute__((noinline)) T repeatable_map(T a, T b) {
  return custom_map(a, b);
}

}  // namespace shapetune::kernels::pairwise

namespace shapetune::kernels::autodiff {

/// The same expressions, for T = Dual.
template <class T>
ST_DEVICE T dual_map(T a, T b);
template <class T>
ST_DEVICE T dual_finish(T x, T k);
template <class T>
ST_DEVICE T dual_f(T x);

}  // namespace shapetune::kernels::autodiff
