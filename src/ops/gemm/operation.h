// The batched matrix product as an Operation, and its families.
#pragma once

#include "ops/gemm/problem.h"

namespace shapetune::impl::gemm {

const Operation& operation();

const Family& small_family();
const Family& interleaved_family();
const Family& tiled_family();
const Family& prebuilt_family();
const Family& general_family();
const Family& cublas_family();
const Family& cublaslt_family();
const Family& complex_family();
const Family& complex_prebuilt_family();

/// See Operation::quick_choices.
std::vector<Choice> quick_choices_for(const Product& product, const GpuLimits& gpu);

/// The built-in kernel that suits the product.
Choice general_choice_for(const Product& product);

/// The same two for a complex product.
std::vector<Choice> quick_complex_choices(const Product& product, const GpuLimits& gpu);
Choice general_complex_choice(const Product& product);

}  // namespace shapetune::impl::gemm
