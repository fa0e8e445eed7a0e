// Turns a flat index into a place in nested loops. The host prepares it and the kernel follows it.
#pragma once

#include "common/integer.h"

namespace shapetune::kernels::copy {

enum Slot : int { slot_dst, slot_src };

inline constexpr int max_axes = 8;
/// As a Config's rank: read it from the Walk.
inline constexpr int any_rank = -1;
/// Indices below this divide by a multiplication.
inline constexpr int64 fast_index_limit = int64{1} << 31;

struct Divisor {
  int64 value;
  uint32 multiplier;
  uint32 shift;

  static constexpr Divisor of(int64 value) {
    if (value >= fast_index_limit) return {value, 0, 31};
    uint32 shift = 0;
    while ((int64{1} << shift) < value) ++shift;
    return {value, static_cast<uint32>((((int64{1} << shift) - value) << 32) / value + 1), shift};
  }

  /// Divides `index`, and returns the remainder.
  constexpr uint32 take(uint32& index) const {
    const uint32 whole = index;
    index = (static_cast<uint32>(uint64{whole} * multiplier >> 32) + whole) >> shift;
    return whole - index * static_cast<uint32>(value);
  }
  constexpr uint64 take(uint64& index) const {
    if (index < uint64{fast_index_limit}) {
      auto narrow = static_cast<uint32>(index);
      const uint32 remainder = take(narrow);
      index = narrow;
      return remainder;
    }
    const uint64 whole = index;
    index /= static_cast<uint64>(value);
    return whole - index * static_cast<uint64>(value);
  }
};

/// In bytes.
struct Offsets {
  int64 dst;
  int64 src;
};

struct Walk {
  struct Loop {
    Divisor extent;
    Offsets pitch;
  };
  Loop loops[max_axes];  // innermost first
  int64 depth;

  template <int rank, class Index>
  constexpr Offsets locate(Index index) const {
    const int count = rank == any_rank ? static_cast<int>(depth) : rank;
    Offsets offsets{};
    for (int axis = 0; axis < count; ++axis) {
      const auto position = static_cast<int64>(axis + 1 == count ? index : loops[axis].extent.take(index));
      offsets.dst += position * loops[axis].pitch.dst;
      offsets.src += position * loops[axis].pitch.src;
    }
    return offsets;
  }
};

/// The bytes of the source that may be read, gaps included, relative to its pointer.
struct Bounds {
  int64 begin;
  int64 end;
};

}  // namespace shapetune::kernels::copy
