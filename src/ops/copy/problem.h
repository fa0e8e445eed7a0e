// The Problem of a copy, and the ways to it from a call and from a config row.
#pragma once

#include "copy/walk.h"
#include "core/operation.h"
#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

using enum kernels::copy::Slot;

inline constexpr OperandSpec operand_specs[] = {{"dst", Role::output}, {"src", Role::input}};

struct Copy {
  Layout layout;  // in its simplest form
  Memory dst = Memory::device;
  Memory src = Memory::device;

  bool touches(Memory memory) const { return dst == memory || src == memory; }
  bool uploads() const { return on_host(src) && !on_host(dst); }
  bool downloads() const { return on_host(dst) && !on_host(src); }
};

// keys.cpp

std::span<const KeySpec> problem_keys();
/// Throws FieldError.
Problem parse_keys(const Fields& fields);
Problem problem_of(const Copy& copy);
inline const Copy& copy_of(const Problem& problem) { return problem.as<Copy>(); }

/// The destination and the source, with elements as wide as the pitches allow.
std::vector<Operand> operands_of(const Copy& copy);

// call.cpp

/// `src` broadcasts to the extents of `dst`. Both memory kinds must be known. Throws Error, naming the view.
Call canonical_call(const ConstTensorView& dst, const ConstTensorView& src);

}  // namespace shapetune::impl::copy
