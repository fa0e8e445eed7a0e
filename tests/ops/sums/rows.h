// Config rows that take the sums and gradients down each of their paths.
#pragma once

#include "ops/pairwise/rows.h"
#include "ops/sums/operation.h"

namespace shapetune::impl::sums {

/// `row("pairwise_sum, m: 2, n: 3, k: 4")`
inline Problem row(const std::string& keys) {
  return parse_config("shapes: [{op: " + keys + "}]", "test.yaml", registry()).at(0).problem;
}

inline std::vector<std::string> metrics_with_gradients() {
  std::vector<std::string> metrics = pairwise::all_metrics;
  std::erase(metrics, "metric: hamming"), std::erase(metrics, "metric: jaccard");
  return metrics;
}

inline const std::string every_gradient = "has_scale: true, grad_weights: true, grad_scale: true, ";

/// Ragged tiles, several chunks, splits, lanes, broadcasts, and each type.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): the longer rows take two lines
inline const std::vector<std::string> awkward_rows{
    "pairwise_sum, m: 70, n: 600, k: 3, channels: 1",
    "pairwise_sum, metric: l1, dtype: f16, out_dtype: f32, batch: 2, m: 3, n: 1100, k: 5, channels: 3, "
    "strides_b: [0]",
    "pairwise_sum, metric: cosine, dtype: f64, m: 20, n: 130, k: 35, channels: 37, layout_a: [1, 20], "
    "has_scale: true",
    "pairwise_sum, f: '1 / (1 + x)', metric: l2, m: 9, n: 70, k: 2",
    "pairwise_logsumexp, m: 5, n: 700, k: 3, has_bias: true, layout_bias: [-2, 1]",
    "pairwise_logsumexp, metric: dot, dtype: bf16, batch_dims: [2, 2], m: 17, n: 65, k: 66, strides_a: [0, "
    "1122]",
    "pairwise_sum_backward, " + every_gradient + "m: 40, n: 300, k: 3, channels: 1",
    "pairwise_sum_backward, " + every_gradient +
        "metric: l2, dtype: f64, batch: 2, m: 18, n: 70, k: 34, channels: 35",
    "pairwise_sum_backward, " + every_gradient + "f: 'x * exp(-sqrt(x))', m: 10, n: 66, k: 4, channels: 2",
    "pairwise_sum_backward, metric: hamming, has_scale: true, grad_scale: true, grad_a: false, grad_b: "
    "false, m: 9, n: 9, k: 9",
    "pairwise_logsumexp_backward, has_bias: true, grad_bias: true, has_scale: true, grad_scale: true, m: 33, "
    "n: 70, k: 2",
    "pairwise_backward, metric: l1, batch: 2, m: 33, n: 70, k: 70, layout_grad_out: [0, 0], "
    "strides_grad_out: [0]",
    "pairwise_backward, metric: l2, m: 70, n: 150, k: 12, layout_grad_b: [1, 150]",
    "pairwise_backward, metric: l2, dtype: f16, grad_b: false, grad_a_dtype: f32, m: 20, n: 400, k: 65",
    "pairwise_backward, metric: cosine, m: 17, n: 66, k: 3",
    "pairwise_backward, metric: sq_l2, m: 135, n: 1100, k: 4, grad_a: false",
    "pairwise_backward, metric: l1, dtype: bf16, batch: 5, m: 3, n: 420, k: 68, layout_grad_b: [1, 420]",
    "pairwise_sum, m: 130, n: 70, k: 67",
    "nearest_backward, metric: l2, batch: 2, m: 50, n: 7, k: 5, count: 3, index_dtype: i32, strides_b: [0]",
    "nearest_backward, metric: correlation, dtype: f64, m: 30, n: 90, k: 35, count: 1",
    "nearest_backward, metric: cosine, dtype: f16, m: 30, n: 9, k: 14, count: 2, layout_grad_a: [1, 30]",
    "nearest_backward, metric: sq_l2, m: 70, n: 40, k: 3, count: 4, grad_b: false",
    "pairwise_backward, metric: l2, batch: 9, m: 21, n: 37, k: 19, layout_grad_out: [1, 21], layout_a: [1, "
    "21]",
    "pairwise_backward, metric: sq_l2, dtype: f16, batch: 9, m: 5, n: 13, k: 6, layout_b: [-6, 1]",
    "pairwise_backward, metric: cosine, batch: 2, m: 9, n: 7, k: 133, layout_grad_b: [140, 1]",
    "pairwise_sum_backward, metric: l1, grad_weights: true, m: 70, n: 21, k: 9, channels: 1, layout_grad_a: "
    "[11, 1]",
    "nearest_backward, metric: cosine, m: 8, n: 1500, k: 2, count: 2",
    "nearest_backward, metric: correlation, m: 4, n: 900, k: 3, count: 2"};
// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace shapetune::impl::sums
