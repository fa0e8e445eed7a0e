// NVRTC: a kernel's source in, a cubin out. Needs no GPU, and any number of threads may compile at once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/recipe.h"

namespace shapetune::impl {

struct Compiled {
  std::string cubin;
  std::string log;  // with ptxas's registers and spills
};

/// Throws Error (compile) with the compiler's message, or if NVRTC cannot be loaded.
Compiled compile(const KernelSource& kernel, int arch);

/// The names that the compiler gave a kernel's `symbols`, from its cubin; empty if it has none.
std::vector<std::string> lowered_names(const KernelSource& kernel, std::string_view cubin);

/// Whether the NVRTC that is installed now is the version that made this cubin. Loads NVRTC.
bool is_from_this_nvrtc(std::string_view cubin);

/// `13.0`. Loads NVRTC.
std::string nvrtc_version();

}  // namespace shapetune::impl
