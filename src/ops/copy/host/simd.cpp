// Moves several narrow rows with one byte shuffle. The instructions are chosen at run time.
#include "ops/copy/host/simd.h"

#include <algorithm>

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#endif

namespace shapetune::impl::copy {

#ifdef __x86_64__
namespace {

constexpr std::int64_t vector_bytes = 16;
constexpr int vectors_a_step = 4;

struct Shuffle {
  alignas(vector_bytes) std::uint8_t sources[vector_bytes] = {};
  std::uint16_t written = 0;  // a bit for each byte of the destination that belongs to a row
  std::int64_t dst_advance, src_advance;
  std::int64_t steps;
  std::int64_t prefetch_bytes;
};

/// Each store runs on past its rows, into bytes that the next one writes.
__attribute__((target("ssse3"))) void pack(std::byte* dst, const std::byte* src, Shuffle shuffle) {
  const __m128i sources = _mm_load_si128(reinterpret_cast<const __m128i*>(shuffle.sources));
  for (std::int64_t step = 0; step < shuffle.steps; ++step) {
    prefetch(src, shuffle.prefetch_bytes);
    prefetch(dst, shuffle.prefetch_bytes);
#pragma GCC unroll 4
    for (int vector = 0; vector < vectors_a_step;
         ++vector, dst += shuffle.dst_advance, src += shuffle.src_advance) {
      const __m128i loaded = _mm_loadu_si128(reinterpret_cast<const __m128i*>(src));
      _mm_storeu_si128(reinterpret_cast<__m128i*>(dst), _mm_shuffle_epi8(loaded, sources));
    }
  }
}

/// A masked store does not touch the gaps, which another thread may be writing.
__attribute__((target("avx512bw,avx512vl"))) void spread(std::byte* dst, const std::byte* src,
                                                         Shuffle shuffle) {
  const __m128i sources = _mm_load_si128(reinterpret_cast<const __m128i*>(shuffle.sources));
  for (std::int64_t step = 0; step < shuffle.steps; ++step) {
    prefetch(src, shuffle.prefetch_bytes);
    prefetch(dst, shuffle.prefetch_bytes);
#pragma GCC unroll 4
    for (int vector = 0; vector < vectors_a_step;
         ++vector, dst += shuffle.dst_advance, src += shuffle.src_advance) {
      const __m128i loaded = _mm_loadu_si128(reinterpret_cast<const __m128i*>(src));
      _mm_mask_storeu_epi8(dst, shuffle.written, _mm_shuffle_epi8(loaded, sources));
    }
  }
}

struct Features {
  bool flushes, demotes;
};

Features extended_features() {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx);
  return {(ebx & bit_CLFLUSHOPT) != 0, (ecx & bit_CLDEMOTE) != 0};
}

__attribute__((target("clflushopt"))) void flush(const std::byte* first, std::int64_t bytes) {
  for (std::int64_t at = 0; at < bytes; at += line) _mm_clflushopt(const_cast<std::byte*>(first + at));
}

/// Cheaper than a flush, since the line stays in the shared cache.
__attribute__((target("cldemote"))) void demote(const std::byte* first, std::int64_t bytes) {
  for (std::int64_t at = 0; at < bytes; at += line) _cldemote(const_cast<std::byte*>(first + at));
}

}  // namespace

void evict_lines(const std::byte* first, std::int64_t bytes) {
  static const Features features = extended_features();
  if (features.demotes) {
    demote(first, bytes);
  } else if (features.flushes) {
    flush(first, bytes);
  }
}

std::int64_t shuffle_rows(const Rows& rows, std::int64_t prefetch_bytes) {
  const std::int64_t least_pitch = std::min(rows.dst_pitch, rows.src_pitch);
  const std::int64_t most_pitch = std::max(rows.dst_pitch, rows.src_pitch);
  constexpr std::int64_t least_rows = 64;  // to pay for building the shuffle
  if (least_pitch < rows.width || most_pitch + rows.width > vector_bytes || rows.count < least_rows) return 0;
  const bool packed = rows.dst_pitch == rows.width;
  static const bool can_pack = __builtin_cpu_supports("ssse3");
  static const bool can_spread = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  if (!(packed ? can_pack : can_spread)) return 0;

  const std::int64_t vector_rows = (vector_bytes - rows.width) / most_pitch + 1;
  // The last rows are left over, so that no vector reaches past the end of either side.
  const std::int64_t steps = (rows.count - vector_bytes) / (vector_rows * vectors_a_step);
  Shuffle shuffle{{}, 0, vector_rows * rows.dst_pitch, vector_rows * rows.src_pitch, steps, prefetch_bytes};
  for (std::int64_t row = 0; row < vector_rows; ++row) {
    for (std::int64_t byte = 0; byte < rows.width; ++byte) {
      shuffle.sources[row * rows.dst_pitch + byte] = static_cast<std::uint8_t>(row * rows.src_pitch + byte);
      shuffle.written |= 1U << (row * rows.dst_pitch + byte);
    }
  }
  (packed ? pack : spread)(rows.dst, rows.src, shuffle);
  return steps * vector_rows * vectors_a_step;
}
#else
void evict_lines(const std::byte*, std::int64_t) {}
std::int64_t shuffle_rows(const Rows&, std::int64_t) { return 0; }
#endif

}  // namespace shapetune::impl::copy
