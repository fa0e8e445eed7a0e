// Reads the `arguments` of a kernel file, and gives each array a slot and each scalar a place in the block.
#include <fmt/core.h>

#include <algorithm>

#include "core/arithmetic.h"
#include "core/recipe.h"
#include "ops/custom/file_values.h"
#include "store/config_value.h"
#include "store/scalar_text.h"

namespace shapetune::impl::custom {
namespace {

ValueType read_type(const YamlNode& node) {
  const std::string name = lower_case(read_text(node, "type"));
  if (const std::optional<ValueType> type = value_type_named(name)) return *type;
  throw LineError(node.line, fmt::format("unknown type {}; there are {}", quote(name), value_type_names()));
}

ValueType read_sized_type(const YamlNode& node) {
  ValueType type = read_type(required_key(node, "type"));
  if (type.kind != ValueType::Kind::bytes) {
    if (const YamlNode* size = optional_key(node, "size"))
      throw LineError(size->line, "only the type bytes has a \"size\"; an array has a \"shape\"");
    return type;
  }
  const YamlNode& size = required_key(node, "size");
  const auto bytes = std::get<std::int64_t>(config_value({"size", KeySpec::Kind::integer}, size));
  if (bytes < 1 || bytes > std::int64_t{max_block_bytes})
    throw LineError(size.line, fmt::format("\"size\" must be from 1 to {}", max_block_bytes));
  type.bytes = static_cast<std::uint32_t>(bytes);
  return type;
}

std::optional<Number> number_in(const YamlNode& node, const ValueType& type) {
  if (const auto whole = parse_integer(node.text())) return *whole;
  if (const auto real = parse_real(node.text()); real && !type.is_integer()) return *real;
  return std::nullopt;
}

Bound read_bound(const YamlNode& node, const ValueType& type, const KernelFile& file) {
  const std::optional<Number> number = number_in(node, type);
  if (!number) return read_expression(node, file, Scope::sizes);
  if (std::array<char, 16> bytes; type.encode(*number, bytes.data())) return *number;
  throw LineError(node.line, fmt::format("{} is no value of the type {}", describe(node), type.name));
}

void read_fill(const YamlNode& node, ArgumentSpec& array, const KernelFile& file) {
  if (node.text().ends_with(".npy")) {
    array.fill_file = file.path.parent_path() / node.text();
    return;
  }
  const std::span<const YamlNode> ends = items_of(&node);
  if (node.kind == YamlNode::Kind::map || (node.kind == YamlNode::Kind::list && ends.size() != 2))
    throw LineError(node.line, "\"fill\" must be a value, a range as [least, greatest], or a .npy file");
  const ValueType type = array.type.kind == ValueType::Kind::bytes ? *value_type_named("u8") : array.type;
  array.fill = {read_bound(ends.front(), type, file), read_bound(ends.back(), type, file)};
}

Role read_role(const YamlNode& node) {
  const std::string role = lower_case(read_text(node, "role"));
  if (role == "input") return Role::input;
  if (role == "output") return Role::output;
  if (role == "inout") return Role::inout;
  throw LineError(node.line, fmt::format("\"role\" must be input, output or inout, not {}", quote(role)));
}

void read_array(const YamlNode& node, ArgumentSpec& array, const KernelFile& file) {
  if (const YamlNode* value = optional_key(node, "value"))
    throw LineError(value->line, "an array has a \"fill\", not a \"value\"");
  array.shape = read_expressions(optional_key(node, "shape"), file, Scope::sizes);
  if (array.shape.size() > max_rank)
    throw LineError(node.line, fmt::format("an array has at most {} dimensions", max_rank));
  if (const YamlNode* role = optional_key(node, "role")) array.role = read_role(*role);
  if (const YamlNode* fill = optional_key(node, "fill")) {
    read_fill(*fill, array, file);
    if (array.role == Role::output) array.role = Role::inout;  // it has first contents
  }
  if (const YamlNode* memory = optional_key(node, "memory")) {
    const std::string kind = lower_case(read_text(*memory, "memory"));
    array.is_constant = kind == "constant";
    if (!array.is_constant && kind != "device")
      throw LineError(memory->line,
                      fmt::format("\"memory\" must be device or constant, not {}", quote(kind)));
    if (array.is_constant && array.role != Role::input)
      throw LineError(memory->line, "an array in constant memory can only be an input");
  }
}

/// Each member goes where a C compiler would put it.
void read_members(const YamlNode& list, ArgumentSpec& scalar, const KernelFile& file) {
  std::size_t end = 0;
  for (const YamlNode& item : items_of(&list)) {
    const bool is_pair = item.pairs().size() == 1;
    const ValueType type = is_pair ? read_type(item.pairs()[0].key) : scalar.type;
    if (type.kind == ValueType::Kind::bytes)
      throw LineError(item.line, "the \"value\" of a struct lists its members, as in [f32: 0.5, i32: 3]");
    const std::size_t offset = round_up(end, type.bytes);
    end = offset + type.bytes;
    if (end > scalar.type.bytes)
      throw LineError(item.line, fmt::format("the members go past the size of {}", scalar.type.bytes));
    scalar.value.push_back({type, offset, read_bound(item.pairs()[0].value, type, file)});
  }
}

void read_scalar(const YamlNode& node, ArgumentSpec& scalar, KernelFile& file) {
  for (const char* key : {"role", "fill", "memory"}) {
    if (const YamlNode* value = optional_key(node, key))
      throw LineError(value->line, fmt::format("only an array has a \"{}\", and this has no \"shape\"", key));
  }
  scalar.offset = round_up(file.block_bytes, std::min(std::bit_floor(scalar.type.bytes), 16U));
  file.block_bytes = scalar.offset + scalar.type.bytes;
  if (file.block_bytes > max_block_bytes)
    throw LineError(node.line, fmt::format("the scalars take more than {} bytes", max_block_bytes));

  const YamlNode* value = optional_key(node, "value");
  const auto place = std::ranges::find(file.names, scalar.name) - file.names.begin();
  if (place < file.size_count) {
    if (value != nullptr || !scalar.type.is_integer()) {
      throw LineError(node.line,
                      fmt::format("{} is a size, so it has an integer type and no \"value\"", scalar.name));
    }
    scalar.size = static_cast<int>(place);
    scalar.value = {{scalar.type, 0, Expression(scalar.name, file.names, file.origin(node.line))}};
  } else if (place < std::ssize(file.names)) {
    throw LineError(node.line, fmt::format("{} is a parameter, and cannot be an argument too", scalar.name));
  } else if (value != nullptr && scalar.type.kind == ValueType::Kind::bytes) {
    read_members(*value, scalar, file);
  } else if (value != nullptr) {
    scalar.value = {{scalar.type, 0, read_bound(*value, scalar.type, file)}};
  }
}

}  // namespace

void read_arguments(const YamlNode& list, KernelFile& file) {
  if (items_of(&list).size() > Launch::max_arguments)
    throw LineError(list.line, fmt::format("a kernel may have {} arguments at most", Launch::max_arguments));
  int slots = 0;
  for (const YamlNode& node : items_of(&list)) {
    expect_map(node, "an argument", {"name", "type", "size", "shape", "role", "memory", "fill", "value"});
    ArgumentSpec argument{read_name(required_key(node, "name"), "name"), node.line, read_sized_type(node)};
    if (std::ranges::count(file.arguments, argument.name, &ArgumentSpec::name) > 0)
      throw LineError(node.line, fmt::format("there are two arguments named {}", argument.name));
    if (optional_key(node, "shape") == nullptr) {
      read_scalar(node, argument, file);
    } else if (slots == kernels::max_operands) {
      throw LineError(node.line, fmt::format("a kernel may have {} arrays at most", kernels::max_operands));
    } else {
      argument.slot = slots++;
      read_array(node, argument, file);
    }
    file.arguments.push_back(std::move(argument));
  }
  if (std::ranges::count(file.arguments, Role::input, &ArgumentSpec::role) == std::ssize(file.arguments))
    throw LineError(list.line, "no array has the role output or inout, so no result could be checked");
}

}  // namespace shapetune::impl::custom
