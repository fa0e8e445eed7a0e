// What the pairwise families build their launches from: a Pairing as its kernels see it, and the first pass
// that some metrics need.
#pragma once

#include "core/arithmetic.h"
#include "ops/pairwise/cost_model.h"
#include "ops/pairwise/operation.h"

namespace shapetune::impl::pairwise {

using kernels::pairwise::Args;
using kernels::pairwise::Grid;
using kernels::pairwise::Spec;

kernels::pairwise::Layout layout_of(const Pairing& pairing);

/// Fixes k at compile time unless it spans many tiles.
Spec spec_of(const Pairing& pairing, std::int64_t k);
inline Spec spec_of(const Pairing& pairing) { return spec_of(pairing, pairing.depth()); }

/// How many adjacent elements, up to `most`, of any row of an operand move as one aligned access.
int access_width(const Pairing& pairing, int slot, int most);

/// Appends launches to a Lowering, with their estimates.
struct Launches {
  Lowering& lowering;
  const Pairing& pairing;
  const GpuLimits& gpu;

  /// A launch of `pairwise/<name>.cuh`, with launch bounds that keep it to the LaunchCost's registers.
  template <class Config>
  void add(const std::string& name, const Config& config, const LaunchCost& cost, const Args& args) const {
    const int blocks = std::max(gpu.resident_blocks(cost.threads, cost.shared_bytes, cost.registers), 1);
    add(kernel_source("pairwise/" + name + ".cuh", "pairwise_" + name, config, cost.threads, blocks), cost,
        args);
  }
  void add(KernelSource kernel, const LaunchCost& cost, const Args& args) const;

  /// The same for a kernel that finds its tile with `place_of_block`. It sets the LaunchCost's blocks.
  template <class Config>
  void add_tiles(const std::string& name, const Config& config, LaunchCost cost, const Args& args) const {
    cost.blocks = blocks_of(args.grid);
    add(name, config, cost, args);
    const std::int64_t matrices = pairing.entries() * args.grid.splits;
    if (args.grid.tiles_m <= UINT16_MAX && matrices <= UINT16_MAX)
      lowering.recipe.launches.back().grid = {args.grid.tiles_n, args.grid.tiles_m, matrices};
  }

  /// The pass that writes each row's summary, if the metric has one.
  void add_summaries(bool builtin = false) const;

  /// Makes room for partial results after the summaries.
  void reserve_partials(double bytes, bool optional) const;

  /// Arguments for a kernel whose blocks take tiles of this size.
  Args tiled_args(std::int64_t tile_m, std::int64_t tile_n) const;
  std::int64_t blocks_of(const Grid& grid) const;
};

}  // namespace shapetune::impl::pairwise
