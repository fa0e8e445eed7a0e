// Detects and converts Unicode encodings, whatever the locale.
#include "store/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

namespace shapetune::impl {
namespace {

using namespace std::string_view_literals;

constexpr char32_t last_character = 0x10FFFF;
bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

struct Encoding {
  std::size_t unit_bytes;
  bool big_endian;
};

// Without a mark, the zero bytes of the first character tell, as in the YAML specification.
Encoding detect(std::string_view bytes) {
  const auto zero = [&](std::size_t at) { return at < bytes.size() && bytes[at] == '\0'; };
  if (zero(0) && zero(1) && zero(2) && zero(3)) return {1, false};  // no text at all
  if (zero(0) && zero(1)) return {4, true};
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || (zero(1) && zero(2) && zero(3))) return {4, false};
  if (bytes.starts_with("\xFE\xFF") || zero(0)) return {2, true};
  if (bytes.starts_with("\xFF\xFE") || zero(1)) return {2, false};
  return {1, false};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const int tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text.push_back(static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail))));
  for (int i = tail - 1; i >= 0; --i) text.push_back(static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F)));
}

std::string narrow(std::string_view bytes, Encoding encoding) {
  std::string text;
  const auto damage = [&] {
    return LineError(1 + static_cast<int>(std::count(text.begin(), text.end(), '\n')),
                     fmt::format("the file starts as UTF-{} but is not valid here; save it as UTF-8",
                                 8 * encoding.unit_bytes));
  };
  const auto take_unit = [&] {
    if (bytes.size() < encoding.unit_bytes) throw damage();
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
      unit = unit << 8 |
             static_cast<unsigned char>(bytes[encoding.big_endian ? i : encoding.unit_bytes - 1 - i]);
    }
    bytes.remove_prefix(encoding.unit_bytes);
    return unit;
  };
  while (!bytes.empty()) {
    char32_t code = take_unit();
    if (encoding.unit_bytes == 2 && code >= 0xD800 && code < 0xDC00) {
      const char32_t low = take_unit();
      if (low < 0xDC00 || low > 0xDFFF) throw damage();
      code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    }
    if (is_surrogate(code) || code > last_character) throw damage();
    append_utf8(text, code);
  }
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const Encoding encoding = detect(bytes);
  const std::string narrowed = encoding.unit_bytes == 1 ? "" : narrow(bytes, encoding);
  std::string_view rest = encoding.unit_bytes == 1 ? bytes : narrowed;
  while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  if (rest.ends_with('\x1A')) rest.remove_suffix(1);  // the end-of-file mark of DOS

  std::string text;
  text.reserve(rest.size() + 16);
  int line = 1;
  char previous = '\0';
  for (const char c : rest) {
    if (c == '\r' || (c == '\n' && previous != '\r')) {
      text.push_back('\n');
      ++line;
    } else if (static_cast<unsigned char>(c) >= ' ' || c == '\t') {
      text.push_back(c);
    } else if (c != '\n') {
      throw LineError(line,
                      fmt::format("the control character 0x{:02x} cannot be part of a YAML file", int{c}));
    }
    previous = c;
  }
  return text;
}

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t tail = lead >= 0xF0 ? 3 : (lead >= 0xE0 ? 2 : 1);
  if (lead < 0xC0 || lead > 0xF4 || text.size() < tail) return not_utf8;
  char32_t code = lead & (0x3FU >> tail);
  for (const char c : text.substr(0, tail)) {
    if ((c & 0xC0) != 0x80) return not_utf8;
    code = code << 6 | (c & 0x3F);
  }
  constexpr char32_t least[] = {0, 0x80, 0x800, 0x10000};
  if (code < least[tail] || is_surrogate(code) || code > last_character) return not_utf8;
  text.remove_prefix(tail);
  return code;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) == not_utf8) return false;
  }
  return true;
}

}  // namespace shapetune::impl
