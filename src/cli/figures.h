// How the tool writes times, ratios and counts.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>

namespace shapetune::impl {

/// `33.81` or `898.9`, and a dash for no time, which zero also stands for.
inline std::string us_text(std::optional<double> us) {
  return us && *us > 0 ? fmt::format("{:.{}f}", *us, *us < 100 ? 2 : 1) : "-";
}

/// `1.60x`
inline std::string times_text(double ratio) { return fmt::format("{:.2f}x", ratio); }

/// `1 entry` or `2 entries`
inline std::string count_text(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace shapetune::impl
