// The kernel that takes every Problem. It is built into the library, but for a custom metric.
#include <algorithm>

#include "core/names.h"
#include "ops/pairwise/family.h"
#include "ops/pairwise/operation.h"
#include "pairwise/general.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_general;

class GeneralFamily : public PairwiseFamily {
 public:
  GeneralFamily() : PairwiseFamily("general", {}, 1) {}

 private:
  const char* unsuited(const Pairing&) const override { return nullptr; }
  std::vector<Values> candidates(const Pairing&, const GpuLimits&) const override { return {Values{}}; }

  void draft(Draft& draft, const Choice&) const override {
    const Pairing& p = draft.pairing;
    draft.summarise(true);
    const std::int64_t bands = p.entries() * ceil_div(p.m, kernel::tile_m),
                       tiles_n = ceil_div(p.n, kernel::tile_n);
    const std::int64_t blocks = std::min<std::int64_t>(p.searches() ? bands : bands * tiles_n, INT32_MAX);
    const double tiles = static_cast<double>(bands * tiles_n) / static_cast<double>(blocks);
    const auto depth = static_cast<double>(p.depth()),
               steps = static_cast<double>(ceil_div(p.depth(), kernel::tile_k));
    const Costs costs = costs_of(p, draft.gpu);
    const DType accumulator = p.input == f64 ? f64 : f32;
    const kernel::Config config{scalar_of(accumulator), p.metric.kind};
    const Load load{.blocks = blocks,
                    .threads = kernel::threads,
                    .shared_bytes = config.shared_bytes(),
                    .registers = 80,
                    .slots = tiles * (400 + steps * 250 + depth * (costs.map + 8)),
                    .round_trips = tiles * (1 + 2 * steps),
                    .memory_bytes = costs.bytes()};
    const Args args{layout_of(p), {}};
    if (p.metric.is_custom()) {
      draft.launch("general", config, load, args);
    } else {
      draft.launch(builtin_kernel("pairwise/builtin.cu", "pairwise_general_" + name_of(accumulator)), load,
                   bytes_of(args));
    }
  }
};

}  // namespace

const Family& general_family() {
  static const GeneralFamily family;
  return family;
}

}  // namespace shapetune::impl::pairwise
