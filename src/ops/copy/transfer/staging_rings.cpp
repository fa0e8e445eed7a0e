// Lends out pinned rings.
#include "ops/copy/transfer/staging_rings.h"

#include <algorithm>
#include <bit>

#include "ops/copy/host/thread_pool.h"

namespace shapetune::impl::copy {
namespace {

constexpr std::size_t least_ring_bytes = 4096;
/// Enough to keep the bus busy while a thread is held up for a quarter of a millisecond.
constexpr std::size_t most_ring_bytes = 16 << 20;

}  // namespace

bool has_happened(cudaEvent_t event) {
  const cudaError_t status = cudaEventQuery(event);
  if (status == cudaErrorNotReady) return false;
  check(status, "cudaEventQuery");
  return true;
}

StagingRings::StagingRings(Resources& resources) {
  const std::size_t cap = std::max(resources.options().staging_bytes, least_ring_bytes);
  const std::size_t bytes = std::bit_floor(std::min(cap, most_ring_bytes));
  ring_bytes_ = static_cast<std::int64_t>(bytes);
  max_rings_ = cap / bytes;
}

StagingRings::Ring* StagingRings::take() {
  std::unique_lock lock(mutex_);
  const auto is_free = [](const Ring& ring) { return !ring.leased; };
  returned_.wait(
      lock, [&] { return rings_.size() < max_rings_ || std::any_of(rings_.begin(), rings_.end(), is_free); });
  for (Ring& ring : rings_) {
    if (ring.leased || (ring.memory && !has_happened(ring.last_use.get()))) continue;
    ring.leased = true;
    return &ring;
  }
  if (rings_.size() == max_rings_) return nullptr;
  rings_.emplace_back().leased = true;
  return &rings_.back();
}

StagingRings::Lease StagingRings::lease() {
  Lease ring(take(), {this});
  // Polls them all, since there is no telling whose stream will move first.
  for (Backoff backoff; !ring; ring.reset(take())) backoff.wait();
  if (!ring->memory) {
    for (OwnedEvent& event : ring->transfers) event = make_event(cudaEventDisableTiming);
    ring->last_use = make_event(cudaEventDisableTiming);
    ring->memory = allocate_pinned(static_cast<std::size_t>(ring_bytes_));
  }
  return ring;
}

void StagingRings::GiveBack::operator()(Ring* ring) const {
  const std::lock_guard lock(rings->mutex_);
  ring->leased = false;
  rings->returned_.notify_all();
}

}  // namespace shapetune::impl::copy
