// The untyped words that a copy moves, and byte addresses.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::copy {

template <int bytes>
using Word = Conditional<
    bytes == 1, uint8,
    Conditional<bytes == 2, uint16, Conditional<bytes == 4, uint32, Vector<uint32, max_of(bytes / 4, 1)>>>>;

template <class T>
ST_DEVICE T load(const uint8* address) {
  return *reinterpret_cast<const T*>(address);
}
template <class T>
ST_DEVICE void store(uint8* address, const T& value) {
  *reinterpret_cast<T*>(address) = value;
}

/// How far an address is past a multiple of `unit`, a power of two.
ST_DEVICE int skew_of(const uint8* address, int unit) {
  return static_cast<int>(reinterpret_cast<uint64>(address) & static_cast<uint64>(unit - 1));
}

}  // namespace shapetune::kernels::copy
