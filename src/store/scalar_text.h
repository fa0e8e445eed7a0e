// Numbers, flags and strings to and from YAML scalars, the same under every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.h"

namespace shapetune::impl {

inline constexpr char32_t not_utf8 = 0xFFFFFFFF;
/// Removes one character from the front of `text`, which is not empty. If none starts there, it removes one
/// byte and returns `not_utf8`.
char32_t take_character(std::string_view& text);
bool is_utf8(std::string_view text);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// `16384`, `16_384`, `010` (ten), `0x10`, `0o20`, `4.0`, `1e6`, `1.5e3`; nothing for a fraction or overflow.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Those, fractions and `inf` or `.inf`, but not NaN.
std::optional<double> parse_real(std::string_view text);
/// `true`, `yes`, `y`, `on`, `1` and their opposites, in any letter case.
std::optional<bool> parse_flag(std::string_view text);

/// These write one line that keeps every bit and the type, which `to_text` does not: 2.0 stays a real, and
/// bytes that are not UTF-8 survive as `!!binary`.
std::string yaml_string(std::string_view text);
std::string yaml_value(const Value& value);
std::string yaml_map(const Fields& fields);
/// The inverse of `yaml_value` for a scalar that had no quotes.
Value plain_value(std::string_view text);

/// For a message: in quotes, cut short if long, with whatever is invisible spelt out.
std::string quote(std::string_view text);

}  // namespace shapetune::impl
