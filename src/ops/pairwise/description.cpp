// Splits a Pairing into what is compiled into a kernel and what is passed to it.
#include "ops/pairwise/description.h"

#include <algorithm>
#include <numeric>

namespace shapetune::impl::pairwise {
namespace {

constexpr std::int64_t max_fixed_k = 512;

kernels::pairwise::Strides strides_of(const Placement& place) {
  kernels::pairwise::Strides strides{.batch = {}, .row = place.row, .column = place.column};
  std::copy(place.batch.begin(), place.batch.end(), strides.batch);
  return strides;
}

}  // namespace

kernels::pairwise::Layout layout_of(const Pairing& p) {
  kernels::pairwise::Layout layout{.batch = p.entries(),
                                   .m = p.m,
                                   .n = p.n,
                                   .k = p.k,
                                   .batch_extents = {},
                                   .batch_rank = p.batch.size(),
                                   .count = p.count,
                                   .out = strides_of(p.places[slot_out]),
                                   .a = strides_of(p.places[slot_a]),
                                   .b = strides_of(p.places[slot_b]),
                                   .indices = strides_of(p.places[slot_indices]),
                                   .p = p.metric.p,
                                   .input = scalar_of(p.input),
                                   .output = scalar_of(p.output),
                                   .index_type = scalar_of(p.index),
                                   .metric = p.metric.kind};
  std::copy(p.batch.begin(), p.batch.end(), layout.batch_extents);
  return layout;
}

int access_width(const Pairing& p, int slot, int most) {
  const Placement& place = p.places[slot];
  if (place.column != 1) return 1;
  std::int64_t width = std::min(most, place.alignment / static_cast<int>(p.dtype(slot).bytes));
  width = std::gcd(std::gcd(width, p.columns(slot)), place.row);
  for (const std::int64_t stride : place.batch) width = std::gcd(width, stride);
  return static_cast<int>(width);
}

Spec spec_of(const Pairing& p, std::int64_t k) {
  const int fixed_k = k <= max_fixed_k ? static_cast<int>(k) : kernels::pairwise::not_fixed;
  const auto access = [&](int slot) -> kernels::pairwise::Access {
    const Placement& place = p.places[slot];
    return {.width = access_width(p, slot, max_alignment),
            .contiguous = place.column == 1,
            .packed = place.column == 1 && fixed_k > 0 && place.row == fixed_k,
            .column_major = p.is_column_major(slot)};
  };
  return {scalar_of(p.input), scalar_of(p.output), p.metric.kind, fixed_k,
          p.batch.size() > 1, access(slot_a),      access(slot_b)};
}

}  // namespace shapetune::impl::pairwise
