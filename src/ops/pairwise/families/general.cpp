// The kernel that takes every Problem. It is built into the library, but for a custom metric.
#include <algorithm>

#include "core/names.h"
#include "ops/pairwise/families/launches.h"
#include "pairwise/general.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_general;

class GeneralFamily : public Family {
 public:
  GeneralFamily() : Family("general", {}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    launches.add_summaries(true);
    const std::int64_t bands = p.entries() * ceil_div(p.m, kernel::tile_m),
                       tiles_n = ceil_div(p.n, kernel::tile_n);
    const std::int64_t blocks = std::min<std::int64_t>(p.searches() ? bands : bands * tiles_n, INT32_MAX);
    const double tiles = static_cast<double>(bands * tiles_n) / static_cast<double>(blocks);
    const auto depth = static_cast<double>(p.depth()),
               steps = static_cast<double>(ceil_div(p.depth(), kernel::tile_k));
    const MetricCosts costs = costs_of(p, gpu);
    const DType accumulator = p.input == f64 ? f64 : f32;
    const kernel::Config config{scalar_of(accumulator), p.metric.kind};
    const LaunchCost cost{.blocks = blocks,
                          .threads = kernel::threads,
                          .shared_bytes = config.shared_bytes(),
                          .registers = 80,
                          .slots = tiles * (400 + steps * 250 + depth * (costs.map + 8)),
                          .round_trips = tiles * (1 + 2 * steps),
                          .memory_bytes = costs.bytes()};
    const Args args{layout_of(p), {}};
    if (p.metric.is_custom()) {
      launches.add("general", config, cost, args);
    } else {
      launches.add(builtin_kernel("pairwise/builtin.cu", "pairwise_general_" + name_of(accumulator)), cost,
                   args);
    }
  }
};

}  // namespace

const Family& general_family() { return family_instance<GeneralFamily>(); }

}  // namespace shapetune::impl::pairwise
