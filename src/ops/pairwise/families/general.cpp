// The kernel that takes every Problem. It is built into the library, but for a custom metric.
#include <algorithm>

#include "ops/pairwise/families/lists.h"
#include "pairwise/general.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_general;

kernel::Config config_of(const Pairing& p) {
  return {kernels::accumulator_of(scalar_of(p.input)),
          p.metric.is_custom() ? set_of(p.metric.kind) : kernels::pairwise::builtin_metrics};
}

class GeneralFamily : public Family {
 public:
  GeneralFamily() : Family("general", {}) {}

  bool is_prebuilt() const override { return true; }

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    lowering.order = sequential_order(p);
    launches.add_summaries(true);
    const std::int64_t bands = p.entries() * ceil_div(p.m, kernel::tile_m),
                       tiles_n = ceil_div(p.n, kernel::tile_n);
    std::int64_t blocks = std::min<std::int64_t>(p.searches() ? bands : bands * tiles_n, INT32_MAX);
    if (has_long_lists(p)) {
      const double lists_bytes = 16.0 * kernel::tile_m * p.count;
      blocks = std::min(blocks, static_cast<std::int64_t>(max_optional_workspace / lists_bytes));
      launches.reserve_partials(static_cast<double>(blocks) * lists_bytes, false);
    }
    const double tiles = static_cast<double>(bands * tiles_n) / static_cast<double>(blocks);
    const auto depth = static_cast<double>(p.depth()),
               steps = static_cast<double>(ceil_div(p.depth(), kernel::tile_k));
    const MetricCosts costs = costs_of(p, gpu);
    const LaunchCost cost{.blocks = blocks,
                          .threads = kernel::threads,
                          .shared_bytes = config_of(p).shared_bytes(),
                          .registers = 80,
                          .slots = tiles * (400 + steps * 250 + depth * (costs.map + 8)),
                          .round_trips = tiles * (1 + 2 * steps),
                          .memory_bytes = costs.bytes()};
    launches.add(general_source(p), cost, Args{layout_of(p), {}});
  }
};

}  // namespace

KernelSource general_source(const Pairing& p) {
  if (p.metric.is_custom())
    return kernel_source("pairwise/general.cuh", "pairwise_general", config_of(p), kernel::threads, 3);
  return builtin_kernel("pairwise/builtin.cu",
                        p.input == f64 ? "pairwise_general_f64" : "pairwise_general_f32");
}

const Family& general_family() { return family_instance<GeneralFamily>(); }

}  // namespace shapetune::impl::pairwise
