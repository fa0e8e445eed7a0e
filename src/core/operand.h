// The layout of one operand: enough to allocate, fill and check it, and to tell whether two overlap.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include "common/scalar.h"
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
/// Where a pointer batch leads is known only to the GPU, so its span is that of the array of pointers.
ByteSpan span_of(const ConstTensorView& view);
/// Throws Error past 2^62.
std::int64_t element_count(const Dims& extents);

constexpr bool on_host(Memory memory) { return memory == Memory::pageable || memory == Memory::pinned; }

constexpr bool is_complex(DType dtype) { return dtype == c64 || dtype == c128; }
/// The type of a complex number's two parts; any other type is its own.
constexpr DType part_of(DType dtype) { return dtype == c64 ? f32 : dtype == c128 ? f64 : dtype; }

/// The name that kernels know a type by, or its parts. For f16, bf16, f32, f64, i32, i64, c64 and c128 only.
constexpr kernels::Scalar scalar_of(DType dtype) {
  using kernels::Scalar;
  if (dtype.kind == DType::Kind::integer) return dtype.bytes == 4 ? Scalar::i32 : Scalar::i64;
  if (dtype == bf16) return Scalar::bf16;
  if (dtype == f16) return Scalar::f16;
  return part_of(dtype) == f32 ? Scalar::f32 : Scalar::f64;
}

enum class Role { input, output, inout };

/// An operand as a call's declaration has it.
struct OperandSpec {
  std::string_view name;
  Role role;
};

/// The inputs that a candidate is checked on: small whole numbers, then random values.
enum class Pattern : int { integers, random };

/// An operand that is read is filled for tuning with values drawn evenly from these ranges.
struct Fill {
  struct Range {
    double low, high;
  };
  Range integers{-4, 4};
  /// A check against a baseline uses only this one, and draws whole numbers for an integer type.
  Range random{-1, 1};
  /// If set, it gives the packed elements in place of that range. Throws Error.
  std::function<std::string()> contents;
};

/// How far an element may be from a baseline's `x`: `absolute + relative * |x|`. Only `absolute` applies to
/// an integer.
struct Tolerance {
  double relative = 0;
  double absolute = 0;
};

/// The view that a caller would pass in this slot to get this Problem.
struct Operand : OperandSpec {
  DType dtype;
  Dims extents;
  Dims strides;  // in elements
  Memory memory = Memory::device;
  int alignment = max_alignment;  // of the pointer; of each matrix, in a pointer batch
  bool pointer_batch = false;     // the first dimension indexes an array of pointers; its stride is unused
  std::optional<int> same_as;     // starts at that slot's pointer and holds no other elements
  Fill fill;
  /// The numbers that an opaque element is made of, for a check against a baseline. Here an opaque type of
  /// 1, 2, 4 or 8 bytes is an unsigned integer.
  std::optional<DType> part;
  std::optional<Tolerance> tolerance;  // against a baseline; by default one that suits the type

  bool is_read() const { return role != Role::output; }
  bool is_written() const { return role != Role::input; }

  ConstTensorView view_at(const void* data) const;
};

/// Whether some byte belongs to an element of both views. Exact, except that a pair too tangled to settle in
/// a million steps counts as disjoint, so that no valid call is refused.
bool overlap(const ConstTensorView& x, const ConstTensorView& y);

/// Whether two different indices reach the same element, as with a zero stride.
bool overlaps_itself(const Dims& extents, const Dims& strides);

}  // namespace shapetune::impl
