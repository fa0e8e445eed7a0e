// The copy engine of sm_90 and later: one thread moves a whole range between global and shared memory.
// Addresses and sizes are multiples of 16.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// Lives in shared memory. A phase ends once `arrivals` threads have arrived and the expected bytes too.
struct alignas(8) Barrier {
  uint64 state;
};

/// Follow it with `fence_for_bulk_copy` and a block barrier.
ST_DEVICE void init_barrier(Barrier* barrier, int arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(shared_address(barrier)), "r"(arrivals)
               : "memory");
}

ST_DEVICE void arrive(Barrier* barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(shared_address(barrier)) : "memory");
}

ST_DEVICE void arrive_expecting(Barrier* barrier, uint32 bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(shared_address(barrier)),
               "r"(bytes)
               : "memory");
}

/// Waits for the end of the phase with this parity; the first has parity 0.
ST_DEVICE void wait_barrier(Barrier* barrier, int parity) {
  uint32 done;
  do {
    asm volatile(
        "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.b32 %0, 1, 0, p; }"
        : "=r"(done)
        : "r"(shared_address(barrier)), "r"(parity)
        : "memory");
  } while (!done);
}

ST_DEVICE void bulk_load(void* shared, const void* global, uint32 bytes, Barrier* barrier) {
  asm volatile(
      "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::"r"(
          shared_address(shared)),
      "l"(global), "r"(bytes), "r"(shared_address(barrier))
      : "memory");
}

/// Makes this thread's ordinary writes to shared memory visible to the copy engine.
ST_DEVICE void fence_for_bulk_copy() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

ST_DEVICE void bulk_store(void* global, const void* shared, uint32 bytes) {
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;" ::"l"(global),
               "r"(shared_address(shared)), "r"(bytes)
               : "memory");
}

ST_DEVICE void commit_bulk_stores() { asm volatile("cp.async.bulk.commit_group;" ::: "memory"); }

/// Waits until at most `pending` of this thread's groups still read shared memory. A thread must wait for
/// all of them before it ends.
template <int pending>
ST_DEVICE void wait_for_bulk_stores() {
  asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(pending) : "memory");
}

}  // namespace shapetune::kernels::ptx
