// The layout of one operand of a Problem: enough to allocate, fill and check it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/problem.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl {

/// No kernel gains from more.
inline constexpr int max_alignment = 16;

/// The largest power of two, up to `max_alignment`, that divides an address or a size in bytes.
inline int alignment_of(std::uint64_t bytes) { return 1 << __builtin_ctzll(bytes | max_alignment); }
inline int alignment_of(const void* pointer) {
  return alignment_of(reinterpret_cast<std::uintptr_t>(pointer));
}

/// The bytes from the lowest that a layout touches to just past the highest, relative to its pointer.
struct ByteSpan {
  std::int64_t begin = 0;
  std::int64_t end = 0;
  std::int64_t size() const { return end - begin; }
};

/// Throws Error if the span passes 2^62 bytes, so offsets within any accepted layout are safe in 64 bits.
ByteSpan span_of(const Dims& extents, const Dims& strides, std::int64_t element_bytes);
/// Throws Error past 2^62.
std::int64_t element_count(const Dims& extents);

/// The view that a caller would pass for this slot to get this Problem.
struct Operand {
  Slot slot = slot_out;
  DType dtype;
  Dims extents;
  Dims strides;  // in elements
  Memory memory = Memory::device;
  int alignment = max_alignment;  // of the pointer; of each matrix, in a pointer batch
  std::optional<Slot> same_as;    // starts at that operand's pointer and holds no other elements
  bool pointer_batch = false;     // the first dimension indexes an array of pointers; its stride is unused

  bool is_output() const { return slot == slot_out || slot == slot_indices; }
};

}  // namespace shapetune::impl
