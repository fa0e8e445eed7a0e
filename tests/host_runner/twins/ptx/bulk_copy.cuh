// The twin of ptx/bulk_copy.cuh.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

struct alignas(8) Barrier {
  uint64 state;
};

inline void init_barrier(Barrier* barrier, int arrivals) {
  barrier->state = 0;  // lets the sanitizers see its address
  host_runtime->init_barrier(barrier, arrivals);
}
inline void arrive(Barrier* barrier) { host_runtime->arrive(barrier, 0); }
inline void arrive_expecting(Barrier* barrier, uint32 bytes) { host_runtime->arrive(barrier, bytes); }
inline void wait_barrier(Barrier* barrier, int parity) { host_runtime->wait_barrier(barrier, parity); }
inline void bulk_load(void* shared, const void* global, uint32 bytes, Barrier* barrier) {
  host_runtime->bulk_load(shared, global, bytes, barrier);
}
inline void fence_for_bulk_copy() {}
inline void bulk_store(void* global, const void* shared, uint32 bytes) {
  host_runtime->bulk_store(global, shared, bytes);
}
inline void commit_bulk_stores() { host_runtime->commit_bulk_stores(); }
template <int pending>
void wait_for_bulk_stores() {
  host_runtime->wait_for_bulk_stores(pending);
}

}  // namespace shapetune::kernels::ptx
