// Shares a Layout among host threads as ranges of its bytes, counted in the order of its loops.
#pragma once

#include <cstddef>
#include <cstdint>
#include "ops/copy/host/rows.h"
#include "ops/copy/host/thread_pool.h"
#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

/// How many bytes of a flat copy take a thread as long as this one.
double host_effort(const Layout& layout);

struct Pieces {
  std::int64_t bytes;  // of each but the last: a power of two
  std::int64_t count;
  int helpers;  // that are worth waking
};

/// `max_bytes` is a power of two.
Pieces cut_into_pieces(const Layout& layout, int helpers, std::int64_t max_bytes);

/// Where a side's first byte would lie. An integer, since a ring holds only a window of its side.
using Origin = std::uintptr_t;
inline Origin origin_of(const std::byte* address, std::int64_t offset = 0) {
  return reinterpret_cast<Origin>(address) - offset;
}

/// Copies the bytes from `begin` to `end`, and finishes its stores.
void copy_range(const Layout& layout, Origin dst, Origin src, std::int64_t begin, std::int64_t end,
                Stores stores);

void copy_on_host(const Layout& layout, std::byte* dst, const std::byte* src, Stores stores, ThreadTeam team);

}  // namespace shapetune::impl::copy
