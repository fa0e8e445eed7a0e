// The pinned buffers that pageable memory is staged through, within the cap on staging.
#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>

#include "cuda/handles.h"
#include "cuda/resources.h"
#include "ops/copy/host/pipeline.h"

namespace shapetune::impl::copy {

/// The cap is split among a few rings, each pinned on first need, so that copies on other streams need not
/// wait behind one whose stream is busy.
class StagingRings {
 public:
  struct Ring {
    PinnedMemory memory;
    std::array<OwnedEvent, max_transfers_in_flight> transfers;
    OwnedEvent last_use;  // an upload returns while its last bytes are still in the ring
    bool leased = false;
  };
  struct GiveBack {
    StagingRings* rings;
    void operator()(Ring* ring) const;
  };
  using Lease = std::unique_ptr<Ring, GiveBack>;

  explicit StagingRings(Resources& resources);

  std::int64_t ring_bytes() const { return ring_bytes_; }
  /// Waits, if it must, for a ring that nothing uses. Record `last_use` before giving it back.
  Lease lease();

 private:
  Ring* take();

  std::int64_t ring_bytes_;
  std::size_t max_rings_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::deque<Ring> rings_;
};

/// Throws Error if the stream has failed.
bool has_happened(cudaEvent_t event);

}  // namespace shapetune::impl::copy
