// The twin of ptx/bulk_copy.cuh. A copy is done at once, so a wait for a round that has not ended is a hang.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

struct alignas(8) Arrival {
  uint32 missing;
  uint32 round;
};

inline void init_arrival(Arrival* arrival) { *arrival = {}; }

inline void expect_bytes(Arrival* arrival, uint32 bytes) {
  if (arrival->missing != 0) host_runtime->fail("a round began before the last had ended");
  arrival->missing = bytes;
}

inline void copy_bulk(void* shared, const void* global, uint32 bytes, Arrival* arrival) {
  if ((shared_address(shared) | reinterpret_cast<uint64>(global) | bytes) % 16 != 0)
    host_runtime->fail("a bulk copy is not aligned");
  if (bytes > arrival->missing) host_runtime->fail("more bytes came than were expected");
  __builtin_memcpy(shared, global, bytes);
  arrival->missing -= bytes;
  arrival->round += arrival->missing == 0;
}

inline void wait_for_round(Arrival* arrival, uint32 round) {
  if ((arrival->round & 1) == (round & 1)) host_runtime->fail("a wait for a bulk copy would never end");
}

}  // namespace shapetune::kernels::ptx
