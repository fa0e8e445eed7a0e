// The prebuilt pairwise kernels, and how one of them takes a Pairing.
#pragma once

#include <span>

#include "ops/pairwise/families/launches.h"
#include "pairwise/prebuilt/kernel.h"

namespace shapetune::impl::pairwise {

using PrebuiltConfig = kernels::pairwise_prebuilt::Config;

/// All that the build compiles.
std::span<const PrebuiltConfig> prebuilt_configs();

/// The kernel for this metric and type whose threads hold side x side pairs. That of a user's expression is
/// compiled at its first use, for every shape of its size class.
std::optional<PrebuiltConfig> prebuilt_config(const Pairing& pairing, int side);

/// That the kernel's launch bounds allow a thread.
int registers_of(const PrebuiltConfig& config);
KernelSource source_of(const PrebuiltConfig& config);

/// The second launch of a search by runs, or of one whose `b` is split.
KernelSource merge_source(kernels::Scalar accumulator, bool of_runs);

struct PrebuiltTile {
  PrebuiltConfig config;
  int threads_m, threads_n;
  int tile_k;
  int splits;

  int tile_m() const { return threads_m * config.side; }
  int tile_n() const { return threads_n * config.side; }
  int threads() const { return round_up(threads_m * threads_n, warp_size); }
  Family::Values values() const { return {config.side, threads_m, threads_n, tile_k, splits}; }
};

/// The Args but for their Layout, and the shared memory.
struct PrebuiltBlock {
  Grid grid;
  int quads_m, quads, pitch, staged_pitch, lists_offset;
  int shared_bytes;
};

PrebuiltBlock block_of(const Pairing& pairing, const PrebuiltTile& tile);

/// The tile's launch, and the one that joins its splits. The caller adds the summaries, and room for partial
/// results. `doubts` is as in the kernel's Args.
void add_prebuilt(const Launches& launches, const PrebuiltTile& tile,
                  std::int64_t doubts = kernels::pairwise::all_in_doubt);

}  // namespace shapetune::impl::pairwise
