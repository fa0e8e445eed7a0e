// All that changes from one launch of a Plan to the next. Our own kernels take it as their last argument.
#pragma once

namespace shapetune::kernels {

inline constexpr int max_operands = 16;

/// A call's values that are no part of its Problem, such as alpha and beta.
struct Scalars {
  double values[4];

  constexpr double operator[](int index) const { return values[index]; }
};

/// Each operation numbers its own scalars and operands. The operands come last, so that the unused ones
/// spread a kernel's arguments over no more lines of the constant cache.
struct Buffers {
  Scalars scalars;
  void* workspace;
  void* operands[max_operands];

  constexpr void* operator[](int slot) const { return operands[slot]; }
};

}  // namespace shapetune::kernels
