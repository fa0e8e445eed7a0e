// The pipeline has no barriers. Threads claim pieces from a counter and tick each off in its slot; the caller
// turns finished pieces into transfers, and finished transfers into permission for more pieces.
#include "ops/copy/host/pipeline.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

#include "ops/copy/host/pieces.h"
#include "ops/copy/host/simd.h"
#include "ops/copy/host/thread_pool.h"

namespace shapetune::impl::copy {
namespace {

/// A smaller transfer takes longer to start than to travel.
constexpr std::int64_t least_transfer_bytes = 256 << 10;
constexpr std::int64_t least_slots = 16, most_slots = 4096;

/// Positions count pieces. Piece `n` uses slot `n % slots` of the ring.
class Pipeline {
 public:
  Pipeline(const Staging& staging, Link& link, int helpers)
      : staging_(staging),
        link_(link),
        total_bytes_(staging.packing.bytes()),
        pieces_(cut_into_pieces(staging.packing, helpers, staging.ring_bytes / slots_wanted(helpers))),
        slots_(std::min(staging.ring_bytes / pieces_.bytes, most_slots)),
        most_batch_(slots_ / max_transfers_in_flight),
        least_batch_(std::clamp<std::int64_t>(least_transfer_bytes / pieces_.bytes, 1, most_batch_)),
        ticked_(std::min(slots_, pieces_.count)),
        permitted_(staging.uploads ? slots_ : 0) {}

  int helpers() const { return pieces_.helpers; }

  void lead() {
    try {
      for (Backoff backoff; (staging_.uploads ? started_ : done_) < pieces_.count;) {
        if (start_transfer() || collect_transfer() || work() || collect_pieces()) {
          backoff.reset();
        } else {
          backoff.wait();
        }
      }
    } catch (...) {
      next_ = pieces_.count;  // sends the helpers home
      throw;
    }
  }

  void help() {
    for (Backoff backoff; next_.load(std::memory_order_relaxed) < pieces_.count;) {
      if (work()) {
        backoff.reset();
      } else {
        backoff.wait();
      }
    }
  }

 private:
  /// Room for each thread's piece, and as many again for each transfer.
  static std::int64_t slots_wanted(int helpers) {
    std::int64_t slots = least_slots;
    while (slots < 4 * (helpers + 1) && slots < 64) slots *= 2;
    return slots;
  }

  std::int64_t byte_at(std::int64_t piece) const { return std::min(piece * pieces_.bytes, total_bytes_); }
  std::byte* slot_of(std::int64_t piece) const { return staging_.ring + piece % slots_ * pieces_.bytes; }

  /// Packs or unpacks one piece, if one is permitted. Nobody holds a piece that it cannot start on.
  bool work() {
    std::int64_t piece = next_.load(std::memory_order_relaxed);
    do {
      if (piece >= std::min(pieces_.count, permitted_.load(std::memory_order_acquire))) return false;
    } while (!next_.compare_exchange_weak(piece, piece + 1, std::memory_order_relaxed));
    const Origin packed = origin_of(slot_of(piece), byte_at(piece)), operand = origin_of(staging_.operand);
    copy_range(staging_.packing, staging_.uploads ? packed : operand, staging_.uploads ? operand : packed,
               byte_at(piece), byte_at(piece + 1), staging_.stores);
    if (staging_.evicts) evict_lines(slot_of(piece), byte_at(piece + 1) - byte_at(piece));
    ticked_[piece % slots_].store(piece + 1, std::memory_order_release);
    return true;
  }

  bool collect_pieces() {
    const std::int64_t before = done_;
    while (done_ < pieces_.count && ticked_[done_ % slots_].load(std::memory_order_acquire) == done_ + 1)
      ++done_;
    return done_ != before;
  }

  bool start_transfer() {
    collect_pieces();
    if (transfers_started_ - transfers_finished_ == max_transfers_in_flight) return false;
    const std::int64_t ready = staging_.uploads ? done_ : std::min(done_ + slots_, pieces_.count);
    // Transfers start small, so that the other stage can begin, and grow to hide their own cost.
    const std::int64_t most =
        staging_.uploads ? most_batch_ : std::clamp(started_ / 2, least_batch_, most_batch_);
    const std::int64_t limit = std::min({started_ + most, (started_ / slots_ + 1) * slots_, pieces_.count});
    const std::int64_t end = std::min(ready, limit);
    // While the link has enough to do, a short transfer waits to grow.
    const std::int64_t wanted = std::max(least_batch_, (started_ - travelled_) / 2);
    if (end == started_ || (end < limit && end - started_ < wanted)) return false;

    const auto ticket = static_cast<int>(transfers_started_++ % max_transfers_in_flight);
    link_.start(ticket, byte_at(started_), byte_at(end), slot_of(started_));
    started_ = transfer_ends_[ticket] = end;
    return true;
  }

  bool collect_transfer() {
    const auto ticket = static_cast<int>(transfers_finished_ % max_transfers_in_flight);
    if (transfers_finished_ == transfers_started_ || !link_.has_finished(ticket)) return false;
    ++transfers_finished_;
    travelled_ = transfer_ends_[ticket];
    permitted_.store(travelled_ + (staging_.uploads ? slots_ : 0), std::memory_order_release);
    return true;
  }

  const Staging& staging_;
  Link& link_;
  const std::int64_t total_bytes_;
  const Pieces pieces_;
  const std::int64_t slots_;
  const std::int64_t most_batch_, least_batch_;  // pieces in one transfer

  std::vector<std::atomic<std::int64_t>> ticked_;  // one more than the last piece finished in each slot
  alignas(64) std::atomic<std::int64_t> permitted_;
  std::atomic<std::int64_t> next_ = 0;

  // The caller's own, on a line that the helpers do not poll.
  alignas(64) std::int64_t done_ = 0;  // every piece before it is packed or unpacked
  std::int64_t started_ = 0, travelled_ = 0;
  std::int64_t transfers_started_ = 0, transfers_finished_ = 0;
  std::array<std::int64_t, max_transfers_in_flight> transfer_ends_{};
};

}  // namespace

void run_pipeline(const Staging& staging, Link& link, ThreadTeam team) {
  Pipeline pipeline(staging, link, team.helpers);
  team.pool->run(
      pipeline.helpers(), [&] { pipeline.lead(); }, [&] { pipeline.help(); });
}

}  // namespace shapetune::impl::copy
