// Launches the reference kernel, on inputs that suit the metric.
#include <algorithm>

#include "measure/expected.h"
#include "ops/pairwise/families/launches.h"
#include "ops/pairwise/operation.h"
#include "pairwise/reference.h"

namespace shapetune::impl::pairwise {
/// Small enough that sums of whole numbers stay exact, and that others stay within f16.
Fill fill_for(const Pairing& p) {
  const auto k = static_cast<double>(std::max<std::int64_t>(p.k, 1));
  const double whole = k > 2048 ? 1 : k > 64 ? 3 : 9, real = p.output == f16 ? std::min(1.0, 0x1p14 / k) : 1;
  const MetricKind kind = p.metric.kind;
  if (kind == MetricKind::hellinger || kind == MetricKind::jensen_shannon) return {{0, whole}, {0, real}};
  // A zero would make nearly every result infinite; the user's expression may divide or take logarithms.
  if (kind == MetricKind::kl || p.metric.is_custom()) return {{1, whole + 1}, {real / 16, real}};
  return {{-whole, whole}, {-real, real}};
}

Reference reference_for(const Pairing& p, Pattern pattern) {
  namespace kernel = kernels::pairwise_reference;
  constexpr std::int64_t enough_blocks = 1 << 14;
  const std::int64_t queries = p.entries() * p.m;
  // With few queries, more threads share each one's long row.
  const bool wide = !p.searches() || (queries < 1024 && p.n > 16384);
  const int threads = wide ? kernel::max_threads : warp_size;
  const std::int64_t blocks = p.searches() ? queries : ceil_div(queries * p.n, threads);
  const kernel::Config config{scalar_of(p.input), scalar_of(p.output), p.metric.kind, p.searches()};
  Launch launch = launch_of(
      kernel_source("pairwise/reference.cuh", "pairwise_reference", config, kernel::max_threads),
      {std::min(blocks, enough_blocks)}, threads, threads * static_cast<int>(sizeof(kernel::Ranked)),
      kernel::Args{layout_of(p), pattern == Pattern::integers});
  launch.kernel.prelude = p.metric.prelude();
  const std::size_t outputs = queries * (p.searches() ? 2 * p.count : p.n);
  return {Reference::Kind::kernel, {{launch}, outputs * sizeof(kernels::Expected)}};
}

}  // namespace shapetune::impl::pairwise
