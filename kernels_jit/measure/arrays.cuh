// Fills packed arrays of any type, and compares them with a baseline's. As in checks.cuh, a comparison
// poisons each element once it is read.
#pragma once

#include "measure/arrays.h"
#include "measure/checks.cuh"

namespace shapetune::kernels {

/// Calls `body` with a value of the numbers' C++ type.
template <class Body>
ST_DEVICE void with_type_of(const Numbers& numbers, Body body) {
  const auto by_size = [&](auto one, auto two, auto four, auto eight) {
    if (numbers.bytes == 1) return body(one);
    if (numbers.bytes == 2) return body(two);
    return numbers.bytes == 4 ? body(four) : body(eight);
  };
  using int8 = signed char;
  if (numbers.encoding == Numbers::unsigned_integer) return by_size(uint8{}, uint16{}, uint32{}, uint64{});
  if (numbers.encoding == Numbers::signed_integer) return by_size(int8{}, short{}, int{}, int64{});
  return numbers.encoding == Numbers::brain_float ? body(BFloat{})
                                                  : by_size(Half{}, Half{}, float{}, double{});
}

namespace fill_array {
template <Config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  with_type_of(args.numbers, [&]<class T>(T) {
    for_each_index(args.numbers.count, [&](int64 index) {
      const double share = static_cast<double>(scramble(args.seed, index) >> 11) * 0x1p-53;
      const double value = args.numbers.are_integers()
                               ? fmin(args.low + floor(share * (args.high - args.low + 1)), args.high)
                               : args.low + share * (args.high - args.low);
      static_cast<T*>(buffers[measure_out])[index] = convert<T>(value);
    });
  });
}
}  // namespace fill_array

namespace survey_array {
template <Config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  Survey own{};
  with_type_of(args.numbers, [&]<class T>(T) {
    for_each_index(args.numbers.count, [&](int64 index) {
      const double size = fabs(convert<double>(static_cast<const T*>(buffers[measure_in])[index]));
      own.not_nan += size == size ? 1 : 0;
      if (size > 0 && size < infinity<double>()) own.sized += 1, own.log_sum += log(size);
    });
  });
  auto* all = static_cast<Survey*>(buffers[measure_out]);
  add_over_warp(&all->not_nan, own.not_nan);
  add_over_warp(&all->sized, own.sized);
  add_over_warp(&all->log_sum, own.log_sum);
}
}  // namespace survey_array

namespace compare_arrays {

template <class T>
ST_DEVICE bool is_within(T got, T wanted, double bound) {
  if constexpr (same_type<T, int64> || same_type<T, uint64>) {
    // A double cannot tell all of these apart.
    const auto x = static_cast<uint64>(got), y = static_cast<uint64>(wanted);
    return static_cast<double>(got < wanted ? y - x : x - y) <= bound;
  } else {
    const double x = convert<double>(got), y = convert<double>(wanted);
    if (y != y) return x != x;
    return x == y || (fabs(y) < infinity<double>() && fabs(x - y) <= bound);
  }
}

template <Config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  ThreadMismatches own;
  with_type_of(args.numbers, [&]<class T>(T) {
    Vector<uint8, sizeof(T)> poisoned;
    for (uint8& byte : poisoned.values) byte = poison;
    for_each_index(args.numbers.count, [&](int64 index) {
      T& element = static_cast<T*>(buffers[measure_out])[index];
      const T got = element, wanted = static_cast<const T*>(buffers[measure_in])[index];
      element = __builtin_bit_cast(T, poisoned);
      const double value = convert<double>(wanted);
      const double bound = args.absolute_tolerance + args.relative_tolerance * fabs(value);
      if (!is_within(got, wanted, bound))
        own.add(index, convert<double>(got), {value, static_cast<float>(bound), 0});
    });
  });
  own.report(static_cast<Mismatches*>(buffers.workspace));
}

}  // namespace compare_arrays

}  // namespace shapetune::kernels
