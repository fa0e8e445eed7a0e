// What the pairwise families build their launches from: a Pairing as its kernels see it, and the first pass
// that some metrics need.
#pragma once

#include "core/arithmetic.h"
#include "ops/pairwise/cost_model.h"
#include "ops/pairwise/operation.h"
#include "pairwise/summarise.h"

namespace shapetune::impl::pairwise {

using kernels::pairwise::Args;
using kernels::pairwise::Grid;
using kernels::pairwise::Spec;

/// For partial results that a Choice could do without.
inline constexpr double max_optional_workspace = 64 << 20;

kernels::pairwise::Layout layout_of(const Pairing& pairing);

/// Fixes k at compile time unless it spans many tiles.
Spec spec_of(const Pairing& pairing, std::int64_t k);
inline Spec spec_of(const Pairing& pairing) { return spec_of(pairing, pairing.depth()); }

/// How many adjacent elements, up to `most`, of any row of an operand move as one aligned access.
int access_width(const Pairing& pairing, int slot, int most);

/// That of the kernels in which each pair takes its coordinates from first to last. A user's expression has
/// none, since the compiler may fuse other products of it in each kernel.
std::optional<Order> sequential_order(const Pairing& pairing);

/// The kernel that takes every Pairing. It is built in, but for a user's expression.
KernelSource general_source(const Pairing& pairing);

/// Appends a part to the workspace, and gives its offset.
std::int64_t reserve(Lowering& lowering, std::int64_t bytes);

/// Appends launches to a Lowering, with their estimates.
struct Launches {
  Lowering& lowering;
  const Pairing& pairing;
  const GpuLimits& gpu;

  /// A launch of `pairwise/<name>.cuh`, with launch bounds that keep it to the LaunchCost's registers.
  template <class Config, class SomeArgs>
  void add(const std::string& name, const Config& config, const LaunchCost& cost,
           const SomeArgs& args) const {
    const int blocks = std::max(gpu.resident_blocks(cost.threads, cost.shared_bytes, cost.registers), 1);
    add(kernel_source("pairwise/" + name + ".cuh", "pairwise_" + name, config, cost.threads, blocks), cost,
        args);
  }
  template <class SomeArgs>
  void add(KernelSource kernel, const LaunchCost& cost, const SomeArgs& args) const {
    lowering.require(gpu.resident_blocks(cost.threads, cost.shared_bytes, cost.registers) > 0,
                     "a block needs more threads, registers or shared memory than an SM has");
    lowering.add(launch_of(std::move(kernel), {cost.blocks}, cost.threads, cost.shared_bytes, args),
                 time_us(cost, gpu));
  }

  /// The same for a kernel that finds its tile with `place_of_block`. It sets the LaunchCost's blocks.
  template <class Config>
  void add_tiles(const std::string& name, const Config& config, LaunchCost cost, const Args& args) const {
    cost.blocks = blocks_of(args.grid);
    add(name, config, cost, args);
    spread_last_grid(args.grid);
  }
  /// Gives the last launch three dimensions, if they can hold the counts.
  void spread_last_grid(const Grid& grid) const;

  /// The pass that writes each row's summary, if the metric has one. `skipped` is as in the built-in kernel's
  /// Args.
  void add_summaries(bool builtin = false,
                     std::int64_t skipped = kernels::pairwise_summarise::none_skipped) const;

  /// Makes room for partial results after the summaries.
  void reserve_partials(double bytes, bool optional) const;

  /// Arguments for a kernel whose blocks take tiles of this size, and start up to `skew` columns early.
  Args tiled_args(std::int64_t tile_m, std::int64_t tile_n, int skew = 0) const;
  std::int64_t blocks_of(const Grid& grid) const;
};

}  // namespace shapetune::impl::pairwise
