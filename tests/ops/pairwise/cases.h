// Inputs with known answers, most of which broke some other library, and a way to run them on any Machine.
#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <cstring>
#include <functional>
#include <limits>

#include "measure/machine.h"
#include "ops/pairwise/rows.h"

namespace shapetune::impl::pairwise {

using Numbers = std::vector<double>;
inline constexpr double inf = std::numeric_limits<double>::infinity();
inline constexpr double nan = std::numeric_limits<double>::quiet_NaN();

/// Operands are packed. The output is f32 or f64, and indices are i64.
struct Case {
  std::string keys;
  Numbers a;
  Numbers b;
  Numbers expected;
  double tolerance = 0;  // relative
  std::vector<std::int64_t> indices = {};
  /// Replaces `expected`.
  std::function<void(const Numbers&)> check = {};
};

inline Numbers numbers(int count, const std::function<double(int)>& value_at) {
  Numbers values(count);
  for (int i = 0; i < count; ++i) values[i] = value_at(i);
  return values;
}

/// An f16 value may not be too large, and is right only if it is a normal number of that type or not finite.
inline std::vector<std::byte> encoded(const Numbers& values, DType dtype) {
  std::vector<std::byte> bytes(values.size() * dtype.bytes + 1);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto single = static_cast<float>(values[i]);
    const auto bits = __builtin_bit_cast(std::uint32_t, single), size = bits & 0x7fffffff;
    const std::uint32_t rebiased = std::isfinite(single) ? std::max(size, 112U << 23) - (112U << 23) : size;
    const auto half = static_cast<std::uint16_t>(
        dtype == bf16 ? bits >> 16 : (bits >> 16 & 0x8000) | (rebiased >> 13 & 0x7fff));
    const void* source = &half;
    if (dtype.bytes > 2) source = dtype == f32 ? static_cast<const void*>(&single) : &values[i];
    std::memcpy(&bytes[i * dtype.bytes], source, dtype.bytes);
  }
  return bytes;
}

inline void expect_case(const Case& test, Machine& machine, const std::function<void(const Buffers&)>& run) {
  const Problem problem = row(test.keys);
  const auto& p = problem.as<Pairing>();
  const auto upload = [&](const std::vector<std::byte>& bytes) {
    std::shared_ptr<std::byte> memory = machine.allocate(bytes.size(), Memory::device);
    machine.write(memory.get(), bytes.data(), bytes.size());
    machine.synchronise();
    return memory;
  };
  const auto count = static_cast<int>(p.entries() * p.m * p.columns(slot_out));
  const Numbers unwritten(count, -12345);
  const auto a = upload(encoded(test.a, p.input)), b = p.b_is_a ? a : upload(encoded(test.b, p.input));
  const auto out = upload(encoded(unwritten, p.output)), indices = upload(encoded(unwritten, f64));
  run({.operands = {out.get(), a.get(), b.get(), indices.get()}});

  Numbers got(count);
  std::vector<float> singles(count);
  machine.read(p.output == f64 ? static_cast<void*>(got.data()) : singles.data(), out.get(),
               count * p.output.bytes);
  if (p.output == f32) got.assign(singles.begin(), singles.end());
  if (test.check) return test.check(got);
  ASSERT_EQ(got.size(), test.expected.size());
  for (int i = 0; i < count; ++i) {
    const double wanted = test.expected[i],
                 margin = std::isfinite(wanted) ? test.tolerance * std::abs(wanted) : 0;
    ASSERT_THAT(got[i], testing::NanSensitiveDoubleNear(wanted, margin)) << "element " << i;
  }
  std::vector<std::int64_t> found(test.indices.size());
  if (p.searches()) machine.read(found.data(), indices.get(), found.size() * sizeof(std::int64_t));
  EXPECT_EQ(found, test.indices);
}

