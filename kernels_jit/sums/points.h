// The Config of the kernel for fused sums with few coordinates and few channels.
#pragma once

#include "sums/layout.h"

namespace shapetune::kernels::sums_points {
using namespace sums;
using Args = Pass;

inline constexpr int threads = 128;
inline constexpr int tile_n = 2 * threads;
inline constexpr int max_k = 8;
inline constexpr int max_channels = 4;

struct Config {
  Variant variant;
  int rows = 1;  // own rows of a thread
  int k = max_k;
  int channels = max_channels;
  int is_exact = 0;  // or else a Pass may have fewer coordinates and channels
  int group = 1;     // rows of the other side that are unrolled

  /// A row is held as its coordinates, then its channels and its offset if the Form has them.
  constexpr int held_channels() const {
    return variant.is_fixed && variant.form == Form::logsumexp ? 0 : channels;
  }
  constexpr bool holds_offset() const { return !variant.is_fixed || has_bias(variant.form); }
  constexpr int pitch() const {
    return round_up(k + held_channels() + holds_offset(), variant.vector_length());
  }
  constexpr int shared_bytes() const { return tile_n * pitch() * size_of(variant.accumulator); }
};

}  // namespace shapetune::kernels::sums_points
