// The format: a magic string, a version, the length of a Python dictionary, that dictionary, the elements.
#include "ops/custom/npy.h"

#include <fmt/format.h>

#include <cstring>

#include "core/arithmetic.h"
#include "core/files.h"
#include "core/operand.h"

namespace shapetune::impl::custom {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";

/// `f4`. NumPy saves bfloat16 as plain bytes.
std::string type_code(const ValueType& type) {
  const bool is_known = type.kind != ValueType::Kind::brain_float;
  return fmt::format("{}{}", is_known ? static_cast<char>(type.kind) : 'V', type.bytes);
}

std::string shape_tuple(const Dims& extents) {
  return fmt::format("({}{})", fmt::join(extents, ","), extents.size() == 1 ? "," : "");
}

}  // namespace

std::string read_npy(const std::filesystem::path& file, const ValueType& type, const Dims& extents) {
  const auto refusal = [&](const std::string& cause) {
    return Error(ErrorCode::invalid_argument, fmt::format("{}: {}", file.string(), cause));
  };
  constexpr std::size_t longest_header = 1 << 20;
  const std::size_t data_bytes = element_count(extents) * type.bytes;
  std::error_code error;
  if (!is_regular_file(file, error)) throw refusal("there is no such file");
  std::string bytes = read_file(file).value_or("");
  if (!bytes.starts_with(npy_magic) || bytes.size() < 12) throw refusal("it is not a .npy file");

  const std::size_t length_bytes = bytes[npy_magic.size()] == 1 ? 2 : 4, start = 8 + length_bytes;
  std::uint32_t length = 0;
  std::memcpy(&length, &bytes[8], length_bytes);
  std::string header = bytes.substr(start, std::min<std::size_t>(length, longest_header));
  std::erase(header, ' ');
  const auto says = [&](const std::string& text) { return header.find(text) != std::string::npos; };
  const std::string code = type_code(type), shape = shape_tuple(extents);
  const bool is_record = type.kind == ValueType::Kind::bytes && says("'descr':[");
  if (!(is_record || says("'<" + code + "'") || says("'|" + code + "'")) || !says("'shape':" + shape)) {
    throw refusal(fmt::format("it must hold {} of the shape {}, but its header is {}", type.long_name, shape,
                              header.substr(0, std::min<std::size_t>(header.find('\n'), 200))));
  }
  if (says("'fortran_order':True")) throw refusal("it is column-major; save numpy.ascontiguousarray of it");
  if (bytes.size() != start + length + data_bytes)
    throw refusal(fmt::format("it is damaged: it should have {} bytes", start + length + data_bytes));
  return std::move(bytes.erase(0, start + length));
}

std::string npy_header(const ValueType& type, const Dims& extents) {
  constexpr std::size_t preamble = 10;
  std::string dictionary = fmt::format("{{'descr': '<{}', 'fortran_order': False, 'shape': {}}}",
                                       type_code(type), shape_tuple(extents));
  dictionary.resize(round_up(preamble + dictionary.size() + 1, 64) - preamble - 1, ' ');
  dictionary += '\n';
  const std::string version_and_length{1, 0, static_cast<char>(dictionary.size()),
                                       static_cast<char>(dictionary.size() >> 8)};
  return std::string(npy_magic) + version_and_length + dictionary;
}

}  // namespace shapetune::impl::custom
