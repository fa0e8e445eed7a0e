// Converts scalars without yaml-cpp, whose conversions follow the global locale and read 010 as eight.
#include "store/scalar_text.h"

#include <fmt/core.h>
#include <yaml-cpp/binary.h>

#include <charconv>
#include <cmath>
#include <limits>
#include <locale>

namespace shapetune::impl {
namespace {

template <class Number, class... Base>
std::optional<Number> convert_all(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

struct Numeral {
  bool negative = false;
  std::string magnitude;  // lower-cased, without the underscores that stood between digits
};

Numeral split_sign(std::string_view text) {
  Numeral numeral{.negative = text.starts_with('-')};
  if (numeral.negative || text.starts_with('+')) text.remove_prefix(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool groups = text[i] == '_' && i > 0 && i + 1 < text.size() && text[i - 1] != '_';
    if (!groups) numeral.magnitude += text[i];
  }
  numeral.magnitude = lower_case(numeral.magnitude);
  return numeral;
}

/// `16`, `16.0` or `1.6e1`. A long double holds every 64-bit integer exactly.
std::optional<std::uint64_t> whole_decimal(std::string_view text) {
  if (const auto integer = convert_all<std::uint64_t>(text)) return integer;
  const long double real = convert_all<long double>(text).value_or(-1);
  if (std::signbit(real) || real > 0x1p63L || real != std::trunc(real)) return std::nullopt;
  return static_cast<std::uint64_t>(real);
}

// Characters that print as nothing or as a blank, break a line, or turn the direction of writing.
bool is_invisible(char32_t code) {
  return code < ' ' || (code >= 0x7F && code <= 0xA0) || code == 0xAD || (code >= 0x2000 && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202F) || (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF ||
         code == 0xFFFE || code == 0xFFFF;
}

std::string double_quoted(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = take_character(text);
    if (code == '"' || code == '\\') {
      result += {'\\', before.front()};
    } else if (code == '\n') {
      result += "\\n";
    } else if (code == not_utf8) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(before.front()));
    } else if (is_invisible(code)) {
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      result += before.substr(0, before.size() - text.size());
    }
  }
  return result + '"';
}

// `n` is a common key, so single letters get no quotes. `plain_value` does not read them as flags.
bool needs_no_quotes(std::string_view text) {
  const std::string word = lower_case(text);
  if (word.empty() || word.front() < 'a' || word.front() > 'z') return false;
  if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") != std::string::npos) return false;
  return word != "null" && word != "nan" && !parse_real(word) && (word.size() == 1 || !parse_flag(word));
}

std::string real_text(double real) {
  if (!std::isfinite(real)) return to_text(Value(real));
  const std::string text = fmt::format("{}", real);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  static const auto& utf8 =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  const auto* const start = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* next = start;
  std::mbstate_t state{};
  char32_t code = 0;
  char32_t* end = &code;
  utf8.in(state, start, start + text.size(), next, &code, &code + 1, end);
  const bool is_valid = end != &code && (code < 0xD800 || code > 0xDFFF);  // the facet lets surrogates pass
  text.remove_prefix(is_valid ? next - start : 1);
  return is_valid ? code : not_utf8;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if ((text.front() & 0x80) == 0) {
      text.remove_prefix(1);
    } else if (take_character(text) == not_utf8) {
      return false;
    }
  }
  return true;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const Numeral numeral = split_sign(text);
  const std::string_view digits = numeral.magnitude;
  const int base = digits.starts_with("0x") ? 16 : (digits.starts_with("0o") ? 8 : 10);
  const auto magnitude =
      base == 10 ? whole_decimal(digits) : convert_all<std::uint64_t>(digits.substr(2), base);
  const std::uint64_t largest = std::uint64_t{INT64_MAX} + (numeral.negative ? 1 : 0);
  if (!magnitude || *magnitude > largest) return std::nullopt;
  return static_cast<std::int64_t>(numeral.negative ? 0 - *magnitude : *magnitude);
}

std::optional<double> parse_real(std::string_view text) {
  const Numeral numeral = split_sign(text);
  if (numeral.magnitude.starts_with('-')) return std::nullopt;
  const auto magnitude = convert_all<double>(numeral.magnitude == ".inf" ? "inf" : numeral.magnitude);
  if (magnitude && !std::isnan(*magnitude)) return numeral.negative ? -*magnitude : *magnitude;
  if (const auto integer = parse_integer(text)) return static_cast<double>(*integer);
  return std::nullopt;
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "yes" || word == "y" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "n" || word == "off" || word == "0") return false;
  return std::nullopt;
}

std::string yaml_string(std::string_view text) {
  if (needs_no_quotes(text)) return std::string(text);
  if (is_utf8(text)) return double_quoted(text);
  const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
  return "!!binary \"" + YAML::EncodeBase64(bytes, text.size()) + '"';
}

std::string yaml_value(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return yaml_string(*text);
  if (const auto* real = std::get_if<double>(&value)) return real_text(*real);
  return to_text(value);
}

std::string yaml_map(const Fields& fields) {
  std::string text;
  for (const Field& field : fields) {
    text +=
        fmt::format("{}{}: {}", text.empty() ? "" : ", ", yaml_string(field.key), yaml_value(field.value));
  }
  return '{' + text + '}';
}

Value plain_value(std::string_view text) {
  if (text == "true" || text == "false") return text == "true";
  if (text == ".nan") return std::numeric_limits<double>::quiet_NaN();
  if (const auto integer = convert_all<std::int64_t>(text)) return *integer;
  if (const auto real = parse_real(text)) return *real;
  return std::string(text);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  return double_quoted(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

}  // namespace shapetune::impl
