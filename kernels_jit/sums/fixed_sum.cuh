// A sum that any threads may add to in any order, and that still has the same bits each time. The terms are
// offered twice: first to find the largest, and then as integers in units that follow from that.
#pragma once

#include "pairwise/finish.cuh"
#include "sums/neighbours.h"

namespace shapetune::kernels::sums {

template <class T>
class FixedSum {
  static constexpr int words = sizeof(T) / sizeof(float);

 public:
  ST_DEVICE void note(T term) { atomicMax(&largest_, leading_bits(term) & 0x7fffffffU); }

  /// Each word takes `digits` bits of a term, which leaves room for the carries of all of them.
  ST_DEVICE void add(T term, int digits) {
    if (largest_ >= leading_bits(infinity<T>())) {
      // Only the infinities matter now. Each sign is counted in one half of a word.
      if (fabs(term) == infinity<T>()) atomicAdd(words_, term > 0 ? 1ULL : 1ULL << 32);
      return;
    }
    double rest = scalbn(static_cast<double>(term), shift(digits));
    for (uint64& word : words_) {
      const double whole = rint(rest);
      atomicAdd(&word, static_cast<uint64>(static_cast<int64>(whole)));
      rest = scalbn(rest - whole, digits);
    }
  }

  ST_DEVICE T value(int digits) const {
    if (largest_ > leading_bits(infinity<T>())) return not_a_number<T>();
    if (largest_ == leading_bits(infinity<T>()))
      return (words_[0] << 32 != 0 ? infinity<T>() : 0) - (words_[0] >> 32 != 0 ? infinity<T>() : 0);
    double sum = 0;
    for (int word = words - 1; word >= 0; --word)
      sum = scalbn(sum, -digits) + static_cast<double>(static_cast<int64>(words_[word]));
    return static_cast<T>(scalbn(sum, -shift(digits)));
  }

 private:
  /// Brings the largest term just under 2^digits.
  ST_DEVICE int shift(int digits) const {
    const int exponent =
        sizeof(T) == 4 ? static_cast<int>(largest_ >> 23) - 127 : static_cast<int>(largest_ >> 20) - 1023;
    return digits - (exponent + 1);
  }

  uint64 words_[words] = {};
  uint32 largest_ = 0;  // the leading bits of its magnitude
};

static_assert(sizeof(FixedSum<float>) == sums_neighbours::fixed_sum_bytes(Scalar::f32));
static_assert(sizeof(FixedSum<double>) == sums_neighbours::fixed_sum_bytes(Scalar::f64));

}  // namespace shapetune::kernels::sums
