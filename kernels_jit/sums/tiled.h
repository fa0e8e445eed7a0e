// The Config of the kernel that takes a Pass tile by tile, with any number of coordinates and channels.
#pragma once

#include "sums/layout.h"

namespace shapetune::kernels::sums_tiled {
using namespace sums;
using Args = Pass;

/// A team of neighbouring threads shares some own rows.
inline constexpr int team_size = 16;
inline constexpr int teams = 16;
inline constexpr int threads = teams * team_size;
/// The other side's rows that each thread of a team pairs them with.
inline constexpr int columns = 4;
inline constexpr int tile_n = team_size * columns;

struct Config {
  Variant variant;
  int rows = 1;             // own rows of a team
  int has_one_channel = 0;  // or else a Pass of Form::sum may have any number

  constexpr int tile_m() const { return teams * rows; }
  /// The coordinates or channels that a tile holds: a vector for each thread of a team.
  constexpr int chunk() const { return team_size * variant.vector_length(); }
  /// The padding puts a team's rows in different banks.
  constexpr int pitch() const { return chunk() + variant.vector_length(); }
  constexpr int slope_pitch() const { return tile_m() + min_of(rows, variant.vector_length()); }
  constexpr bool keeps_extras() const {
    return !variant.is_fixed || (is_backward(variant.form) && slope_needs_total(variant.metric) &&
                                 variant.metric != MetricKind::l2);
  }
  /// Whether a thread adds each pair to its own sums at once, and so keeps no weights.
  constexpr bool is_direct() const {
    return has_one_channel || (variant.is_fixed && variant.form == Form::logsumexp);
  }
  constexpr int shared_bytes() const {
    const int weight_tiles = is_direct() ? 0 : keeps_extras() ? 2 : 1;
    return ((tile_m() + tile_n) * pitch() + weight_tiles * tile_n * slope_pitch()) *
           size_of(variant.accumulator);
  }
};

}  // namespace shapetune::kernels::sums_tiled
