// Random layouts, and the plain loop that every copy is compared with. Needs nothing of CUDA.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

using Bytes = std::vector<unsigned char>;

inline std::int64_t draw(std::mt19937& random, std::int64_t low, std::int64_t high) {
  return std::uniform_int_distribution<std::int64_t>(low, high)(random);
}

inline std::int64_t pick(std::mt19937& random, std::initializer_list<std::int64_t> values) {
  return values.begin()[draw(random, 0, static_cast<std::int64_t>(values.size()) - 1)];
}

/// Not simplified. Each side is a padded, permuted and partly reversed array of up to `max_bytes` of
/// payload, whose pitches are multiples of the width; the source may also repeat or overlap itself.
inline Layout random_layout(std::mt19937& random, std::int64_t max_bytes) {
  Layout layout{pick(random, {1, 1, 2, 3, 4, 4, 8, 12, 16, 24})};
  const std::int64_t rank = pick(random, {0, 1, 1, 2, 2, 2, 3, 3, 4, 8});
  for (std::int64_t axis = 0; axis < rank; ++axis) {
    const std::int64_t most = rank == 8 ? 3 : pick(random, {4, 40, 300, max_bytes});
    layout.axes.push_back({draw(random, 1, std::min(most, max_bytes / layout.bytes()))});
  }
  std::shuffle(layout.axes.begin(), layout.axes.end(), random);
  for (const Side side : {&Axis::dst, &Axis::src}) {
    std::vector<int> order(rank);
    std::iota(order.rbegin(), order.rend(), 0);
    if (draw(random, 0, 2) == 0) std::shuffle(order.begin(), order.end(), random);
    std::int64_t pitch = layout.width;
    for (const int index : order) {
      Axis& axis = layout.axes[index];
      pitch += layout.width * pick(random, {0, 0, 0, 1, 3});
      axis.*side = pitch * pick(random, {1, 1, 1, 1, 1, -1});
      pitch *= axis.extent;
      if (side == &Axis::src && draw(random, 0, 11) == 0) axis.src = pick(random, {0, layout.width});
    }
  }
  layout.dst_alignment = static_cast<int>(pick(random, {16, 16, 16, 4, 1}));
  layout.src_alignment = static_cast<int>(pick(random, {16, 16, 16, 8, 2}));
  return layout;
}

inline void plain_copy(const Layout& layout, unsigned char* dst, const unsigned char* src, int depth = 0) {
  if (depth == layout.rank()) {
    std::memcpy(dst, src, layout.width);
    return;
  }
  const Axis& axis = layout.axes[depth];
  for (std::int64_t i = 0; i < axis.extent; ++i)
    plain_copy(layout, dst + i * axis.dst, src + i * axis.src, depth + 1);
}

inline std::string describe(const Layout& layout) {
  std::string text = "width " + std::to_string(layout.width);
  for (const Axis& axis : layout.axes) {
    text += ", " + std::to_string(axis.extent) + " x (" + std::to_string(axis.dst) + " <- " +
            std::to_string(axis.src) + ")";
  }
  return text;
}

/// The two sides of a copy, full of noise, and what the whole destination must hold afterwards.
struct Arrays {
  static constexpr std::int64_t guard = 64;

  explicit Arrays(const Layout& layout)
      : dst_start(start_of(layout.span(&Axis::dst), layout.dst_alignment)),
        src_start(start_of(layout.span(&Axis::src), layout.src_alignment)),
        dst_bytes(noise(dst_start + layout.span(&Axis::dst).end + guard, 1)),
        src_bytes(noise(src_start + layout.span(&Axis::src).end, 2)),
        expected(dst_bytes) {
    plain_copy(layout, expected.data() + dst_start, src());
  }

  unsigned char* dst() { return dst_bytes.data() + dst_start; }
  unsigned char* src() { return src_bytes.data() + src_start; }
  bool is_right() const { return dst_bytes == expected; }

  static Bytes noise(std::int64_t size, std::uint64_t state) {
    Bytes bytes(size + sizeof(state));
    unsigned char* data = bytes.data();
    for (std::int64_t at = 0; at < size; at += sizeof(state)) {
      state = state * 6364136223846793005U + 1442695040888963407U;
      const std::uint64_t word = state ^ state >> 32;
      std::memcpy(data + at, &word, sizeof(word));
    }
    bytes.resize(size);
    return bytes;
  }

  /// An offset with just that alignment.
  static std::int64_t start_of(ByteSpan span, int alignment) {
    return (guard - span.begin) / max_alignment * max_alignment + alignment % max_alignment;
  }

  std::int64_t dst_start, src_start;
  Bytes dst_bytes, src_bytes, expected;
};

inline std::byte* as_bytes(unsigned char* pointer) { return reinterpret_cast<std::byte*>(pointer); }

}  // namespace shapetune::impl::copy
