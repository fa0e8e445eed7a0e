// What matmul_mixed must give. The runner's tier and the GPU's both go through these.
#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "ops/registry.h"
#include "shapetune/dispatcher.h"
#include "shapetune/shapetune.h"
#include "store/config.h"
#include "support/device_array.h"

namespace shapetune::impl::mixed {

using Table = std::vector<MixedBatch::Product>;
using Doubles = std::vector<double>;

/// Each type, each transposition, blocks of several tiles, and more k than shared memory holds.
inline std::vector<Shape> mixed_shapes() {
  return parse_config(R"(defaults: {op: matmul_mixed}
shapes:
  - {count: 60, sizes: [5, 13, 23], dtype: f64}
  - {count: 20, sizes: [1, 32, 70], per_block: 3, trans_a: true, beta: 1}
  - {count: 20, sizes: [2, 17, 33], dtype: f16, trans_b: true, beta: 1}
  - {count: 40, sizes: [8, 9, 25], dtype: bf16, out_dtype: f32, per_block: 2, trans_a: true, trans_b: true})",
                      "test.yaml", registry());
}

inline TensorView flat(const DeviceArray<double>& array, const Doubles& values) {
  return {array.data(), {std::ssize(values)}};
}

/// Unsorted, with gaps in `out`, empty products, shared blocks and inputs, and one product of `large` cubed.
inline void expect_plain_loops_values(const Dispatcher& gpu, int count, std::int64_t large, bool transposed) {
  std::mt19937 random(4);
  const auto size = [&] { return static_cast<std::int64_t>(random() % 12); };
  Table table{{large, large, large, 3, 5, 0}};
  std::int64_t end = large * large;
  for (int row = 0; row < count; ++row) {
    MixedBatch::Product product = row % 3 == 2
                                      ? table[1 + random() % row]
                                      : MixedBatch::Product{.m = size(), .n = size(), .out = end + 1};
    product.k = size(), product.a = size(), product.b = size();
    end = std::max(end, product.out + product.m * product.n);
    table.push_back(product);
  }
  std::ranges::shuffle(table, random);
  Doubles a(large * large + 200), b(a.size()), out(end + 1);
  for (Doubles* values : {&a, &b, &out})
    std::ranges::generate(*values, [&] { return static_cast<double>(size() - 5); });

  Doubles expected = out;
  std::vector<bool> is_scaled(out.size());
  for (const auto& [m, n, k, at_a, at_b, at_out] : table) {
    for (std::int64_t element = 0; element < m * n; ++element) {
      const std::int64_t i = element / n, j = element % n;
      double& sum = expected[at_out + element];
      if (!is_scaled[at_out + element]) sum *= 3, is_scaled[at_out + element] = true;
      for (std::int64_t c = 0; c < k; ++c)
        sum += 2 * a[at_a + (transposed ? c * m + i : i * k + c)] *
               b[at_b + (transposed ? j * k + c : c * n + j)];
    }
  }
  const DeviceArray on_a(a), on_b(b), on_out(out);
  gpu.matmul_mixed(flat(on_out, out), flat(on_a, a), flat(on_b, b), MixedBatch(table, transposed, transposed),
                   {}, {2, 3});
  EXPECT_EQ(on_out.read(), expected);
}

inline void expect_order_and_scalars(const Dispatcher& gpu) {
  const Doubles in{1, 1e17, -1e17, NAN}, nans{NAN, NAN};
  const DeviceArray x(in), out(nans), other(nans);
  const auto first_after = [&](const Table& table, const MatmulOptions& options = {}) {
    gpu.matmul_mixed(flat(out, nans), flat(x, in), flat(x, in), MixedBatch(table), {}, options);
    return out.read()[0];
  };
  EXPECT_TRUE(std::isnan(first_after({})));
  EXPECT_EQ(first_after({{1, 1, 1, 0, 0, 0}, {1, 1, 1, 1, 0, 0}, {1, 1, 1, 2, 0, 0}}), 0);
  EXPECT_EQ(first_after({{1, 1, 1, 1, 0, 0}, {1, 1, 1, 2, 0, 0}, {1, 1, 1, 0, 0, 0}}), 1);
  EXPECT_EQ(first_after({{1, 1, 1, 3, 3, 0}}, {0, 5}), 5);
  EXPECT_EQ(first_after({{1, 1, 0, 99, 99, 0}}, {1, 2}), 10);
  EXPECT_TRUE(std::isnan(out.read()[1]));

  const MixedPlan plan = gpu.plan_matmul_mixed(flat(out, nans), flat(x, in), flat(x, in),
                                               MixedBatch(Table{{1, 1, 1, 0, 0, 1}}), {7});
  plan.run(other.data(), x.data(), x.data());
  EXPECT_EQ(other.read()[1], 7);
}

inline void expect_c_call() {
  const shapetune_options options{.size = sizeof options, .isolated = 1};
  shapetune_dispatcher* gpu = nullptr;
  shapetune_mixed_batch* batch = nullptr;
  const std::int64_t table[] = {2, 1, 2, 0, 1, 2}, extent = 4;
  ASSERT_EQ(shapetune_create(&gpu, &options), SHAPETUNE_SUCCESS);
  ASSERT_EQ(shapetune_mixed_batch_create(&batch, table, 1, 1, 0), SHAPETUNE_SUCCESS);
  const DeviceArray x(Doubles{1, 2, 3, 4}), y(Doubles{1, 1, 1, 1});
  const shapetune_view in{sizeof in, x.data(), SHAPETUNE_F64, 1, &extent},
      out{sizeof out, y.data(), SHAPETUNE_F64, 1, &extent};
  EXPECT_EQ(shapetune_matmul_mixed(gpu, &out, &in, &in, batch, nullptr, 2, -1), SHAPETUNE_SUCCESS)
      << shapetune_last_error();
  EXPECT_THAT(y.read(), testing::ElementsAre(1, 1, 21, 31));
  shapetune_mixed_batch_destroy(batch);
  shapetune_destroy(gpu);
}

}  // namespace shapetune::impl::mixed
