// Converts the value of an operation's key, in a config or in a database's `problem`, to the key's type.
#pragma once

#include "core/fields.h"
#include "store/yaml_tree.h"

namespace shapetune::impl {

/// Throws LineError.
Value config_value(const KeySpec& key, const YamlNode& node);

}  // namespace shapetune::impl
