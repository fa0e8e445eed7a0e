// Fills a cache on every core.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "jit/cubin_cache.h"

namespace shapetune::impl {

struct CompiledAhead {
  std::map<std::string, std::string> cubins;  // by CubinCache::key
  std::vector<std::string> failures;          // the compiler's messages
};

/// Each distinct kernel once, but for those that are built in.
CompiledAhead compile_ahead(const std::vector<KernelSource>& kernels, int arch, CubinCache& cache);

/// Appends the kernels of a Recipe.
void add_kernels(std::vector<KernelSource>& kernels, const Recipe& recipe);

}  // namespace shapetune::impl
