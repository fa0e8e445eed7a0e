// The Config of the kernel for rows of a few coordinates.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_points {
using namespace pairwise;

inline constexpr int max_k = 8;
inline constexpr int columns = 4;  // of the output, for each thread

struct Config {
  Spec spec;
  int threads_m;
  int threads_n;
  int rows;       // of the output, for each thread
  int out_width;  // results in one aligned store
  int is_skewed;  // rows start at any address, and each thread shifts its columns until its stores are
                  // aligned

  constexpr int threads() const { return threads_m * threads_n; }
  constexpr int tile_m() const { return threads_m * rows; }
  constexpr int tile_n() const { return threads_n * columns; }
  constexpr int shared_bytes() const { return tile_m() * spec.fixed_k * spec.accumulator_bytes(); }
};

}  // namespace shapetune::kernels::pairwise_points
