// Launches the reference kernel, on inputs that suit the metric.
#include <algorithm>

#include "measure/expected.h"
#include "ops/pairwise/description.h"
#include "ops/pairwise/operation.h"
#include "pairwise/reference.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_reference;

Launch reference_launch(const Pairing& p, Pattern pattern) {
  constexpr std::int64_t enough_blocks = 1 << 14;
  const std::int64_t queries = p.entries() * p.m;
  // With few queries, more threads share each one's long row.
  const bool wide = !p.searches() || (queries < 1024 && p.n > 16384);
  const int threads = wide ? kernel::max_threads : kernels::warp_size;
  const std::int64_t blocks = p.searches() ? queries : ceil_div(queries * p.n, threads);
  const kernel::Config config{scalar_of(p.input), scalar_of(p.output), p.metric.kind, p.searches()};
  Launch launch{kernel_source("pairwise/reference.cuh", "pairwise_reference", config, kernel::max_threads),
                {static_cast<unsigned>(std::min(blocks, enough_blocks)), 1, 1},
                threads,
                threads * static_cast<int>(sizeof(kernel::Ranked)),
                bytes_of(kernel::Args{layout_of(p), pattern == Pattern::integers})};
  launch.kernel.prelude = p.metric.prelude();
  return launch;
}

}  // namespace

Reference reference_for(const Pairing& p, Pattern pattern) {
  Reference reference;
  reference.recipe.launches = {reference_launch(p, pattern)};
  const std::int64_t outputs = p.entries() * p.m * (p.searches() ? 2 * p.count : p.n);
  reference.recipe.workspace_bytes = outputs * sizeof(kernels::Expected);

  // Small enough that sums of whole numbers stay exact, and that others stay within f16.
  const bool whole = pattern == Pattern::integers;
  const auto k = static_cast<double>(std::max<std::int64_t>(p.k, 1));
  const double real_limit = p.output == f16 ? std::min(1.0, 0x1p14 / k) : 1;
  reference.high = !whole ? real_limit : k > 2048 ? 1 : k > 64 ? 3 : 9;
  reference.low = -reference.high;
  const MetricKind kind = p.metric.kind;
  if (kind == MetricKind::hellinger || kind == MetricKind::jensen_shannon) reference.low = 0;
  // A zero would make nearly every result infinite; the user's expression may divide or take logarithms.
  if (kind == MetricKind::kl || p.metric.is_custom()) {
    reference.low = whole ? 1 : reference.high / 16;
    reference.high += whole ? 1 : 0;
  }
  return reference;
}

}  // namespace shapetune::impl::pairwise
