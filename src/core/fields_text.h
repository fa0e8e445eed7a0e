// Reads back the one-line text of Fields, without the cost of a YAML parser.
#pragma once

#include <optional>
#include <string_view>

#include "core/fields.h"

namespace shapetune::impl {

/// The inverse of `to_text(Fields)`; nothing for text in any other form.
std::optional<Fields> fields_from_text(std::string_view text);

}  // namespace shapetune::impl
