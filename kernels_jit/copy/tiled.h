// The transposing kernel's parameters and arguments. An element is one row of the Layout. Elements lie side
// by side along x in the destination, and along y in the source.
#pragma once

#include "copy/walk.h"

namespace shapetune::kernels::copy_tiled {

inline constexpr int threads = 256;

struct Config {
  int grain;  // bytes
  int parts;  // grains in an element
  int tile_x;
  int tile_y;
  int dst_vector;  // grains in each store
  int src_vector;  // grains in each load
  int rank;        // of the other axes

  constexpr int grains() const { return tile_x * tile_y * parts; }
  /// The grains from one x to the next in shared memory: an odd number of banks, where that costs little.
  constexpr int shared_pitch() const {
    const int bank = max_of(4 / grain, 1), line = tile_y * parts;
    return line < 4 * bank ? line : (ceil_div(line, bank) | 1) * bank;
  }
  constexpr int shared_bytes() const { return tile_x * shared_pitch() * grain; }
};

struct Args {
  copy::Walk planes;
  copy::Divisor tiles_x, tiles_y;
  int64 extent_x, extent_y;
  copy::Offsets pitch_x, pitch_y;
};

}  // namespace shapetune::kernels::copy_tiled
