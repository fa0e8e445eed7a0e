// The inputs that a candidate is checked on, and the launches that say what each output should be.
#include "sums/reference.h"

#include "measure/expected.h"
#include "ops/sums/families/steps.h"

namespace shapetune::impl::sums {
namespace {

/// A power of two that keeps scale * distance near 1, so that no exponential leaves the range.
double scale_for(const Summation& sum, Pattern pattern) {
  const Fill fill = fill_for(sum, slot_a);
  const double most = (pattern == Pattern::integers ? fill.integers : fill.random).high;
  return std::exp2(-std::floor(std::log2(std::max(static_cast<double>(sum.k) * most * most, 1.0))));
}

}  // namespace

Fill fill_for(const Summation& sum, int slot) {
  const auto last = static_cast<double>(sum.n - 1);
  switch (slot) {
    case slot_a:
    case slot_b: return pairwise::fill_for(sum.pairing());
    case slot_indices: return {{0, last}, {0, last + 0.5}};
    case slot_out: return {{2, 4}, {2, 4}};
    case slot_scale: return {{1, 2}, {0.5, 1}};
    default: return {{-2, 2}, {-1, 1}};
  }
}

Reference reference_for(const Summation& sum, Pattern pattern) {
  namespace kernel = kernels::sums_reference;
  kernel::Args args{.pairs = {layout_of(sum), pattern == Pattern::integers}, .channels = sum.channels};
  for (int slot = 0; slot < operand_count; ++slot) args.arrays[slot] = array_of(sum, slot);
  const std::int64_t entries = element_count(sum.batch);

  Reference reference{.kind = Reference::Kind::kernel, .scalars = {scale_for(sum, pattern)}};
  for (int slot = 0; slot < operand_count; ++slot) {
    if (!sum.writes(slot)) continue;
    const Extents extents = sum.extents(slot);
    const kernel::Config config{scalar_of(sum.input()), args.arrays[slot].type, sum.metric.kind, sum.form,
                                sum.f.is_custom()};
    const auto launch = [&](std::int64_t rows) {
      const std::int64_t warps = entries * rows * ceil_div(args.width, kernel::group);
      if (warps == 0) return;
      reference.recipe.launches.push_back(
          launch_of(kernel_source("sums/reference.cuh", "sums_reference", config, kernel::threads),
                    {ceil_div(warps * warp_size, kernel::threads)}, kernel::threads, 0, args));
      reference.recipe.launches.back().kernel.prelude = prelude_of(sum.metric, sum.f);
    };
    args.slot = slot, args.rows = slot == slot_grad_scale ? sum.m : extents.rows,
    args.width = extents.columns;
    args.tallies =
        args.expected + entries * extents.rows * extents.columns * std::int64_t{sizeof(kernels::Expected)};
    launch(args.rows);
    args.joins_rows = slot == slot_grad_scale;  // the last slot, so its Tallies follow all that is Expected
    if (args.joins_rows != 0) launch(1);
    args.expected = args.tallies;
  }
  reference.recipe.workspace_bytes = args.tallies + args.joins_rows * entries * sum.m * kernel::tally_bytes;
  return reference;
}

}  // namespace shapetune::impl::sums
