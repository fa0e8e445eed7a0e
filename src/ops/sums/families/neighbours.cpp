// The one family for the gradient of a search. It is built into the library, but for a custom metric.
#include "sums/neighbours.h"

#include "ops/sums/families/steps.h"

namespace shapetune::impl::sums {
namespace {

namespace kernel = kernels::sums_neighbours;

class NeighboursFamily : public Family {
 public:
  NeighboursFamily() : Family("general", {}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Summation& sum = summation_of(problem);
    Steps steps(lowering, sum, gpu);
    const bool scatters = sum.writes(slot_grad_b);
    const kernels::pairwise::Layout layout = layout_of(sum);
    const std::int64_t queries = layout.batch * sum.m;
    kernel::Args args{layout,
                      array_of(sum, slot_a),
                      array_of(sum, slot_b),
                      array_of(sum, slot_grad_out),
                      array_of(sum, slot_indices),
                      steps.reserve(2 * sum.pairs() * sum.accumulator().bytes),
                      sum.writes(slot_grad_a) ? steps.reserve_partials(slot_grad_a, 1) : absent,
                      scatters ? steps.reserve_partials(slot_grad_b, 1, Partial::fixed_sum) : absent};
    args.digits = 62 - static_cast<int>(std::bit_width(static_cast<std::uint64_t>(sum.m * sum.count)));
    lowering.require(!scatters || args.digits >= 27, "one point could get more than 2^35 terms");

    const KernelSource source = sum.is_custom()
                                    ? kernel_source("sums/neighbours.cuh", "sums_neighbours",
                                                    kernel::Config{fixed_variant(sum)}, kernel::threads)
                                    : builtin_source("neighbours", sum.accumulator());
    const auto add = [&](kernel::Stage stage, std::int64_t threads, std::int64_t steps_each) {
      args.stage = stage;
      steps.add(source,
                {.blocks = ceil_div(threads, kernel::threads),
                 .threads = kernel::threads,
                 .registers = 72,
                 .slots = 200 + 80 * static_cast<double>(steps_each),
                 .round_trips = 3,
                 .memory_bytes = sum.bytes(slot_a) * (1 + sum.count)},
                args);
    };
    add(kernel::Stage::slopes,
        std::max<std::int64_t>(queries * sum.count, scatters ? layout.batch * sum.n * sum.k : 0), sum.k);
    add(kernel::Stage::gather, queries * sum.k, sum.count);
    if (scatters) add(kernel::Stage::scatter, queries * sum.k, sum.count);
    steps.finish(args.digits);
  }
};

}  // namespace

const Family& neighbours_family() { return family_instance<NeighboursFamily>(); }

}  // namespace shapetune::impl::sums
