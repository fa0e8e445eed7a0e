// The twin of ptx/grid.cuh. Launches run one after another, so there is nothing to wait for.
#pragma once

namespace shapetune::kernels::ptx {

inline unsigned char* shared_memory() { return host_runtime->shared; }
inline uint32 shared_address(const void* pointer) {
  return static_cast<const unsigned char*>(pointer) - shared_memory();
}
inline void wait_for_prior_grid() {}
inline void launch_dependents() {}

}  // namespace shapetune::kernels::ptx
