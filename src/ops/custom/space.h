// The settings of a kernel file at given sizes: which are valid, and a sample of them where they are too
// many.
#pragma once

#include "core/family.h"
#include "ops/custom/kernel_file.h"

namespace shapetune::impl::custom {

/// `sizes` with each parameter at its default.
Variables with_default(const KernelFile& file, Variables sizes);

/// Everything below throws Error if an expression divides by zero or overflows.

/// The first `require` that does not hold; null if all do.
const Expression* broken_condition(const KernelFile& file, const Variables& variables);

Dim3 extents_of(const std::vector<Expression>& expressions, const Variables& variables);

/// The settings that meet every `require` and the GPU's limits on a launch. If there are more than `most`, it
/// gives that many, drawn evenly and the same each time.
std::vector<Family::Values> valid_settings(const KernelFile& file, const Variables& sizes,
                                           const GpuLimits& gpu, std::size_t most);

}  // namespace shapetune::impl::custom
