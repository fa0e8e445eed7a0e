// The expressions of a kernel file: C's, over 64-bit whole numbers, with `ceil_div`, `min` and `max`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shapetune::impl::custom {

/// Immutable, so threads may share it.
class Expression {
 public:
  /// A value for each of the `names` that it was parsed with.
  using Values = std::span<const std::int64_t>;

  /// At most 64 `names`. `origin` is `file:line`, and starts every message. Throws Error (invalid_argument),
  /// also where a part that names nothing cannot be worked out.
  Expression(std::string_view text, std::span<const std::string> names, std::string origin);

  const std::string& text() const { return text_; }
  const std::string& origin() const { return origin_; }
  /// Bit `i` is set if it holds `names[i]`.
  std::uint64_t names_used() const { return names_used_; }

  /// Nothing if it divides by zero or overflows. As in C, `&&`, `||` and `?:` skip what they do not need.
  std::optional<std::int64_t> try_evaluate(Values values) const;
  /// Throws Error (invalid_argument) instead, with the cause and the values.
  std::int64_t operator()(Values values) const;

 private:
  class Parser;
  enum class Operator : std::uint8_t;
  struct Node {
    Operator op;
    std::int64_t value;  // a literal's, or the index of a name
    int operands[3];     // indices of earlier nodes
  };

  /// Sets `fault` to what went wrong, if anything does.
  std::int64_t evaluate(int node, Values values, const char*& fault) const;
  static std::int64_t apply(Operator op, std::int64_t x, std::int64_t y, const char*& fault);

  std::string text_;
  std::string origin_;
  std::vector<Node> nodes_;  // the root is the last
  std::uint64_t names_used_ = 0;
  std::vector<std::string> names_;
};

}  // namespace shapetune::impl::custom
