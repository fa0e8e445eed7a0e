// Element types.
#pragma once

#include <complex>
#include <cstdint>
#include <type_traits>

#include "shapetune/standard_library.h"

struct __half;
struct __nv_bfloat16;

namespace shapetune {

struct DType {
  enum class Kind : std::uint32_t { opaque, integer, ieee_float, brain_float, complex_float };
  Kind kind = Kind::opaque;
  std::uint32_t bytes = 1;

  friend constexpr bool operator==(DType x, DType y) { return x.kind == y.kind && x.bytes == y.bytes; }
  friend constexpr bool operator!=(DType x, DType y) { return !(x == y); }
};

inline constexpr DType f16{DType::Kind::ieee_float, 2};
inline constexpr DType bf16{DType::Kind::brain_float, 2};
inline constexpr DType f32{DType::Kind::ieee_float, 4};
inline constexpr DType f64{DType::Kind::ieee_float, 8};
inline constexpr DType i32{DType::Kind::integer, 4};
inline constexpr DType i64{DType::Kind::integer, 8};
/// A real part and then an imaginary one, of f32 and of f64.
inline constexpr DType c64{DType::Kind::complex_float, 8};
inline constexpr DType c128{DType::Kind::complex_float, 16};

/// Any element of the given size. It can be copied but not computed with.
constexpr DType opaque(std::uint32_t bytes) { return {DType::Kind::opaque, bytes}; }

template <class Element>
constexpr DType dtype_of() {
  using T = std::remove_cv_t<Element>;
  static_assert(!std::is_void_v<T>, "state the DType of a void pointer");
  if constexpr (std::is_same_v<T, __half>) {
    return f16;
  } else if constexpr (std::is_same_v<T, __nv_bfloat16>) {
    return bf16;
  } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) {
    return {DType::Kind::ieee_float, sizeof(T)};
  } else if constexpr (std::is_same_v<T, std::complex<float>> || std::is_same_v<T, std::complex<double>>) {
    return {DType::Kind::complex_float, sizeof(T)};
  } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
    return {DType::Kind::integer, sizeof(T)};
  } else {
    return opaque(sizeof(T));
  }
}

}  // namespace shapetune
