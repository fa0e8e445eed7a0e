// What a product asks of a GPU and what the GPU can give: the ground that all estimates share.
#pragma once

#include "ops/gemm/product.h"

namespace shapetune::impl::gemm {

Work work_of(const Product& product);

/// Typical of an architecture, for one SM and one clock cycle. They rank Choices and are never reported.
struct Rates {
  double memory_bytes;
  double f32;  // this and the rest in multiply-adds
  double f64;
  double tensor_f64;
  double tensor_tf32;
  double tensor_f16;

  double of(Work::Unit unit) const;
};

Rates rates_of(const GpuLimits& gpu);

inline constexpr double cycles_per_us = 1750;
inline constexpr double launch_us = 0.6;

/// The time that the operands' bytes take to move once.
double memory_us(const Product& product, const GpuLimits& gpu);

}  // namespace shapetune::impl::gemm
