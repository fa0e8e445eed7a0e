// A Problem of a user's kernel, and what follows from its sizes: the extents of arrays and the values to tune
// with.
#pragma once

#include "core/problem.h"
#include "ops/custom/kernel_file.h"

namespace shapetune::impl::custom {

inline constexpr KeySpec align_key{"align", KeySpec::Kind::integer};

struct Sizes {
  Variables variables{};          // the parameters' are zero
  int alignment = max_alignment;  // that all arrays have
  std::filesystem::path inputs;   // see `inputs_key`
  std::string scalars;            // the block to tune with
};

inline const Sizes& sizes_of(const Problem& problem) { return problem.as<Sizes>(); }

/// These throw Error (invalid_argument), with the line of the kernel file.

Dims extents_of(const ArgumentSpec& array, const Variables& variables);
/// By slot.
std::vector<Operand> operands_of(const KernelFile& file, const Sizes& sizes);
/// The block of scalars to tune with.
std::string tuning_scalars(const KernelFile& file, const Sizes& sizes);

/// The file that holds an argument's value to tune with; empty if none does.
std::filesystem::path values_file(const ArgumentSpec& argument, const Sizes& sizes);

}  // namespace shapetune::impl::custom
