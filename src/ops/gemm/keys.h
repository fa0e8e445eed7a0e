// A Product to and from the keys of a config row.
#pragma once

#include <span>

#include "core/fields.h"
#include "ops/gemm/product.h"

namespace shapetune::impl::gemm {

std::span<const KeySpec> product_keys();

/// The product as written, not yet canonical. Throws FieldError.
Product read_product(const Fields& fields);

/// Takes a canonical product, and leaves out every default.
Fields fields_of(const Product& product);

}  // namespace shapetune::impl::gemm
