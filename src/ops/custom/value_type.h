// The types of a kernel's arguments, and their values as bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "shapetune/dtype.h"

namespace shapetune::impl::custom {

using Number = std::variant<std::int64_t, std::uint64_t, double>;

struct ValueType {
  /// The values are NumPy's letters, but for `brain_float`, which it lacks.
  enum class Kind : char {
    signed_integer = 'i',
    unsigned_integer = 'u',
    boolean = 'b',
    ieee_float = 'f',
    brain_float = 'h',
    complex = 'c',
    bytes = 'V',
  };

  std::string_view name;
  std::string_view long_name;  // as NumPy and PyTorch have it
  Kind kind;
  std::uint32_t bytes;

  bool is_integer() const {
    return kind == Kind::signed_integer || kind == Kind::unsigned_integer || kind == Kind::boolean;
  }
  bool is_real() const { return kind == Kind::ieee_float || kind == Kind::brain_float; }

  /// That of a view of such elements.
  DType dtype() const;
  /// See Operand::part.
  DType part() const;
  /// Whether a view of this type may be passed. C and Python have no DType for the narrow integers.
  bool accepts(DType given) const;

  /// Writes `bytes` bytes. False if the type cannot hold the number, as an integer type cannot hold a double.
  bool encode(Number number, void* out) const;
};

/// By either name, or by another spelling that a config takes. The size of `bytes` is left at 0.
std::optional<ValueType> value_type_named(std::string_view name);
/// `f16, bf16, ...`
std::string value_type_names();

}  // namespace shapetune::impl::custom
