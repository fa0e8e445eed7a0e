// Builds a kernel's source for the CPU, with sanitizers, and loads it.
#pragma once

#include "core/recipe.h"
#include "host_runner/runtime.h"

namespace shapetune::host_runner {

/// Throws Error with the compiler's message.
Entry load_on_host(const impl::KernelSource& kernel);

}  // namespace shapetune::host_runner
