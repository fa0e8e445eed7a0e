// Runs a launch on one CPU thread: block after block, with a fiber for each of a block's threads.
#pragma once

#include "common/buffers.h"
#include "core/recipe.h"
#include "host_runner/runtime.h"

namespace shapetune::host_runner {

/// A warp runs as far as it can before the next one starts, which is as far apart as a GPU may let them
/// drift. `backwards` reverses the order of blocks, warps and lanes. Throws Error on a deadlock or a misuse.
void run_grid(Entry entry, const impl::Launch& launch, const kernels::Buffers& buffers, bool backwards);

}  // namespace shapetune::host_runner
