// A family's name with values for its parameters.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace shapetune::impl {

/// Parameters are integers only, so that nothing stored can reach the compiler as code.
struct Choice {
  std::string family;
  std::map<std::string, int, std::less<>> params;

  /// Throws Error if there is no such parameter.
  int operator[](std::string_view name) const;

  bool operator==(const Choice&) const = default;
  bool operator<(const Choice& other) const {
    return family != other.family ? family < other.family : params < other.params;
  }
};

/// `tiled(stages=2 tile_m=64)`, or the bare family name when there are no parameters.
std::string to_text(const Choice& choice);
/// The inverse of `to_text`; nothing if the text has any other form.
std::optional<Choice> parse_choice(std::string_view text);

/// How unlike two Choices of one family are: the sum of their parameters' log ratios.
double parameter_distance(const Choice& x, const Choice& y);

}  // namespace shapetune::impl
