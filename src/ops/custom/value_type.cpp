// The table of types, and conversions that refuse to change a whole number.
#include "ops/custom/value_type.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <complex>
#include <cstring>
#include <utility>

#include "core/names.h"
#include "core/operand.h"

namespace shapetune::impl::custom {
namespace {

using TypeKind = ValueType::Kind;

constexpr ValueType value_types[] = {
    {"f16", "float16", TypeKind::ieee_float, 2},      {"bf16", "bfloat16", TypeKind::brain_float, 2},
    {"f32", "float32", TypeKind::ieee_float, 4},      {"f64", "float64", TypeKind::ieee_float, 8},
    {"i8", "int8", TypeKind::signed_integer, 1},      {"i16", "int16", TypeKind::signed_integer, 2},
    {"i32", "int32", TypeKind::signed_integer, 4},    {"i64", "int64", TypeKind::signed_integer, 8},
    {"u8", "uint8", TypeKind::unsigned_integer, 1},   {"u16", "uint16", TypeKind::unsigned_integer, 2},
    {"u32", "uint32", TypeKind::unsigned_integer, 4}, {"u64", "uint64", TypeKind::unsigned_integer, 8},
    {"bool", "bool", TypeKind::boolean, 1},           {"c64", "complex64", TypeKind::complex, 8},
    {"c128", "complex128", TypeKind::complex, 16},    {"bytes", "bytes", TypeKind::bytes, 0}};

template <class Whole>
bool encode_whole(const ValueType& type, Whole value, void* out) {
  const bool is_signed = type.kind == TypeKind::signed_integer;
  const std::uint64_t most =
      type.kind == TypeKind::boolean ? 1 : UINT64_MAX >> (64 - 8 * type.bytes + is_signed);
  const std::int64_t least = is_signed ? -static_cast<std::int64_t>(most) - 1 : 0;
  if (std::cmp_less(value, least) || std::cmp_greater(value, most)) return false;
  std::memcpy(out, &value, type.bytes);  // CUDA's hosts are little-endian
  return true;
}

}  // namespace

DType ValueType::dtype() const {
  if (kind == Kind::signed_integer) return {DType::Kind::integer, bytes};
  if (kind == Kind::ieee_float) return {DType::Kind::ieee_float, bytes};
  return kind == Kind::brain_float ? bf16 : opaque(bytes);
}

DType ValueType::part() const {
  if (kind == Kind::complex) return {DType::Kind::ieee_float, bytes / 2};
  return kind == Kind::bytes ? opaque(1) : dtype();
}

bool ValueType::accepts(DType given) const {
  if (given.bytes != bytes) return false;
  if (kind == Kind::complex && is_complex(given)) return true;
  return given == dtype() || kind == Kind::bytes || (is_integer() && bytes < 4 && !is_floating(given));
}

bool ValueType::encode(Number number, void* out) const {
  if (is_integer()) {
    if (const auto* whole = std::get_if<std::int64_t>(&number)) return encode_whole(*this, *whole, out);
    const auto* large = std::get_if<std::uint64_t>(&number);
    return large != nullptr && encode_whole(*this, *large, out);
  }
  const double real = std::visit([](auto value) { return static_cast<double>(value); }, number);
  const auto write = [&](const auto& value) { return std::memcpy(out, &value, sizeof value), true; };
  if (kind == Kind::brain_float) return write(__double2bfloat16(real));
  if (kind == Kind::complex)
    return bytes == 8 ? write(std::complex(static_cast<float>(real))) : write(std::complex(real));
  if (kind != Kind::ieee_float) return false;
  if (bytes == 2) return write(__double2half(real));
  return bytes == 4 ? write(static_cast<float>(real)) : write(real);
}

std::optional<ValueType> value_type_named(std::string_view name) {
  const std::optional<DType> spelt = dtype_named(name);
  for (const ValueType& type : value_types) {
    if (name == type.name || name == type.long_name || spelt == type.dtype()) return type;
  }
  return std::nullopt;
}

std::string value_type_names() {
  std::string names;
  for (const ValueType& type : value_types) (names += names.empty() ? "" : ", ") += type.name;
  return names;
}

}  // namespace shapetune::impl::custom