inline Case self_distance(const std::string& metric, int batch, int m, int k) {
  const auto check = [=](const Numbers& out) {
    for (int pair = 0; pair < batch * m * m; ++pair) {
      const int i = pair / m % m, j = pair % m;
      ASSERT_EQ(out[pair], out[pair - i * m - j + j * m + i]) << "row " << i << ", column " << j;
      ASSERT_TRUE(i == j ? out[pair] == 0 : out[pair] > 0) << "row " << i << ", column " << j;
    }
  };
  return {.keys = "b_is_a: true, metric: " + metric + ", batch: " + std::to_string(batch) +
                  ", m: " + std::to_string(m) + ", k: " + std::to_string(k),
          .a = numbers(batch * m * k, [](int i) { return 1000 + std::sin(i * i); }),
          .check = check};
}

/// One row of each input is `spoilt`, in sets large enough for `tiled`, which lists nothing for the tiniest.
inline Case spoilt_rows(const std::string& metric, const std::function<double(int)>& spoilt) {
  constexpr int m = 19, n = 21, k = 10, bad_a = 18, bad_b = 4;
  const auto rows = [&](int count, int bad) {
    return numbers(count * k, [&](int i) { return i / k == bad ? spoilt(i % k) : 2 + std::sin(i + bad); });
  };
  const auto check = [](const Numbers& out) {
    for (int pair = 0; pair < m * n; ++pair) {
      const bool is_spoilt = pair / n == bad_a || pair % n == bad_b;
      ASSERT_TRUE(is_spoilt ? std::isnan(out[pair]) : out[pair] > 0 && out[pair] < 100)
          << out[pair] << " in row " << pair / n << ", column " << pair % n;
    }
  };
  return {.keys = "metric: " + metric + ", m: 19, n: 21, k: 10",
          .a = rows(m, bad_a),
          .b = rows(n, bad_b),
          .check = check};
}

/// Rows near 1,000,000 against others within 5 of them: their sums need 28 bits.
inline Case cancelling_sums() {
  const auto near = [](int i) { return 1'000'000 + i % 256 * 37 % 1001; };
  const auto nudge = [](int i) { return i * i % 13 % 11 - 5; };
  Case test{"metric: diff_sum, m: 2, n: 3, k: 256", numbers(2 * 256, near),
            numbers(3 * 256, [&](int i) { return near(i) + nudge(i); }), Numbers(6)};
  for (int i = 0; i < 2 * 3 * 256; ++i) test.expected[i / 256] -= nudge(i % (3 * 256));
  return test;
}

/// Enough queries for `nearest_one`: ties, a query whose squares all overflow, and one that is NaN.
inline Case one_neighbour_each() {
  constexpr int m = 8200, n = 40;
  Case test{"metric: l2, m: 8200, n: 40, k: 1, count: 1", numbers(m, [](int i) { return i % n + 0.5; }),
            numbers(n, [](int j) { return j == n - 1 ? 0x1p80 : j; }),
            numbers(m, [](int i) { return i % n == n - 1 ? 1.5 : 0.5; })};
  for (int i = 0; i < m; ++i) test.indices.push_back(std::min(i % n, n - 2));
  test.a[5] = 0x3p80, test.expected[5] = 0x2p80, test.indices[5] = n - 1;
  test.a[m - 1] = test.expected[m - 1] = nan, test.indices[m - 1] = 0;
  return test;
}

