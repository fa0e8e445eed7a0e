// A strided copy between two places in host memory.
#pragma once

#include <cstddef>

#include "ops/copy/host/rows.h"
#include "ops/copy/host/thread_pool.h"
#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

void copy_on_host(const Layout& layout, std::byte* dst, const std::byte* src, Stores stores, ThreadTeam team);

}  // namespace shapetune::impl::copy
