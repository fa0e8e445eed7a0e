// A CUDA runtime whose one GPU is the host runner, so that public calls run to their end with no GPU. It is
// linked into the runner's tests, in front of the real one. Its streams do everything at once.
#pragma once

#include <cstddef>
#include <cstdint>

namespace shapetune::host_runner {

struct HostCuda {
  static constexpr const char* gpu_name = "Host runner";

  bool has_memory_pools = true;
  bool is_full = false;  // allocations and the loading of compiled kernels fail
  std::size_t allocated_bytes = 0;
  int stale_frees = 0;  // of memory that ended with its context
  std::uint64_t context_id = 1;

  /// As cudaDeviceReset does.
  void reset_device();
};

HostCuda& host_cuda();

}  // namespace shapetune::host_runner
