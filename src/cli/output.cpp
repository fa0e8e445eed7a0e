// Escapes text one Unicode character at a time.
#include "cli/output.h"

#include <cstdint>

#include "core/take_until.h"
#include "store/scalar_text.h"

namespace shapetune::impl::cli {
namespace {

bool is_control(char32_t code) {
  const bool is_separator = code == 0x2028 || code == 0x2029;
  const bool is_bidirectional = code == 0x061C || code == 0x200E || code == 0x200F ||
                                (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || is_separator || is_bidirectional;
}

std::string escaped(std::string_view bytes, bool controls_too) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view before = bytes;
    const char32_t code = take_character(bytes);
    if (code != not_utf8 && !(controls_too && is_control(code))) {
      text += before.substr(0, before.size() - bytes.size());
    } else if (code == '\n') {
      text += "\\n";
    } else if (code == not_utf8 || code < 0x80) {
      text += fmt::format("\\x{:02X}", static_cast<unsigned char>(before.front()));
    } else {
      text += fmt::format("\\u{:04X}", std::uint32_t{code});
    }
  }
  return text;
}

}  // namespace

std::string valid_utf8(std::string_view bytes) { return escaped(bytes, false); }
std::string printable(std::string_view bytes) { return escaped(bytes, true); }

void print_compiler_message(std::string_view message) {
  while (!message.empty()) print_err("  {}\n", take_until(message, '\n'));
}

}  // namespace shapetune::impl::cli
