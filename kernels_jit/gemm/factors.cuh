// The factors that tensor cores take, and one instruction's step. See ptx/mma.cuh.
#pragma once

#include "gemm/tile.h"
#include "ptx/mma.cuh"

namespace shapetune::kernels::gemm {

template <Unit unit, class In>
using FactorOf =
    Conditional<unit == Unit::tensor_f64, double, Conditional<unit == Unit::tensor_tf32, ptx::Tf32, In>>;

template <class Factor, class T>
ST_DEVICE ptx::Pair<Factor> as_factors(ptx::Pair<T> pair) {
  if constexpr (same_type<Factor, T>) {
    return pair;
  } else if constexpr (same_type<Factor, ptx::Tf32>) {
    return {ptx::round_to_tf32(pair[0]), ptx::round_to_tf32(pair[1])};
  } else {
    return {convert<Factor>(pair[0]), convert<Factor>(pair[1])};
  }
}

/// Zeros in place of all but the first `kept`, which may be any number.
template <class Factor>
ST_DEVICE ptx::Pair<Factor> keep_first(ptx::Pair<Factor> pair, int kept) {
  if constexpr (sizeof(Factor) == 2) {
    const uint32 mask = kept >= 2 ? ~0U : kept == 1 ? 0xffffU : 0;
    return __builtin_bit_cast(ptx::Pair<Factor>, __builtin_bit_cast(uint32, pair) & mask);
  } else {
    return {kept >= 1 ? pair[0] : Factor{}, kept >= 2 ? pair[1] : Factor{}};
  }
}

/// See WorkerGrid for `two_level`.
template <bool two_level, class Sum, class Factors>
ST_DEVICE void add_products(Sum (&sums)[4], const Factors& top, const Factors& bottom, const Factors& b) {
  if constexpr (two_level) {
    Sum part[4] = {};
    ptx::mma(part, top, bottom, b);
#pragma unroll
    for (int e = 0; e < 4; ++e) sums[e] += part[e];
  } else {
    ptx::mma(sums, top, bottom, b);
  }
}

}  // namespace shapetune::kernels::gemm
