// How the tool's tables write times and ratios.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>

namespace shapetune::impl {

/// `33.81` or `898.9`, and a dash for no time, which zero also stands for.
inline std::string us_text(std::optional<double> us) {
  return us && *us > 0 ? fmt::format("{:.{}f}", *us, *us < 100 ? 2 : 1) : "-";
}

/// `1.60x`
inline std::string times_text(double ratio) { return fmt::format("{:.2f}x", ratio); }

}  // namespace shapetune::impl
