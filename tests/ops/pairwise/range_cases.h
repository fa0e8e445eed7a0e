// Rows at both ends of each type's range, where a sum or a length overflows or underflows and the result does
// not.
#pragma once

#include <fmt/core.h>

#include "ops/pairwise/cases.h"

namespace shapetune::impl::pairwise {

inline std::vector<Case> range_cases(DType dtype) {
  const bool wide = dtype == f64;
  // Twice `huge` overflows, `tiny` squared underflows to 0, and `least` is subnormal.
  const double huge = wide ? 0x1p1023 : 0x1p127, tiny = wide ? 0x1p-1000 : 0x1p-120,
               least = wide ? 0x1p-1072 : 0x1p-147;
  std::vector<Case> cases;
  const auto add = [&](const char* metric, const Numbers& a, const Numbers& b, double expected) {
    cases.push_back(
        {fmt::format("metric: {}, dtype: {}, m: 1, n: 1, k: {}", metric, wide ? "f64" : "f32", a.size()),
         a,
         b,
         {expected},
         wide ? 1e-13 : 2e-6});
  };
  const auto times = [](double factor, Numbers row) {
    for (double& x : row) x *= factor;
    return row;
  };

  for (const double x : {1.5 * huge, huge / 0x1p20, tiny, least}) {
    add("cosine", {x, x}, {-x, -x}, 2);
    add("cosine", {x, x}, {1, 1}, 0);
    // The unit vectors may differ by one rounding, which the distance squares.
    cases.back().check = [=](const Numbers& out) { EXPECT_LE(out[0], wide ? 0x1p-104 : 0x1p-46); };
    add("cosine", {x, 0}, {least, least}, 1 - std::sqrt(0.5));
    add("correlation", {x, x, -x}, {0, 1, 0}, 0.5);
    add("correlation", {x, x, x}, {0, 1, 2}, nan);
    add("jensen_shannon", {x, x, 0}, {0, 1, 1}, std::sqrt(std::log(2.0) / 2));
    add("canberra", {x, least, -x}, {x / 2, 0, x}, 7.0 / 3);
    add("bray_curtis", {x, x}, {x / 2, x}, 1.0 / 7);
    add("hellinger", {x, x, 0, 0}, {0, 0, x, x}, std::sqrt(2.0) * std::sqrt(x));
  }
  for (const double x : {huge / 8, tiny}) {
    add("l2", times(x, {3, 0, 1}), times(x, {0, 4, 1}), 5 * x);
    add("minkowski, p: 3", times(x, {3, 4, 0}), times(x, {0, 0, 5}), 6 * x);
    add("minkowski, p: 4", times(x, {1, 0}), times(x, {0, 2}), std::pow(17, 0.25) * x);
    add("minkowski, p: 2.5", times(x, {1, 0}), times(x, {0, 1}), std::pow(2, 0.4) * x);
    add("l2", {x, 1}, {x, 1}, 0);
  }
  add("l2", {1, least}, {1, 0}, least);
  add("l2", {huge, 0}, {-huge, 0}, inf);
  add("minkowski, p: 4", {1, 0x1p-40}, {1, 0}, 0x1p-40);
  add("correlation", {0.1, 0.1, 0.1}, {0, 1, 2}, nan);
  add("dot", {huge, huge, 1}, {4, -4, 3}, 3);
  add("dot", {huge, huge, huge}, {1, 1, -1}, huge);
  add("dot", {inf, 1}, {tiny, 1}, inf);
  add("diff_sum", {huge, huge, huge}, {huge, huge, 0}, huge);
  add("kl", {huge, huge / 2}, {huge / 8, 1.5 * huge}, (std::log(8.0) - std::log(3.0) / 2) * huge);
  for (const double x : {huge / 0x1p20, tiny * 0x1p20})
    add("kl", {x}, {x + x / 0x1p18}, -x * std::log1p(0x1p-18));
  const double root = 1.1 * std::sqrt(huge) * 0x1p20;  // whose square is not exact
  add("dot", {root, root, 1}, {root, -root, 3}, 3);
  return cases;
}

}  // namespace shapetune::impl::pairwise
