// Reads separated items off the front of a text.
#pragma once

#include <algorithm>
#include <string_view>

namespace shapetune::impl {

/// Takes the text before `separator`, and the separator too.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace shapetune::impl
