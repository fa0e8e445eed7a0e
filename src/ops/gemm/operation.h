// The batched matrix product as an Operation, and its families.
#pragma once

#include "core/operation.h"
#include "ops/gemm/product.h"

namespace shapetune::impl::gemm {

const Operation& operation();

/// Takes a canonical product.
Problem problem_of(const Product& product);

const Family& small_family();
const Family& tiled_family();
const Family& general_family();
const Family& cublas_family();
const Family& cublaslt_family();

/// The built-in kernel that suits the product.
Choice general_choice_for(const Product& product);

Reference reference_for(const Product& product, Pattern pattern);

}  // namespace shapetune::impl::gemm