/// `m` is the side of the largest self-distance, which is slow on the CPU.
inline std::vector<Case> known_cases(int m) {
  const Numbers with_nan{1, 2, nan, 0, 4, 4}, also_nan{1, 5, 0, nan, 4, 8};
  const Numbers far_rows = numbers(100, [](int i) { return i % 2 == 0 ? 512695 : 512804; });
  const auto one_nan = [](int i) { return i == 3 ? nan : 1; };
  return {
      {"metric: l2, m: 1, n: 1, k: 1", {512695}, {512804}, {109}},
      {"metric: l2, m: 100, k: 1, b_is_a: true",
       far_rows,
       {},
       numbers(10000, [](int i) { return (i / 100 + i) % 2 * 109; })},
      cancelling_sums(),
      self_distance("l2", 2, 30, 2),
      self_distance("l1", 2, 30, 2),
      self_distance("l2", 1, m, 64),
      self_distance("l1", 1, m, 64),
      // An f16 sum of these squares would stop growing at 512.
      {"metric: l2, dtype: f16, out_dtype: f32, m: 1, n: 32, k: 4096", Numbers(4096, 1),
       Numbers(32 * 4096, 1.5), Numbers(32, 32)},
      {"metric: l2, m: 3, n: 3, k: 2",
       with_nan,
       also_nan,
       {3, nan, std::sqrt(45.0), nan, nan, nan, std::sqrt(10.0), nan, 4},
       1e-7},
      {"metric: linf, m: 3, n: 3, k: 2", with_nan, also_nan, {3, nan, 6, nan, nan, nan, 3, nan, 4}},
      {"metric: min_plus, m: 3, n: 3, k: 2", with_nan, also_nan, {2, nan, 5, nan, nan, nan, 5, nan, 8}},
      {"metric: cosine, m: 3, n: 3, k: 2",
       {1, 0, 0, 0, 0, 2},
       {3, 0, 0, 0, -1, 0},
       {0, nan, 2, nan, nan, nan, 1, nan, 1}},
      spoilt_rows("l2", one_nan),
      spoilt_rows("linf", one_nan),
      spoilt_rows("min_plus", one_nan),
      spoilt_rows("cosine", [](int) { return 0.0; }),
      {"metric: min_plus, m: 19, n: 21, k: 0", {}, {}, Numbers(19 * 21, inf)},
      {"metric: l1, m: 3, n: 3, k: 0", {}, {}, Numbers(9, 0)},
      {"metric: linf, m: 3, n: 3, k: 0", {}, {}, Numbers(9, 0)},
      {"metric: min_plus, m: 3, n: 3, k: 0", {}, {}, Numbers(9, inf)},
      // Squares that overflow f32, or land among its subnormals.
      {"metric: l2, m: 3, n: 3, k: 2",
       {3e30, 4e30, 3e-21, 4e-21, inf, 0},
       {0, 0, 3e30, 0, 0, 4e-21},
       {5e30, 4e30, 5e30, 5e-21, 3e30, 3e-21, inf, inf, inf},
       2e-7},
      // The user's own: one that is not symmetric, and a search for the farthest.
      {"map: 'max(a - b, 0)', finish: 'x / k', m: 3, n: 3, k: 2",
       with_nan,
       also_nan,
       {0, nan, 0, nan, nan, nan, 1.5, nan, 0}},
      {"map: 'abs(a - b)', reduce: max, finish: '-x', m: 1, n: 200, k: 1, count: 4",
       {3},
       numbers(200, [](int i) { return i % 70; }),
       {-66, -66, -65, -65},
       0,
       {69, 139, 68, 138}},
      // Ties go to the lower index.
      {"metric: l2, m: 2, n: 200, k: 1, count: 4",
       {3, 0.5},
       numbers(200, [](int i) { return i % 70; }),
       {0, 0, 0, 1, 0.5, 0.5, 0.5, 0.5},
       0,
       {3, 73, 143, 2, 0, 1, 70, 71}},
      {"metric: l2, m: 1, n: 200, k: 1, count: 4, largest: true",
       {3},
       numbers(200, [](int i) { return i == 0 ? nan : i % 70; }),
       {66, 66, 65, 65},
       0,
       {69, 139, 68, 138}},
      // Every square overflows.
      {"metric: l2, m: 1, n: 200, k: 1, count: 4",
       {0},
       numbers(200, [](int i) { return (200 - i) * 0x1p80; }),
       {0x1p80, 0x2p80, 0x3p80, 0x4p80},
       0,
       {199, 198, 197, 196}},
      // NaN comes last, after infinity.
      {"metric: l2, m: 2, n: 5, k: 1, count: 4",
       {0, nan},
       {nan, inf, nan, 2, nan},
       {2, inf, nan, nan, nan, nan, nan, nan},
       0,
       {3, 1, 0, 2, 0, 1, 2, 3}},
  };
}

}  // namespace shapetune::impl::pairwise
