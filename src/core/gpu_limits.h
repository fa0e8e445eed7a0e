// What a family may know of a GPU: plain data, so that choices can be listed and compiled without one.
#pragma once

#include <cstdint>
#include <string>

namespace shapetune::impl {

/// The size of a large card. What goes into a kernel's source is planned for this one and not for the card at
/// hand, since a pack's kernels must serve every card of their architecture.
inline constexpr int reference_sm_count = 132;

struct GpuLimits {
  std::string name;
  int arch = 0;  // 90 for compute capability 9.0
  int sm_count = 0;
  int threads_per_sm = 0;
  int blocks_per_sm = 0;
  int registers_per_sm = 0;
  int shared_bytes_per_sm = 0;
  int shared_bytes_per_block = 0;  // with the opt-in
  std::int64_t l2_bytes = 0;
  std::int64_t memory_bytes = 0;

  /// How many blocks of this size fit on one SM; 0 if none does.
  int resident_blocks(int threads, int shared_bytes, int registers_per_thread = 0) const;

  bool operator==(const GpuLimits&) const = default;
};

/// The data-sheet limits of a typical card of an architecture (75, 80, 86, 89, 90, 100 or 120).
GpuLimits typical_gpu(int arch);

}  // namespace shapetune::impl
