// Occupancy, and the limits of cards that are not at hand.
#include "core/gpu_limits.h"

#include <algorithm>

#include "core/arithmetic.h"
#include "shapetune/error.h"

namespace shapetune::impl {

int GpuLimits::resident_blocks(int threads, int shared_bytes, int registers_per_thread) const {
  constexpr int max_threads = 1024, max_registers = 255;
  if (threads < 1 || threads > max_threads || registers_per_thread > max_registers) return 0;
  if (shared_bytes < 0 || shared_bytes > shared_bytes_per_block) return 0;
  const int warps = ceil_div(threads, kernels::warp_size);
  int blocks = std::min(blocks_per_sm, threads_per_sm / (warps * kernels::warp_size));

  // The system keeps some shared memory for each block, and hands it out in units of up to 256 bytes.
  const int reserved = arch >= 80 ? 1024 : 0;
  const int shared = round_up(shared_bytes, arch >= 80 ? 128 : 256) + reserved;
  if (shared > 0) blocks = std::min(blocks, shared_bytes_per_sm / shared);

  // Registers come in eights, and each of the SM's four partitions holds whole warps.
  if (registers_per_thread > 0) {
    const int per_warp = round_up(registers_per_thread, 8) * kernels::warp_size;
    blocks = std::min(blocks, registers_per_sm / 4 / per_warp * 4 / warps);
  }
  return blocks;
}

GpuLimits typical_gpu(int arch) {
  const auto card = [&](int sms, int threads, int blocks, int shared_kib, std::int64_t l2_mib,
                        std::int64_t memory_gib) {
    return GpuLimits{.name = "sm_" + std::to_string(arch),
                     .arch = arch,
                     .sm_count = sms,
                     .threads_per_sm = threads,
                     .blocks_per_sm = blocks,
                     .registers_per_sm = 65536,
                     .shared_bytes_per_sm = shared_kib << 10,
                     .shared_bytes_per_block = (arch >= 80 ? shared_kib - 1 : shared_kib) << 10,
                     .l2_bytes = l2_mib << 20,
                     .memory_bytes = memory_gib << 30};
  };
  switch (arch) {
    case 75: return card(40, 1024, 16, 64, 4, 15);
    case 80: return card(108, 2048, 32, 164, 40, 40);
    case 86: return card(82, 1536, 16, 100, 6, 24);
    case 89: return card(128, 1536, 24, 100, 72, 24);
    case 90: return card(132, 2048, 32, 228, 50, 79);
    case 100: return card(148, 2048, 32, 228, 126, 178);
    case 120: return card(170, 1536, 24, 100, 96, 32);
    default:
      throw Error(ErrorCode::invalid_argument, "unknown architecture sm_" + std::to_string(arch) +
                                                   "; the known ones are 75, 80, 86, 89, 90, 100 and 120");
  }
}

}  // namespace shapetune::impl
