// Integer types and arithmetic for kernels and the host code that plans them. NVRTC has no <cstdint>.
#pragma once

namespace shapetune::kernels {

using int64 = long long;
using uint64 = unsigned long long;
using uint32 = unsigned;
using uint16 = unsigned short;
using uint8 = unsigned char;

inline constexpr int warp_size = 32;

template <class X, class Y>
constexpr auto ceil_div(X x, Y y) {
  return (x + y - 1) / y;
}
template <class X, class Y>
constexpr auto round_up(X x, Y y) {
  return ceil_div(x, y) * y;
}
template <class X, class Y>
constexpr auto min_of(X x, Y y) {
  return y < x ? y : x;
}
template <class X, class Y>
constexpr auto max_of(X x, Y y) {
  return x < y ? y : x;
}

}  // namespace shapetune::kernels
