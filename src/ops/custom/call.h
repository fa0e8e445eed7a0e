// Finds the sizes of a call, and checks its arrays against the kernel file.
#pragma once

#include <span>

#include "ops/custom/kernel_file.h"

namespace shapetune::impl::custom {

/// The sizes that are known so far.
struct KnownSizes {
  Variables variables;
  std::uint64_t known = 0;  // a bit for each

  void set(int size, std::int64_t value) { variables[size] = value, known |= std::uint64_t{1} << size; }
};

/// Adds the sizes that the extents of the views settle. The views are by slot, and one of another rank than
/// its array's is left out. Throws Error (invalid_argument) if a size stays unknown.
void find_sizes(const KernelFile& file, std::span<const ConstTensorView> views, KnownSizes& sizes);

/// Throws Error (invalid_argument), naming the array, unless each view has the type and the extents that the
/// file gives it, and is packed and within the GPU's reach. Returns the alignment that they all have.
int check_arrays(const KernelFile& file, std::span<const ConstTensorView> views, const Variables& sizes);

/// Throws Error (invalid_argument): `blur: image ` and the complaint.
[[noreturn]] void refuse_argument(const KernelFile& file, const ArgumentSpec& argument,
                                  std::string_view complaint);

}  // namespace shapetune::impl::custom
