// Random products whose heads are interleaved, as attention has them.
#pragma once

#include <fmt/core.h>

#include <array>
#include <random>
#include <string>

namespace shapetune::impl::gemm {

/// Each operand has its heads side by side or one below the other, and an input may be transposed or shared.
inline std::string random_heads(std::mt19937& random, int largest) {
  const auto draw = [&](int least, int most) {
    return least + static_cast<int>(random() % (most - least + 1));
  };
  const int m = draw(2, largest), n = draw(2, largest), k = draw(2, largest), heads = draw(2, 5);
  std::string keys = fmt::format("dtype: {}, batch_dims: [{}, {}], m: {}, n: {}, k: {}, beta: {}",
                                 std::array{"f16", "bf16", "f32", "f64"}[draw(0, 3)], draw(2, 7), heads, m, n,
                                 k, draw(0, 1));
  const auto place = [&](char name, int rows, int columns, bool is_side_by_side) {
    const bool is_input = name != 'c', transposed = is_input && draw(0, 1) == 1;
    const int lines = transposed ? columns : rows, width = transposed ? rows : columns;
    const int pitch = (is_side_by_side ? heads : 1) * width + draw(0, 3) / 3;
    const int head_stride = is_side_by_side ? width : is_input && draw(0, 3) == 0 ? 0 : lines * pitch;
    keys += fmt::format(", layout_{0}: [{1}, {2}], strides_{0}: [{3}, {4}]", name, transposed ? 1 : pitch,
                        transposed ? pitch : 1, (is_side_by_side ? 1 : heads) * lines * pitch, head_stride);
  };
  place('a', m, k, true), place('b', k, n, draw(0, 2) > 0), place('c', m, n, draw(0, 1) == 1);
  return keys;
}

}  // namespace shapetune::impl::gemm
