// What SciPy 1.17 gives for each metric on rows with zeros, negatives, equal and constant coordinates:
// `cdist`, and for the last seven `rel_entr`, `logsumexp` and NumPy on the formula.
#pragma once

#include "ops/pairwise/cases.h"

namespace shapetune::impl::pairwise {

inline std::vector<Case> scipy_cases(DType dtype) {
  const Numbers a{1, 0, 2.5, 3, 0.25, 0, 0, 0, 0, 0, -2, 1.5, 0, 4, -0.5};
  const Numbers b{1, 0, 0.5, 7, 2, 0, 0, 0, 0, 0, 2, -1.5, 0, -4, 0.5, 3, 3, 3, 3, 3};
  const std::vector<std::pair<std::string, Numbers>> results{
      {"cityblock", {7.75, 6.75, 12.25, 8.25, 10.5, 0, 8, 15, 10.5, 8, 16, 14}},
      {"euclidean",
       {4.80234317807464, 4.03887360535088, 7.65261393250698, 4.56207189772366, 7.36545993132812, 0,
        4.74341649025257, 6.70820393249937, 5.1720402163943, 4.74341649025257, 9.48683298050514,
        7.03562363973514}},
      {"sqeuclidean", {23.0625, 16.3125, 58.5625, 20.8125, 54.25, 0, 22.5, 45, 26.75, 22.5, 90, 49.5}},
      {"chebyshev", {4, 3, 7, 3, 7, 0, 4, 3, 3, 4, 8, 5}},
      {"cosine",
       {0.201631340006989, nan, 1.5154488593518, 0.25259068131634, nan, nan, nan, nan, 0.284435348764847, nan,
        2, 0.717157287525381}},
      {"correlation",
       {0.371153571688384, nan, 1.47713855255682, nan, nan, nan, nan, nan, 0.275683300904009, nan, 2, nan}},
      {"canberra",
       {1.84444444444444, 4, 3.66666666666667, 2.43706293706294, 4, 0, 4, 5, 4.27272727272727, 4, 4,
        3.47619047619048}},
      {"braycurtis",
       {0.449275362318841, 1, 1.4, 0.379310344827586, 1, nan, 1, 1, 0.67741935483871, 1, inf,
        0.777777777777778}},
      {"hamming", {0.6, 0.8, 1, 0.8, 0.8, 0, 0.8, 1, 1, 0.8, 0.8, 1}},
      {"jaccard", {0, 1, 0.4, 0.2, 1, 0, 1, 1, 0.4, 1, 0, 0.2}},
      {"jensenshannon",
       {0.336366570304753, inf, inf, 0.37246063347534, inf, inf, inf, inf, inf, inf, inf, inf}},
      {"minkowski, p: 0.5",
       {22.4400142583955, 23.1667944880109, 48.3252293475771, 30.3786555146227, 33.2591154695703, 0,
        28.5804132825116, 75, 48.6798141411843, 28.5804132825116, 57.1608265650231, 65.0231343129847}},
      {"minkowski, p: 1.5",
       {5.56937500392195, 4.72599248575649, 8.64882360084866, 5.51132186641602, 8.01762617304894, 0,
        5.53418823542386, 8.7720532146386, 6.49058542114184, 5.53418823542386, 11.0683764708477,
        8.72263187430023}},
      {"minkowski, p: 3",
       {4.26092919476787, 3.52071054117777, 7.13359483979346, 3.82408239768502, 7.06153235496229, 0,
        4.22651405186008, 5.12992784003009, 4.1817233036846, 4.22651405186008, 8.45302810372016,
        5.84071627544047}},
      {"minkowski, p: 4",
       {4.09565045295789, 3.31707974759127, 7.03266345507806, 3.52418779395795, 7.0124032198467, 0,
        4.08008232938828, 4.48604634366366, 3.78935752876057, 4.08008232938828, 8.16016465877656,
        5.41866821212428}},
      {"minkowski, p: 60",
       {4, 3.00000088734285, 7, 3.00026946670077, 7, 0, 4, 3.0815608986074, 3.03485876973436, 4, 8,
        5.00000000004234}},
      {"kl", {0.961840814503681, inf, inf, -2.1756428431, 0, 0, inf, 0, inf, inf, inf, inf}},
      {"log_sum_exp",
       {10.0017220035642, 3.61819778586852, 3.55466326998247, 6.61819778586852, 7.01156488847038,
        1.6094379124341, 2.33012468992147, 4.6094379124341, 11.0001833675086, 4.10794671616129,
        1.6094379124341, 7.10794671616129}},
      {"dot", {23.75, 0, -9.875, 20.25, 0, 0, 0, 0, 25, 0, -22.5, 9}},
      {"diff_sum", {-3.75, 6.75, 9.75, -8.25, -10.5, 0, 3, -15, -7.5, 3, 6, -12}},
      {"min_plus", {0, 0, -1.5, 3, 0, 0, -4, 3, -1, -2, 0, 1}},
      {"max_plus", {10, 3, 3, 6, 7, 0, 2, 3, 11, 4, 0, 7}},
      {"hellinger",
       {1.1033057305696, 1.83711730708738, nan, 1.59320777085754, 2.29128784747792, 0, nan, 2.73861278752583,
        nan, nan, nan, nan}},
  };
  const std::string sizes = std::string(", m: 3, n: 4, k: 5, dtype: ") + (dtype == f64 ? "f64" : "f32");
  std::vector<Case> cases;
  cases.reserve(results.size());
  for (const auto& [metric, values] : results) {
    cases.push_back(
        {std::string("metric: ").append(metric).append(sizes), a, b, values, dtype == f64 ? 1e-13 : 2e-6});
  }
  return cases;
}

/// Values that a metric's textbook form gets wrong in f32, and NaN in every metric.
inline std::vector<Case> edge_cases() {
  const std::string one = ", m: 1, n: 1, k: 2";
  std::vector<Case> cases{
      {"metric: log_sum_exp" + one, {500, 500}, {500, 500}, {1000 + std::log(2.0)}, 1e-7},
      {"metric: log_sum_exp" + one, {-inf, -500}, {0, -500}, {-1000}},
      {"metric: log_sum_exp" + one, {-inf, -inf}, {0, 0}, {-inf}},
      {"metric: minkowski, p: 200" + one, {1000, 1000}, {0, 0}, {1000 * std::pow(2, 0.005)}, 3e-7},
      {"metric: minkowski, p: 4" + one, {1e20, 0}, {0, 0}, {1e20}, 2e-7},
      {"metric: cosine" + one, {1, 0}, {1, 0x1p-16}, {0x1p-33}, 1e-6},
      {"metric: cosine" + one, {1e30, 0}, {0, 1e-30}, {1}},
      {"metric: correlation, m: 1, n: 1, k: 3", {1e7, 1e7, 1e7 + 1}, {0, 1, 0}, {1.5}, 1e-6},
      {"metric: jensen_shannon" + one,
       {0.5, 0.5},
       {0.5 + 0x1p-12, 0.5 - 0x1p-12},
       {0x1p-12 / std::sqrt(2.0)},
       1e-3},
  };
  for (const std::string& metric : all_metrics) {
    if (!metric.starts_with("metric")) continue;
    const auto only_first_is_nan = [](const Numbers& out) {
      EXPECT_TRUE(std::isnan(out[0]) && std::isfinite(out[1]));
    };
    cases.push_back({.keys = metric + ", m: 1, n: 2, k: 3",
                     .a = {1, 2, 4},
                     .b = {1, nan, 4, 3, 1, 2},
                     .check = only_first_is_nan});
  }
  return cases;
}

}  // namespace shapetune::impl::pairwise
