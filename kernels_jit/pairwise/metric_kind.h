// The metrics as kernels name them, and what the host must know of each to plan a kernel.
#pragma once

namespace shapetune::kernels::pairwise {

enum class MetricKind : int {
  dot,
  diff_sum,
  l1,
  l2,
  sq_l2,
  linf,
  minkowski,
  minkowski_3,
  minkowski_4,
  cosine,
  correlation,
  canberra,
  bray_curtis,
  hamming,
  jaccard,
  hellinger,
  jensen_shannon,
  kl,
  min_plus,
  max_plus,
  log_sum_exp,
  custom_sum,
  custom_min,
  custom_max,
};

constexpr bool is_custom(MetricKind kind) { return kind >= MetricKind::custom_sum; }

/// A bit for each MetricKind.
using MetricSet = unsigned;

template <class... Kinds>
constexpr MetricSet set_of(Kinds... kinds) {
  return ((1U << static_cast<int>(kinds)) | ...);
}
constexpr bool holds(MetricSet metrics, MetricKind kind) { return (metrics & set_of(kind)) != 0; }
inline constexpr MetricSet builtin_metrics = set_of(MetricKind::custom_sum) - 1;

/// What a first pass works out for each row of `a` and `b`; see summary_bytes.
enum class SummaryKind : int { none, sum, length, spread, distribution, has_nan };

constexpr SummaryKind summary_of(MetricKind kind) {
  switch (kind) {
    case MetricKind::diff_sum: return SummaryKind::sum;
    case MetricKind::cosine: return SummaryKind::length;
    case MetricKind::correlation: return SummaryKind::spread;
    case MetricKind::jensen_shannon: return SummaryKind::distribution;
    case MetricKind::hamming: return SummaryKind::has_nan;
    default: return SummaryKind::none;
  }
}

/// Whether coordinates are shifted and scaled by their row's summary.
constexpr bool normalises(MetricKind kind) {
  return kind == MetricKind::cosine || kind == MetricKind::correlation || kind == MetricKind::jensen_shannon;
}

/// Whether coordinates change on their way in, and so must pass through registers.
constexpr bool prepares(MetricKind kind) {
  return normalises(kind) || kind == MetricKind::hellinger || kind == MetricKind::jaccard;
}

/// diff_sum comes from the summaries alone.
constexpr bool reads_coordinates(MetricKind kind) { return kind != MetricKind::diff_sum; }

/// How many numbers a pair's running total holds.
constexpr int total_words(MetricKind kind) {
  const bool quotient = kind == MetricKind::bray_curtis || kind == MetricKind::jaccard;
  return quotient || kind == MetricKind::minkowski || kind == MetricKind::log_sum_exp ? 2 : 1;
}

/// Whether the metric is a root of an unscaled sum of powers, which can leave the type's range though the
/// root would not.
constexpr bool is_root(MetricKind kind) {
  return kind == MetricKind::l2 || kind == MetricKind::minkowski_3 || kind == MetricKind::minkowski_4 ||
         kind == MetricKind::hellinger;
}

}  // namespace shapetune::kernels::pairwise
