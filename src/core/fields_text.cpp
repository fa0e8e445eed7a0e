// A scanner for exactly what `to_text` prints.
#include "core/fields_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace shapetune::impl {
namespace {

template <class Number, class... Base>
bool read_number(std::string_view text, Number& number, Base... base) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc() && end == text.data() + text.size();
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool skip(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    if (found) rest_.remove_prefix(prefix.size());
    return found;
  }
  bool at_end() const { return rest_.empty(); }

  std::string key() { return skip("\"") ? quoted() : std::string(bare()); }

  Value value() {
    if (skip("\"")) return quoted();
    if (skip("[")) {
      Integers list;
      for (std::int64_t number = 0; read_number(bare(), number); skip(", ")) list.push_back(number);
      skip("]");
      return list;
    }
    const std::string_view word = bare();
    if (word == "true" || word == "false") return word == "true";
    if (word == ".nan") return double{NAN};
    if (word.ends_with(".inf")) return word.front() == '-' ? -HUGE_VAL : HUGE_VAL;
    if (std::int64_t whole = 0; read_number(word, whole)) return whole;
    if (double real = 0; read_number(word, real) && std::isfinite(real)) return real;
    return std::string(word);
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view bare() { return take(rest_.find_first_of(":,]}")); }

  std::string quoted() {
    std::string text;
    while (!at_end() && !skip("\"")) {
      if (unsigned char byte = 0; skip("\\x") && read_number(take(2), byte, 16)) {
        text += static_cast<char>(byte);
      } else {
        skip("\\");
        text += take(1);
      }
    }
    return text;
  }

  std::string_view rest_;
};

}  // namespace

std::optional<Fields> fields_from_text(std::string_view text) {
  Scanner scanner(text);
  Fields fields;
  for (bool more = scanner.skip("{") && !scanner.skip("}"); more; more = scanner.skip(", ")) {
    const std::string key = scanner.key();
    scanner.skip(": ");
    fields.set(key, scanner.value());
  }
  // The scanner forgives anything; printing the result again is the check.
  if (to_text(fields) != text) return std::nullopt;
  return fields;
}

}  // namespace shapetune::impl
