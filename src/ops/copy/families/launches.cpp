// Turns a Layout's axes into what kernels read.
#include "ops/copy/families/launches.h"

namespace shapetune::impl::copy {

kernels::copy::Walk walk_of(std::span<const Axis> axes) {
  static_assert(kernels::copy::max_axes == max_rank);
  kernels::copy::Walk walk{};
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    walk.loops[walk.depth++] = {Divisor::of(axis->extent), {axis->dst, axis->src}};
  }
  return walk;
}

kernels::copy::Bounds readable_bytes(const Layout& layout) {
  const ByteSpan span = layout.span(&Axis::src);
  return {span.begin, span.end};
}

int needs_huge_index(std::int64_t slots) {
  constexpr std::int64_t largest_block = 1 << 16;
  return slots > kernels::copy::fast_index_limit - largest_block ? 1 : 0;
}

}  // namespace shapetune::impl::copy
