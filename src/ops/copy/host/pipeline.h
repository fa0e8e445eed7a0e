// Moves a host operand through a ring: threads pack or unpack pieces of it while other pieces travel.
#pragma once

#include <cstddef>
#include <cstdint>

#include "ops/copy/host/rows.h"
#include "ops/copy/host/thread_pool.h"
#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

inline constexpr int max_transfers_in_flight = 4;

/// Carries the packed bytes between the ring and the far side, in order. Only the calling thread uses it.
class Link {
 public:
  virtual ~Link() = default;
  /// Starts on the bytes from `begin` to `end`, whose place in the ring is `staged`. The ticket is below
  /// `max_transfers_in_flight`, and is not used again until that transfer has finished.
  virtual void start(int ticket, std::int64_t begin, std::int64_t end, std::byte* staged) = 0;
  virtual bool has_finished(int ticket) = 0;
};

struct Staging {
  const Layout& packing;  // the side that is not the operand is packed
  bool uploads;           // the operand is the source
  std::byte* operand;
  std::byte* ring;
  std::int64_t ring_bytes;  // a power of two, 4096 or more
  Stores stores;
  bool evicts = false;  // a transfer is slow into lines of the ring that a core's cache still holds
};

/// Returns when it has finished with the operand. The last transfers of an upload may still be under way.
void run_pipeline(const Staging& staging, Link& link, ThreadTeam team);

}  // namespace shapetune::impl::copy
