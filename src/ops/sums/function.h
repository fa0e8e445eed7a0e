// The `f` of a fused sum, and the source that gives a kernel the user's expressions and their derivatives.
#pragma once

#include <memory>

#include "core/fields.h"
#include "ops/pairwise/expression.h"
#include "ops/pairwise/metric.h"

namespace shapetune::impl::sums {

/// By default exp(-x), which needs no compiler.
struct Function {
  struct Text {
    std::string given;
    pairwise::Expression checked;
  };

  std::uint64_t hash = 0;  // of any other expression
  /// Null for the default, and for an expression read from a database, which holds only the hash.
  std::shared_ptr<const Text> text;

  /// From the keys `f` and `f_hash`. Throws FieldError.
  static Function read(const Fields& fields);
  void write(Fields& stored, Fields& unstored) const;

  bool is_custom() const { return hash != 0; }
  /// In instructions, roughly.
  int cost() const { return text ? text->checked.cost + 1 : 2; }
};

/// Throws Error if some text is not at hand.
std::string prelude_of(const pairwise::Definition& metric, const Function& f);

}  // namespace shapetune::impl::sums
