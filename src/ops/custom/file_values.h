// Reads the single values of a kernel file. Everything here throws LineError, or Error with the line.
#pragma once

#include <span>

#include "ops/custom/kernel_file.h"
#include "store/yaml_tree.h"

namespace shapetune::impl::custom {

/// Refuses anything but a map with some of these keys. `what` is its name in a message.
void expect_map(const YamlNode& node, std::string_view what, std::initializer_list<std::string_view> keys);

/// Null if the key is absent or has no value.
const YamlNode* optional_key(const YamlNode& map, std::string_view key);
const YamlNode& required_key(const YamlNode& map, std::string_view key);

/// The items of a list. A single value is a list of one, and null a list of none.
std::span<const YamlNode> items_of(const YamlNode* node);

std::string read_text(const YamlNode& node, std::string_view key);
/// An identifier of C's.
std::string read_name(const YamlNode& node, std::string_view key);

/// Which names an expression may hold.
enum class Scope { sizes, sizes_and_parameters };

Expression read_expression(const YamlNode& node, const KernelFile& file, Scope scope);
/// YAML splits `[min(a, b)]` at the comma, so items are joined again until their brackets match.
std::vector<Expression> read_expressions(const YamlNode* list, const KernelFile& file, Scope scope);

/// Fills in `file.arguments` and `file.block_bytes`. The names must be there already.
void read_arguments(const YamlNode& list, KernelFile& file);

}  // namespace shapetune::impl::custom
