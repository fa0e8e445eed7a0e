// What the row loops take from the processor's vector units. Other processors than x86-64 get plain code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "ops/copy/host/rows.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// ThreadSanitizer cannot see streaming stores, so it is given ordinary ones.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define SHAPETUNE_STREAMS_LINES
#endif

namespace shapetune::impl::copy {

/// The address may lie outside any object, so it is formed as an integer. Always inlined, because GCC takes a
/// function that only prefetches to have no effect, and drops its calls.
[[gnu::always_inline]] inline void prefetch(const std::byte* base, std::int64_t offset) {
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(base) + offset));
}

inline constexpr std::int64_t line = 64;

/// Moves of one cache line. `stream` takes an aligned destination, and goes past the caches.
struct PlainLines {
  static void move(std::byte* dst, const std::byte* src) { std::memcpy(dst, src, line); }

  static void stream(std::byte* dst, const std::byte* src) {
#ifdef SHAPETUNE_STREAMS_LINES
    const auto* from = reinterpret_cast<const __m128i*>(src);
    const __m128i parts[] = {_mm_loadu_si128(from), _mm_loadu_si128(from + 1), _mm_loadu_si128(from + 2),
                             _mm_loadu_si128(from + 3)};
#pragma GCC unroll 4
    for (int part = 0; part < 4; ++part)
      _mm_stream_si128(reinterpret_cast<__m128i*>(dst) + part, parts[part]);
#else
    move(dst, src);
#endif
  }
};

#ifdef SHAPETUNE_STREAMS_LINES
/// With one instruction a line, a core looks four times as many lines ahead.
struct Avx512Lines {
  [[gnu::target("avx512f")]] static void move(std::byte* dst, const std::byte* src) {
    _mm512_storeu_si512(dst, _mm512_loadu_si512(src));
  }
  [[gnu::target("avx512f")]] static void stream(std::byte* dst, const std::byte* src) {
    _mm512_stream_si512(reinterpret_cast<__m512i*>(dst), _mm512_loadu_si512(src));
  }
};
#endif

inline void fence_streamed_lines() {
#ifdef __x86_64__
  _mm_sfence();
#endif
}

/// Pushes aligned lines out of this core's own caches, where the processor can.
void evict_lines(const std::byte* first, std::int64_t bytes);

/// Copies the first rows, several in each 16-byte shuffle, if they are narrow enough and this processor
/// can. Returns how many.
std::int64_t shuffle_rows(const Rows& rows, std::int64_t prefetch_bytes);

}  // namespace shapetune::impl::copy
