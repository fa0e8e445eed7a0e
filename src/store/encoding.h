// Turns a text file, as any editor saved it, into UTF-8 with Unix line ends.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace shapetune::impl {

/// A fault at a line of a text. Whoever knows the file's name turns it into an Error.
struct LineError : std::runtime_error {
  LineError(int at, const std::string& cause) : std::runtime_error(cause), line(at) {}
  int line;
};

/// The text is too large or too deep at that line, whatever else may be wrong with it.
struct LimitError : LineError {
  using LineError::LineError;
};

/// Takes UTF-8, UTF-16 and UTF-32, with or without a byte order mark. Bytes of some other 8-bit encoding
/// pass through, since they do no harm in a comment. Throws LineError for a control character.
std::string decode_text(std::string_view bytes);

/// Takes one character off the front of `text`, which is not empty. Gives `not_utf8`, and takes one byte, if
/// none starts there.
char32_t take_character(std::string_view& text);
inline constexpr char32_t not_utf8 = 0xFFFFFFFF;

bool is_utf8(std::string_view text);

}  // namespace shapetune::impl
