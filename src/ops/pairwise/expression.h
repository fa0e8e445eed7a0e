// Checks that the text of a custom metric is one arithmetic expression before it reaches the compiler.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace shapetune::impl::pairwise {

struct Expression {
  std::string code;         // on one line, with each real constant cast to the accumulation type `T`
  std::string dual_code;    // the same for a `T` that is a dual number, and has no `sqrtf` or cast to `float`
  std::string tokens;       // the same however the text was spaced
  int cost = 0;             // in instructions, roughly
  bool is_product = false;  // so that adding it to a sum costs no further instruction
};

/// The second is empty if there is only one.
using Variables = std::array<std::string_view, 2>;

/// Throws FieldError for `key`, saying what is not allowed and where. What passes can read its variables and
/// call mathematical functions, and nothing else; it may still fail to compile.
Expression check_expression(std::string_view key, std::string_view text, const Variables& variables);

}  // namespace shapetune::impl::pairwise
