// The compacting kernel's parameters and arguments.
#pragma once

#include "copy/walk.h"

namespace shapetune::kernels::copy_compact {

inline constexpr int threads = 256;
inline constexpr int load_bytes = 16;
inline constexpr int store_bytes = 4;
/// Loads start on a line, so that a warp asks for no line in two parts.
inline constexpr int line_bytes = 128;

struct Config {
  int width;
  int pitch;      // of the source; the destination's is the width
  int tile_rows;  // that one block takes
  int grain;      // what every row's start and width are multiples of, up to `store_bytes`
  int rank;       // of the axes around the innermost

  constexpr int shared_bytes() const {
    return round_up(line_bytes + (tile_rows - 1) * pitch + width, load_bytes);
  }
};

struct Args {
  copy::Walk planes;
  copy::Divisor plane_tiles;
  int64 plane_rows;
  copy::Bounds readable;
};

}  // namespace shapetune::kernels::copy_compact
