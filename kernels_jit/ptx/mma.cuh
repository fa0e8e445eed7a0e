// Tensor-core products of a 16 x 8 by an 8 x 8 matrix, in one form for every type. The whole warp calls them.
//
// An operand comes in pieces of 8 rows (of b: columns) by 8 of k. Lane l holds a Pair of each piece: row l /
// 4, at k = 2 * (l % 4) and the next. Of the result it holds columns 2 * (l % 4) and the next, first of row l
// / 4 and then of row l / 4 + 8.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

template <class T>
using Pair = Vector<T, 2>;

template <class T>
ST_DEVICE uint32 bits_of(Pair<T> pair) {
  return __builtin_bit_cast(uint32, pair);
}

ST_DEVICE void mma(float (&d)[4], Pair<Half> top, Pair<Half> bottom, Pair<Half> b) {
  asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(bits_of(top)), "r"(bits_of(bottom)), "r"(bits_of(b)));
}

/// All types but f16 need sm_80.
ST_DEVICE void mma(float (&d)[4], Pair<BFloat> top, Pair<BFloat> bottom, Pair<BFloat> b) {
  asm("mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(bits_of(top)), "r"(bits_of(bottom)), "r"(bits_of(b)));
}

/// Two steps of a 16-bit type at once, which is faster from sm_80 on.
template <class T>
ST_DEVICE void mma(float (&d)[4], const Pair<T> (&top)[2], const Pair<T> (&bottom)[2],
                   const Pair<T> (&b)[2]) {
#if __CUDA_ARCH__ >= 800
#define ST_MMA(type)                                                                                  \
  asm("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                                          \
      ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                          \
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])                                                \
      : "r"(bits_of(top[0])), "r"(bits_of(bottom[0])), "r"(bits_of(top[1])), "r"(bits_of(bottom[1])), \
        "r"(bits_of(b[0])), "r"(bits_of(b[1])))
  if constexpr (same_type<T, Half>) {
    ST_MMA("f16");
  } else {
    ST_MMA("bf16");
  }
#undef ST_MMA
#else
  mma(d, top[0], bottom[0], b[0]);
  mma(d, top[1], bottom[1], b[1]);
#endif
}

struct Tf32 {
  uint32 bits;
};

ST_DEVICE Tf32 round_to_tf32(float value) {
  Tf32 rounded;
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(rounded.bits) : "f"(value));
  return rounded;
}

// The wide types' instructions number k otherwise, which changes no sum since a and b agree.
ST_DEVICE void mma(float (&d)[4], Pair<Tf32> top, Pair<Tf32> bottom, Pair<Tf32> b) {
  asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(top[0].bits), "r"(bottom[0].bits), "r"(top[1].bits), "r"(bottom[1].bits), "r"(b[0].bits),
        "r"(b[1].bits));
}

ST_DEVICE void mma(double (&d)[4], Pair<double> top, Pair<double> bottom, Pair<double> b) {
#if __CUDA_ARCH__ >= 900
  asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
      : "d"(top[0]), "d"(bottom[0]), "d"(top[1]), "d"(bottom[1]), "d"(b[0]), "d"(b[1]));
#else
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
        : "+d"(d[i % 2 * 2]), "+d"(d[i % 2 * 2 + 1])
        : "d"(i % 2 ? bottom[i / 2] : top[i / 2]), "d"(b[i / 2]));
  }
#endif
}

/// Reads `count` (1, 2 or 4) pieces of a 16-bit type from shared memory. Lane l gives the address of line l %
/// 8 of piece l / 8: 16 aligned bytes, which are one row or, if `transposed`, one k.
template <int count, bool transposed, class T>
ST_DEVICE void load_pieces(Pair<T>* pieces, const T* line) {
  static_assert(sizeof(T) == 2 && (count == 1 || count == 2 || count == 4));
  const uint32 at = shared_address(line);
  uint32 r[4];
#define ST_LDMATRIX(form, registers, ...)                                                      \
  if constexpr (transposed) {                                                                  \
    asm volatile("ldmatrix.sync.aligned.m8n8." form ".trans.shared.b16 " registers:__VA_ARGS__ \
                 : "r"(at)                                                                     \
                 : "memory");                                                                  \
  } else {                                                                                     \
    asm volatile("ldmatrix.sync.aligned.m8n8." form ".shared.b16 " registers:__VA_ARGS__       \
                 : "r"(at)                                                                     \
                 : "memory");                                                                  \
  }
  if constexpr (count == 1) {
    ST_LDMATRIX("x1", "{%0}, [%1];", "=r"(r[0]))
  } else if constexpr (count == 2) {
    ST_LDMATRIX("x2", "{%0, %1}, [%2];", "=r"(r[0]), "=r"(r[1]))
  } else {
    ST_LDMATRIX("x4", "{%0, %1, %2, %3}, [%4];", "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]))
  }
#undef ST_LDMATRIX
#pragma unroll
  for (int i = 0; i < count; ++i) pieces[i] = __builtin_bit_cast(Pair<T>, r[i]);
}

}  // namespace shapetune::kernels::ptx
