// What the row loops take from the processor's vector units. Other processors than x86-64 get plain code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "ops/copy/host/rows.h"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace shapetune::impl::copy {

/// The address may lie outside any object, so it is formed as an integer. Always inlined, because GCC takes a
/// function that only prefetches to have no effect, and drops its calls.
[[gnu::always_inline]] inline void prefetch(const std::byte* base, std::int64_t offset) {
  constexpr int into_l2 = 2;
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(base) + offset), 0,
                     into_l2);
}

/// Copies 64 bytes to an aligned line, past the caches. ThreadSanitizer cannot see such stores, so it is
/// given ordinary ones.
inline void stream_line(std::byte* dst, const std::byte* src) {
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
  const auto* from = reinterpret_cast<const __m128i*>(src);
  const __m128i parts[] = {_mm_loadu_si128(from), _mm_loadu_si128(from + 1), _mm_loadu_si128(from + 2),
                           _mm_loadu_si128(from + 3)};
#pragma GCC unroll 4
  for (int part = 0; part < 4; ++part) _mm_stream_si128(reinterpret_cast<__m128i*>(dst) + part, parts[part]);
#else
  std::memcpy(dst, src, 64);
#endif
}

inline void fence_streamed_lines() {
#ifdef __x86_64__
  _mm_sfence();
#endif
}

/// Pushes aligned lines out of this core's caches, where the processor can.
void evict_lines(const std::byte* first, std::int64_t bytes, int how);

/// Copies the first rows, several in each 16-byte shuffle, if they are narrow enough and this processor
/// can. Returns how many.
std::int64_t shuffle_rows(const Rows& rows, std::int64_t prefetch_bytes);

}  // namespace shapetune::impl::copy
