// From a public element type to the name that kernels know it by.
#pragma once

#include "common/scalar.h"
#include "shapetune/dtype.h"

namespace shapetune::impl {

/// For f16, bf16, f32, f64, i32 and i64 only.
constexpr kernels::Scalar scalar_of(DType dtype) {
  using kernels::Scalar;
  if (dtype.kind == DType::Kind::integer) return dtype.bytes == 4 ? Scalar::i32 : Scalar::i64;
  if (dtype == bf16) return Scalar::bf16;
  if (dtype == f16) return Scalar::f16;
  return dtype == f32 ? Scalar::f32 : Scalar::f64;
}

}  // namespace shapetune::impl
