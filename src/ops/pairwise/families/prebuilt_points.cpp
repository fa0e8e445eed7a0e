// The family of prebuilt searches among points of few coordinates.
#include "ops/pairwise/families/tilings.h"
#include "ops/pairwise/prebuilt/points_rule.h"
#include "ops/pairwise/prebuilt/variants.h"
#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_prebuilt_points;

KernelSource points_source(int rows) {
  return kernel_source("pairwise/prebuilt/points.cuh", "pairwise_prebuilt_points", kernel::Config{rows},
                       kernel::max_threads, kernel::min_blocks);
}

class PrebuiltPointsFamily : public Family {
 public:
  PrebuiltPointsFamily()
      : Family("prebuilt_points",
               {{"threads", warp_size, kernel::max_threads, powers_of_two},
                {"rows", 1, 4, powers_of_two},
                {"splits", 1, max_splits}},
               Kind::kernel, 8) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int) const override {
    return {points_source(1), points_source(2), points_source(4), merge_source(kernels::Scalar::f32, true)};
  }

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return why_not_points(pairing_of(problem));
  }

  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    std::vector<Values> all;
    for (const RatedPoints& rated : rated_points(pairing_of(problem), gpu))
      all.push_back(rated.block.values());
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const PointsBlock block{choice["threads"], choice["rows"], choice["splits"]};
    const Args args{layout_of(p), block.grid(p)};
    lowering.order = sequential_order(p);
    launches.add_summaries(true);
    launches.add(points_source(block.rows), points_cost(p, costs_of(p, gpu), block), args);
    launches.spread_last_grid(args.grid);
    launches.reserve_partials(list_bytes(p, args.grid), args.grid.splits > 1);
    launches.add(merge_source(kernels::Scalar::f32, true), run_merge_cost(p, args.grid),
                 kernels::pairwise_prebuilt_merge::Args{args, kernels::pairwise::all_in_doubt});
  }
};

}  // namespace

const Family& prebuilt_points_family() { return family_instance<PrebuiltPointsFamily>(); }

}  // namespace shapetune::impl::pairwise
