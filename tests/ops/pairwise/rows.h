// Pairwise Problems from the text of a config row, and seeded random ones.
#pragma once

#include <random>
#include <string>

#include "ops/pairwise/operation.h"
#include "ops/registry.h"
#include "store/config.h"
#include "support/candidates.h"

namespace shapetune::impl::pairwise {

/// `row("metric: l1, m: 2, n: 3, k: 4")`
inline Problem row(const std::string& keys) {
  return parse_config("shapes: [{op: pairwise, " + keys + "}]", "test.yaml", registry()).at(0).problem;
}

/// The first Choice of each family that takes the Problem.
inline std::vector<Choice> one_of_each_family(const Problem& problem, const GpuLimits& gpu) {
  std::vector<Choice> firsts;
  for (const Family* family : operation().families()) {
    const std::vector<Choice> all = family->choices(problem, gpu);
    if (!all.empty()) firsts.push_back(all.front());
  }
  return firsts;
}

/// One for each MetricKind.
inline const std::vector<std::string> all_metrics{"metric: dot",
                                                  "metric: diff_sum",
                                                  "metric: l1",
                                                  "metric: l2",
                                                  "metric: sq_l2",
                                                  "metric: linf",
                                                  "metric: minkowski, p: 1.5",
                                                  "metric: minkowski, p: 3",
                                                  "metric: minkowski, p: 4",
                                                  "metric: cosine",
                                                  "metric: correlation",
                                                  "metric: canberra",
                                                  "metric: bray_curtis",
                                                  "metric: hamming",
                                                  "metric: jaccard",
                                                  "metric: hellinger",
                                                  "metric: jensen_shannon",
                                                  "metric: kl",
                                                  "metric: min_plus",
                                                  "metric: max_plus",
                                                  "metric: log_sum_exp",
                                                  "map: 'pow(a - 0.5 * b, 2)', finish: 'sqrt(x / k)'",
                                                  "map: 'max(a, b)', reduce: min",
                                                  "map: 'a / b', reduce: max, finish: 'log(x)'"};

/// A row of the given metric with any types and layouts, and extents from a few to a few hundred.
inline std::string random_row(const std::string& metric, std::mt19937& random) {
  const auto pick = [&](std::initializer_list<int> values) {
    return values.begin()[random() % values.size()];
  };
  const auto extent = [&] { return 1 + static_cast<int>(random() % pick({4, 20, 64, 64, 300})); };
  const int m = extent(), n = extent(), k = pick({0, 1, 2, 3, 4, 7, 8, 16, 24, 50, 128, 131, 700, 1030});
  const int type = pick({0, 0, 0, 1, 2, 3}), count = std::min(pick({0, 0, 0, 0, 1, 5, 32, 45}), n);
  const int bytes = type == 0 ? 4 : type == 1 ? 8 : 2, batch_kind = pick({0, 1, 1, 2});
  std::string text = metric + ", dtype: " + std::array{"f32", "f64", "f16", "bf16"}[type];
  const auto add = [&](const std::string& key, int value) {
    text += ", " + key + ": " + std::to_string(value);
  };
  add("m", m), add("n", n), add("k", k);
  if (count > 0) add("count", count), text += pick({0, 1}) == 0 ? ", index_dtype: i32" : "";
  if (count > 0 && (m + n) % 3 == 0) text += ", largest: true";
  if (bytes == 2 && pick({0, 1}) == 0) text += ", out_dtype: f32";
  if (batch_kind == 1) add("batch", pick({2, 7, 19}));
  if (batch_kind == 2) text += ", batch_dims: [2, 3], strides_a: [0, 400004]";

  const auto place = [&](const std::string& name, int rows, int columns) {
    const int width = std::max(columns, 1);
    const std::array<std::pair<int, int>, 5> layouts{
        {{width + 1, 1}, {width + 8, 1}, {1, rows}, {-width, 1}, {2 * width + 1, -2}}};
    if (const auto kind = random() % (2 * layouts.size()); kind < layouts.size()) {
      text += ", layout_" + name + ": [" + std::to_string(layouts[kind].first) + ", " +
              std::to_string(layouts[kind].second) + "]";
    }
    if (pick({0, 0, 0, 1}) == 1) add("align_" + name, name == "out" ? std::max(bytes, 4) : bytes);
  };
  place("a", m, k), place("b", n, k), place("out", m, count > 0 ? count : n);
  return text;
}

}  // namespace shapetune::impl::pairwise
