// Types one value of a config by its key's kind.
#pragma once

#include <span>

#include "core/fields.h"
#include "store/yaml_tree.h"

namespace shapetune::impl {

/// Whether the value is a list that stands for one shape for each of its items.
bool expands(const KeySpec& key, const YamlNode& value);

/// Takes one item, if the value expands. Throws LineError.
Value config_value(const KeySpec& key, const YamlNode& node);

}  // namespace shapetune::impl
