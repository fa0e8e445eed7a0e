// The arguments of the kernels that fill operands and check outputs.
#pragma once

#include "common/integer.h"
#include "common/scalar.h"
#include "measure/expected.h"

namespace shapetune::kernels {

/// Every byte that a candidate must not read or write holds this. It is NaN in each float type, and -1.
inline constexpr uint8 poison = 0xff;

inline constexpr int check_threads = 256;

/// Maps the row-major index of an element to its offset.
struct Walk {
  static constexpr int max_rank = 9;  // a view's dimensions, and the bytes of an element
  int64 count;
  int64 rank;
  int64 extents[max_rank];
  int64 strides[max_rank];

  constexpr int64 offset(int64 index) const {
    int64 sum = 0;
    for (int64 dim = rank - 1; dim > 0; --dim) {
      sum += index % extents[dim] * strides[dim];
      index /= extents[dim];
    }
    return sum + index * strides[0];
  }
};

constexpr uint64 scramble(uint64 seed, int64 position) {
  uint64 bits = (static_cast<uint64>(position) + (seed << 40)) * 0x9e3779b97f4a7c15ULL + seed;
  bits = (bits ^ bits >> 29) * 0xd6e8feb86659fd93ULL;
  return bits ^ bits >> 32;
}

/// What a copy's source holds: it depends on the position alone, and no byte of it is `poison`.
constexpr uint64 source_word(uint64 seed, int64 word) { return scramble(seed, word) & 0xfefefefefefefefeULL; }
constexpr uint8 source_byte(uint64 seed, int64 byte) {
  return static_cast<uint8>(source_word(seed, byte >> 3) >> (8 * (byte & 7)));
}

/// Starts as zeros.
struct Mismatches {
  uint64 wrong;  // elements, and one of them:
  int64 wrong_index;
  double got;
  double wanted;
  double bound;
  uint64 stray;  // words outside the output that were written, and the offset of a byte in one
  int64 stray_offset;
  double error_squares;
  double plain_error_squares;
};

struct ScalarConfig {
  Scalar type;
};

namespace fill_numbers {
using Config = ScalarConfig;
struct Args {
  Walk walk;
  uint64 seed;
  double low;
  double high;
  int64 whole_numbers;
};
}  // namespace fill_numbers

namespace compare_numbers {
using Config = ScalarConfig;
struct Args {
  Walk walk;
};
}  // namespace compare_numbers

namespace fill_bytes {
using Config = ScalarConfig;
struct Args {
  int64 words;
  uint64 seed;
};
}  // namespace fill_bytes

namespace compare_bytes {
using Config = ScalarConfig;
struct Args {
  Walk destination;  // both in bytes
  Walk source;
  int64 source_start;  // of its first element, within what `fill_bytes` filled
  uint64 seed;
};
}  // namespace compare_bytes

namespace find_strays {
using Config = ScalarConfig;
struct Args {
  int64 words;
};
}  // namespace find_strays

}  // namespace shapetune::kernels
