// Named values in the config's own keys: the form in which a Problem is read, stored and printed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "shapetune/error.h"

namespace shapetune::impl {

using Integers = std::vector<std::int64_t>;
using Value = std::variant<bool, std::int64_t, double, std::string, Integers>;

struct Field {
  std::string key;
  Value value;
  bool operator==(const Field&) const = default;
};

/// A key that an Operation reads, so that the config reader can type its value and catch misspellings.
struct KeySpec {
  enum class Kind {
    flag,
    integer,   // in a config, a list expands to one shape for each value
    integers,  // a list that stays one value, such as strides
    real,
    word,  // a name, lower-cased; in a config, a list expands too
    text,  // the user's own text, kept as typed
  };
  std::string_view name;
  Kind kind;
};

/// A value is missing or wrong. The config reader adds the file and the line of `key`.
class FieldError : public Error {
 public:
  FieldError(std::string_view key, const std::string& message)
      : Error(ErrorCode::invalid_argument, message), key_(key) {}
  const std::string& key() const { return key_; }

 private:
  std::string key_;
};

/// Keeps the order in which keys were set. Getters throw FieldError for a wrong type, or for a missing key
/// when they have no fallback.
class Fields {
 public:
  Fields() = default;
  Fields(std::initializer_list<Field> fields);

  void set(std::string_view key, Value value);
  void erase(std::string_view key);
  const Value* find(std::string_view key) const;
  bool has(std::string_view key) const { return find(key) != nullptr; }

  bool flag(std::string_view key, bool fallback = false) const;
  std::int64_t integer(std::string_view key) const;
  std::int64_t integer(std::string_view key, std::int64_t fallback) const;
  /// An integer that may not be negative.
  std::int64_t size(std::string_view key) const;
  std::int64_t size(std::string_view key, std::int64_t fallback) const;
  Integers integers(std::string_view key) const;
  /// Takes an integer too.
  double real(std::string_view key, double fallback) const;
  std::string string(std::string_view key) const;
  std::string string(std::string_view key, std::string_view fallback) const;

  auto begin() const { return fields_.begin(); }
  auto end() const { return fields_.end(); }
  bool operator==(const Fields&) const = default;

 private:
  std::vector<Field> fields_;
};

/// YAML on one line, the same under every locale. Text that could be read as anything else is quoted, and a
/// whole-numbered real prints as an integer.
std::string to_text(const Value& value);
/// `{op: gemm, m: 4, n: 4}`
std::string to_text(const Fields& fields);

/// The inverse of `to_text(Fields)`; nothing for text in any other form.
std::optional<Fields> fields_from_text(std::string_view text);

}  // namespace shapetune::impl
