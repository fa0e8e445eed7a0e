// Element types as a kernel's Config names them.
#pragma once

namespace shapetune::kernels {

enum class Scalar : int { f16, bf16, f32, f64, i32, i64 };

constexpr int size_of(Scalar type) {
  if (type == Scalar::f16 || type == Scalar::bf16) return 2;
  return type == Scalar::f32 || type == Scalar::i32 ? 4 : 8;
}

/// The type that sums are kept in.
constexpr Scalar accumulator_of(Scalar type) { return type == Scalar::f64 ? Scalar::f64 : Scalar::f32; }

/// The largest relative error of one rounding to a floating type.
constexpr double unit_roundoff(Scalar type) {
  if (type == Scalar::f16) return 0x1p-11;
  if (type == Scalar::bf16) return 0x1p-8;
  return type == Scalar::f32 ? 0x1p-24 : 0x1p-53;
}

}  // namespace shapetune::kernels
