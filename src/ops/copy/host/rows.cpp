// Row loops for each class of width. Memory latency bounds them all, so each prefetches well ahead.
#include "ops/copy/host/rows.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "ops/copy/host/simd.h"

namespace shapetune::impl::copy {
namespace {

/// How far ahead to prefetch: about as many lines as a core can have on their way.
constexpr std::int64_t lines_ahead = 32;
constexpr std::int64_t bytes_ahead = lines_ahead * line;

/// The offset of the row that is `bytes_ahead` on, counting only the lines that rows touch.
std::int64_t row_ahead(std::int64_t width, std::int64_t pitch) {
  const std::int64_t touched = std::clamp<std::int64_t>(std::abs(pitch), 1, std::max(width, line));
  return (bytes_ahead + touched - 1) / touched * pitch;
}

[[gnu::always_inline]] inline void prefetch_both(const Rows& rows, std::int64_t dst_offset,
                                                 std::int64_t src_offset) {
  prefetch(rows.dst, dst_offset);
  prefetch(rows.src, src_offset);
}

/// Rows of `size` bytes if `exact`, and otherwise of up to twice that, as two moves that overlap.
template <int size, bool exact>
void copy_narrow(Rows rows) {
  const std::int64_t rest = rows.width - size;
  const auto copy_row = [&] {
    std::memcpy(rows.dst, rows.src, size);
    if constexpr (!exact) std::memcpy(rows.dst + rest, rows.src + rest, size);
    rows.dst += rows.dst_pitch;
    rows.src += rows.src_pitch;
  };
  const std::int64_t dst_ahead = row_ahead(rows.width, rows.dst_pitch);
  const std::int64_t src_ahead = row_ahead(rows.width, rows.src_pitch);

  constexpr int group = 4;
  if (std::max(std::abs(rows.dst_pitch), std::abs(rows.src_pitch)) * group <= line) {
    for (; rows.count >= group; rows.count -= group) {
      prefetch_both(rows, dst_ahead, src_ahead);
#pragma GCC unroll 4
      for (int row = 0; row < group; ++row) copy_row();
    }
  }
  for (; rows.count > 0; --rows.count) {
    prefetch_both(rows, dst_ahead, src_ahead);
    if constexpr (size >= 32) prefetch_both(rows, dst_ahead + rows.width - 1, src_ahead + rows.width - 1);
    copy_row();
  }
}

template <int size = 1>
void copy_narrow_rows(const Rows& rows) {
  if (rows.width == size) return copy_narrow<size, true>(rows);
  if (rows.width < 2 * size) return copy_narrow<size, false>(rows);
  if constexpr (size < line) copy_narrow_rows<2 * size>(rows);
}

/// Rows of a line or more. The destination's whole lines take the given stores, and its ends ordinary ones.
template <class Lines, Stores stores>
void copy_wide(Rows rows) {
  const std::int64_t width = rows.width;
  // In a long row the bytes ahead lie in the same row at first, and then in the next.
  const bool is_long = width > bytes_ahead;
  const std::int64_t turn = is_long ? width - bytes_ahead : 0;
  const std::int64_t dst_next = is_long ? rows.dst_pitch : row_ahead(width, rows.dst_pitch);
  const std::int64_t src_next = is_long ? rows.src_pitch : row_ahead(width, rows.src_pitch);

  // A move of a whole line is quicker than one of any size, but must not touch a line that is streamed.
  const auto copy_end = [&](std::int64_t at, std::int64_t bytes) {
    if constexpr (stores == Stores::streaming) {
      std::memcpy(rows.dst + at, rows.src + at, bytes);
    } else {
      at = std::min(at, width - line);
      Lines::move(rows.dst + at, rows.src + at);
    }
  };

  for (; rows.count > 0; --rows.count, rows.dst += rows.dst_pitch, rows.src += rows.src_pitch) {
    const auto head = static_cast<std::int64_t>(-reinterpret_cast<std::uintptr_t>(rows.dst) % line);
    const std::int64_t tail = width - (width - head) % line;
    for (const std::int64_t column : {std::int64_t{0}, width - 1}) prefetch(rows.src, src_next + column);
    const auto next = reinterpret_cast<std::uintptr_t>(rows.dst) + dst_next;
    if (next % line != 0) prefetch(rows.dst, dst_next);
    if ((next + width) % line != 0) prefetch(rows.dst, dst_next + width - 1);

    if (head != 0) copy_end(0, head);
    for (std::int64_t at = head; at < tail; at += line) {
      prefetch(rows.src, at < turn ? at + bytes_ahead : src_next + at - turn);
      if constexpr (stores == Stores::streaming) {
        Lines::stream(rows.dst + at, rows.src + at);
      } else {
        prefetch(rows.dst, at < turn ? at + bytes_ahead : dst_next + at - turn);
        Lines::move(rows.dst + at, rows.src + at);
      }
    }
    if (tail != width) copy_end(tail, width - tail);
  }
}

[[gnu::noinline]] void copy_short(const Rows& rows) {
  copy_narrow_rows(rows.from(shuffle_rows(rows, bytes_ahead)));
}

template <class Lines>
void copy_cached(const Rows& rows) {
  rows.width >= 2 * line ? copy_wide<Lines, Stores::cached>(rows) : copy_short(rows);
}

/// Short rows share their lines in a packed destination, and a line streams well only if it is written
/// whole. So they are packed into a buffer that stays in L1, and streamed from there.
template <class Lines>
void stream_packed(const Rows& rows) {
  constexpr std::int64_t batch_bytes = 8 << 10;
  alignas(line) std::byte buffer[batch_bytes + line];
  const std::int64_t batch_rows = batch_bytes / rows.width;
  std::byte* dst = rows.dst;
  std::int64_t held = 0;
  for (std::int64_t first = 0; first < rows.count; first += batch_rows) {
    const std::int64_t count = std::min(batch_rows, rows.count - first);
    copy_cached<Lines>({buffer + held, rows.from(first).src, rows.width, count, rows.width, rows.src_pitch});
    held += count * rows.width;
    std::int64_t at =
        std::min(held, static_cast<std::int64_t>(-reinterpret_cast<std::uintptr_t>(dst) % line));
    std::memcpy(dst, buffer, at);
    for (; at + line <= held; at += line) Lines::stream(dst + at, buffer + at);
    std::memmove(buffer, buffer + at, held - at);
    dst += at;
    held -= at;
  }
  std::memcpy(dst, buffer, held);
}

bool fills_whole_lines(const Rows& rows) {
  return (reinterpret_cast<std::uintptr_t>(rows.dst) | rows.dst_pitch | rows.width) % line == 0;
}

template <class Lines>
void copy_with(const Rows& rows, Stores stores) {
  if (stores == Stores::streaming && rows.width * rows.count >= 16 * line) {
    const bool whole_lines = fills_whole_lines(rows);
    if (!whole_lines && rows.dst_pitch == rows.width && rows.width <= bytes_ahead)
      return stream_packed<Lines>(rows);
    if (whole_lines || rows.width >= 4 * line) return copy_wide<Lines, Stores::streaming>(rows);
  }
  copy_cached<Lines>(rows);
}

#ifdef SHAPETUNE_STREAMS_LINES
[[gnu::target("avx512f"), gnu::flatten]] void copy_with_avx512(const Rows& rows, Stores stores) {
  copy_with<Avx512Lines>(rows, stores);
}
#endif

}  // namespace

void copy_rows(const Rows& rows, Stores stores) {
#ifdef SHAPETUNE_STREAMS_LINES
  static const bool has_avx512 = __builtin_cpu_supports("avx512f");
  if (has_avx512) return copy_with_avx512(rows, stores);
#endif
  copy_with<PlainLines>(rows, stores);
}

void finish_stores() { fence_streamed_lines(); }

}  // namespace shapetune::impl::copy
