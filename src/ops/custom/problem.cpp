// Evaluates the shapes, fills and values of a kernel file's arguments.
#include "ops/custom/problem.h"

#include <fmt/format.h>

#include "ops/custom/npy.h"

namespace shapetune::impl::custom {
namespace {

Number number_of(const Bound& bound, const Variables& variables) {
  const auto* expression = std::get_if<Expression>(&bound);
  return expression ? (*expression)(variables) : std::get<Number>(bound);
}

void encode_or_throw(const ValueType& type, const Number& number, void* out, const ArgumentSpec& argument,
                     const KernelFile& file) {
  if (type.encode(number, out)) return;
  throw Error(
      ErrorCode::invalid_argument,
      fmt::format("{}: {} would hold {}, which overflows {}", file.origin(argument.line), argument.name,
                  std::visit([](auto value) { return fmt::to_string(value); }, number), type.name));
}

Fill fill_of(const ArgumentSpec& array, const Dims& extents, const Sizes& sizes, const KernelFile& file) {
  Fill fill;
  if (const std::filesystem::path path = values_file(array, sizes); !path.empty()) {
    fill.contents = [path, type = array.type, extents] { return read_npy(path, type, extents); };
  } else if (!array.fill.empty()) {
    const auto end = [&](const Bound& bound) {
      const Number number = number_of(bound, sizes.variables);
      if (std::uint64_t bytes = 0; array.type.is_integer())
        encode_or_throw(array.type, number, &bytes, array, file);
      return std::visit([](auto value) { return static_cast<double>(value); }, number);
    };
    fill.random = {end(array.fill.front()), end(array.fill.back())};
    if (fill.random.low > fill.random.high && element_count(extents) > 0) {
      throw Error(ErrorCode::invalid_argument,
                  fmt::format("{}: the fill of {} runs from {} down to {}", file.origin(array.line),
                              array.name, fill.random.low, fill.random.high));
    }
  } else if (array.type.is_integer() || array.type.kind == ValueType::Kind::bytes) {
    // They may be indices or counts, and larger ones could lead a kernel out of its arrays.
    fill.random = {0, array.type.is_integer() ? 1.0 : 0.0};
  }
  return fill;
}

}  // namespace

std::filesystem::path values_file(const ArgumentSpec& argument, const Sizes& sizes) {
  if (sizes.inputs.empty() || argument.size) return argument.fill_file;
  std::filesystem::path given = sizes.inputs / (argument.name + ".npy");
  std::error_code absent;
  return exists(given, absent) ? given : argument.fill_file;
}

Dims extents_of(const ArgumentSpec& array, const Variables& variables) {
  Dims extents;
  std::int64_t bytes = array.type.bytes;
  for (const Expression& expression : array.shape) {
    const std::int64_t extent = expression(variables);
    extents.push_back(extent);
    if (extent >= 0 && !__builtin_mul_overflow(bytes, std::max<std::int64_t>(extent, 1), &bytes) &&
        bytes < std::int64_t{1} << 62) {
      continue;
    }
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{}: the extent {} of {} is {}{}", expression.origin(), expression.text(),
                            array.name, extent, extent < 0 ? "" : ", and the array's size overflows"));
  }
  return extents;
}

std::vector<Operand> operands_of(const KernelFile& file, const Sizes& sizes) {
  std::vector<Operand> operands;
  for (const ArgumentSpec& array : file.arguments) {
    if (!array.is_array()) continue;
    const Dims extents = extents_of(array, sizes.variables);
    Operand operand{{array.name, array.role},
                    array.type.dtype(),
                    extents,
                    ConstTensorView(nullptr, array.type.dtype(), extents).strides()};
    operand.alignment = std::max(sizes.alignment, alignment_of(array.type.bytes));
    operand.fill = fill_of(array, extents, sizes, file);
    operand.part = array.type.part();
    operand.tolerance = file.tolerance;
    operands.push_back(std::move(operand));
  }
  return operands;
}

std::string tuning_scalars(const KernelFile& file, const Sizes& sizes) {
  std::string block(file.block_bytes, '\0');
  for (const ArgumentSpec& scalar : file.arguments) {
    if (scalar.is_array()) continue;
    char* const place = block.data() + scalar.offset;
    if (const std::filesystem::path path = values_file(scalar, sizes); !path.empty()) {
      read_npy(path, scalar.type, {}).copy(place, scalar.type.bytes);
      continue;
    }
    if (scalar.value.empty()) scalar.type.encode(std::int64_t{1}, place);  // a struct stays zero
    for (const auto& [type, offset, value] : scalar.value)
      encode_or_throw(type, number_of(value, sizes.variables), place + offset, scalar, file);
  }
  return block;
}

}  // namespace shapetune::impl::custom
