// How the tool prints: times, ratios and counts, and users' text with its control characters escaped.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace shapetune::impl::cli {

/// `33.81` or `898.9`, or a dash for no time or zero.
inline std::string us_text(std::optional<double> us) {
  return us && *us > 0 ? fmt::format("{:.{}f}", *us, *us < 100 ? 2 : 1) : "-";
}

/// `1.60x`
inline std::string times_text(double ratio) { return fmt::format("{:.2f}x", ratio); }

/// `1 entry` or `2 entries`
inline std::string count_text(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

/// Spells out bytes that are not UTF-8, as `\xE9`, so that two names that differ in them look different.
std::string valid_utf8(std::string_view bytes);
/// Also spells out whatever could break a line, drive a terminal or reorder text: `\n`, `\x1B`, `\u202E`.
std::string printable(std::string_view bytes);

/// `fmt::format` with every string argument made printable: only the format itself can break a line.
template <class... Values>
std::string safe_format(fmt::format_string<const Values&...> format, const Values&... values) {
  [[maybe_unused]] const auto safe = [](const auto& value) {
    if constexpr (std::is_convertible_v<decltype(value), std::string_view>) {
      return printable(value);
    } else {
      return value;
    }
  };
  return fmt::format(fmt::runtime(fmt::string_view(format)), safe(values)...);
}

/// These do not throw if the write fails: tuning goes on, and `main` checks standard output at the end.
template <class... Values>
void print_out(fmt::format_string<const Values&...> format, const Values&... values) {
  std::fputs(safe_format(format, values...).c_str(), stdout);
}
template <class... Values>
void print_err(fmt::format_string<const Values&...> format, const Values&... values) {
  std::fputs(safe_format(format, values...).c_str(), stderr);
}

/// To standard error, a line at a time and indented, so that the compiler's marks stay under their places.
void print_compiler_message(std::string_view message);

}  // namespace shapetune::impl::cli
