// The C++ type of each Scalar, conversions among them, and wide accesses.
#pragma once

#include "common/entry.cuh"
#include "common/scalar.h"
#include "ptx/convert.cuh"

namespace shapetune::kernels {

template <class X, class Y>
inline constexpr bool same_type = false;
template <class X>
inline constexpr bool same_type<X, X> = true;

template <class X, class Y, bool first>
struct Select {
  using Type = X;
};
template <class X, class Y>
struct Select<X, Y, false> {
  using Type = Y;
};
template <bool first, class X, class Y>
using Conditional = typename Select<X, Y, first>::Type;

struct Half {
  uint16 bits;
};
struct BFloat {
  uint16 bits;
};

template <Scalar type>
using Element = Conditional<
    type == Scalar::f16, Half,
    Conditional<
        type == Scalar::bf16, BFloat,
        Conditional<type == Scalar::f32, float,
                    Conditional<type == Scalar::f64, double, Conditional<type == Scalar::i32, int, int64>>>>>;
template <Scalar type>
using Accumulator = Element<accumulator_of(type)>;

/// Rounds to nearest. A double reaches a 16-bit type through float.
template <class To, class From>
ST_DEVICE To convert(From value) {
  if constexpr (same_type<To, From>) {
    return value;
  } else if constexpr (same_type<From, Half>) {
    return convert<To>(ptx::f16_to_f32(value.bits));
  } else if constexpr (same_type<From, BFloat>) {
    return convert<To>(__uint_as_float(uint32{value.bits} << 16));
  } else if constexpr (same_type<To, Half>) {
    return Half{ptx::f32_to_f16(static_cast<float>(value))};
  } else if constexpr (same_type<To, BFloat>) {
    return BFloat{ptx::f32_to_bf16(static_cast<float>(value))};
  } else {
    return static_cast<To>(value);
  }
}

template <class T>
ST_DEVICE T infinity() {
  return convert<T>(__uint_as_float(0x7f800000U));
}
template <class T>
ST_DEVICE T not_a_number() {
  return convert<T>(__uint_as_float(0x7fffffffU));
}

/// Elements that move as one access of up to 16 bytes, or as several of 16. `count` is a power of two.
template <class T, int count>
struct alignas(min_of(sizeof(T) * count, 16U)) Vector {
  T values[count];
  ST_DEVICE T& operator[](int index) { return values[index]; }
  ST_DEVICE const T& operator[](int index) const { return values[index]; }
};

template <int count, class T>
ST_DEVICE Vector<T, count> load_vector(const T* address) {
  return *reinterpret_cast<const Vector<T, count>*>(address);
}
template <int count, class T>
ST_DEVICE void store_vector(T* address, const Vector<T, count>& vector) {
  *reinterpret_cast<Vector<T, count>*>(address) = vector;
}

}  // namespace shapetune::kernels
