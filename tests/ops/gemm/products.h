// Products for the tests of every tier.
#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

#include "ops/registry.h"
#include "store/config.h"

namespace shapetune::impl::gemm {

/// `product("m: 3, n: 4, k: 5")`
inline Problem product(const std::string& keys) {
  return parse_config("shapes:\n  - {op: gemm, " + keys + "}\n", "test.yaml", registry()).front().problem;
}

/// Config keys for a product of any real or any complex types and of any layout, with m and n up to `side`
/// and k up to `depth`.
inline std::string random_product(std::mt19937& random, int side, int depth, int most_batch,
                                  bool is_complex = false) {
  const auto up_to = [&](int most) { return static_cast<int>(random() % most) + 1; };
  const auto one_in = [&](int odds) { return up_to(odds) == 1; };
  const auto extent = [&](int most) {
    return one_in(3) ? (up_to(most) + 7) / 8 * 8 : up_to(one_in(4) ? 4 : most);
  };
  std::string keys;
  const auto set = [&](const std::string& key, const std::string& value) {
    keys += ", " + key + ": " + value;
  };
  const auto list = [](long x, long y) { return "[" + std::to_string(x) + ", " + std::to_string(y) + "]"; };

  const int type = is_complex ? 3 + up_to(2) : up_to(4) - 1,
            in_bytes = std::array{2, 2, 4, 8, 8, 16}.at(type);
  const bool widens = type < 2 && one_in(4), gram = one_in(5), nested = one_in(5);
  const int m = extent(side), n = gram ? m : extent(side), k = extent(depth), batch = up_to(most_batch);
  set("dtype", std::vector<std::string>{"f16", "bf16", "f32", "f64", "c64", "c128"}[type]);
  set("m", std::to_string(m));
  set("n", std::to_string(n));
  set("k", std::to_string(k));
  set(nested ? "batch_dims" : "batch", nested ? list(2, batch) : std::to_string(batch));
  if (widens) set("out_dtype", "f32");
  if (type == 2 && one_in(4)) set("precision", "tf32");
  if (one_in(3)) set("beta", "1");
  for (const char* key : {"conj_a", "conj_b"}) {
    if (is_complex && one_in(2)) set(key, "true");
  }

  const auto lay_out = [&](const std::string& name, int rows, int columns, int bytes) {
    const bool transposed = one_in(2), is_input = name != "c";
    const long step = one_in(10) ? (one_in(2) ? 2 : -1) : 1;
    const long ld = (transposed ? rows : columns) * std::abs(step) + (one_in(3) ? up_to(9) : 0);
    const long pitch = one_in(12) ? -ld : is_input && one_in(20) ? 0 : ld;
    set("layout_" + name, transposed ? list(step, pitch) : list(pitch, step));
    if (!nested && one_in(8)) return set("pointers_" + name, "true");
    const long size = ld * (transposed ? columns : rows) + (one_in(4) ? up_to(20) : 0);
    const long stride = is_input && one_in(6) ? 0 : one_in(12) ? -size : size;
    set((nested ? "strides_" : "stride_") + name,
        nested ? list(size * batch + up_to(8), stride) : std::to_string(stride));
    if (one_in(4)) set("align_" + name, std::to_string(bytes));
  };
  lay_out("a", m, k, in_bytes);
  if (gram) keys += ", b_is_a: true, trans_b: true";
  if (!gram) lay_out("b", k, n, in_bytes);
  lay_out("c", m, n, widens ? 4 : in_bytes);
  return keys.substr(2);
}

}  // namespace shapetune::impl::gemm
