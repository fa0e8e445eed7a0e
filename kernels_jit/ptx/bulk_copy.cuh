// Copies from global to shared memory by the copy engine (TMA). They need sm_90, and one thread starts each.
// An Arrival counts their bytes in rounds: `expect_bytes` opens a round, which ends once so many have come.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// In shared memory.
struct alignas(8) Arrival {
  uint64 state;
};

ST_DEVICE void init_arrival(Arrival* arrival) {
  asm volatile(
      "mbarrier.init.shared::cta.b64 [%0], 1; fence.proxy.async.shared::cta;" ::"r"(shared_address(arrival))
      : "memory");
}

ST_DEVICE void expect_bytes(Arrival* arrival, uint32 bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(shared_address(arrival)),
               "r"(bytes)
               : "memory");
}

/// The addresses and the size are multiples of 16.
ST_DEVICE void copy_bulk(void* shared, const void* global, uint32 bytes, Arrival* arrival) {
  asm volatile(
      "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::"r"(
          shared_address(shared)),
      "l"(global), "r"(bytes), "r"(shared_address(arrival))
      : "memory");
}

/// Waits for the end of the round with this number, counted from 0. Only its parity matters.
ST_DEVICE void wait_for_round(Arrival* arrival, uint32 round) {
  for (uint32 has_ended = 0; has_ended == 0;) {
    asm volatile(
        "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
        : "=r"(has_ended)
        : "r"(shared_address(arrival)), "r"(round & 1)
        : "memory");
  }
}

}  // namespace shapetune::kernels::ptx
