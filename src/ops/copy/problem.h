// The Problem of a copy: its Layout and memory kinds, to and from the config's keys.
#pragma once

#include <span>
#include <vector>

#include "core/memory_kind.h"
#include "core/problem.h"
#include "ops/copy/layout.h"

namespace shapetune::impl::copy {

struct Copy {
  Layout layout;  // in its simplest form
  Memory dst = Memory::device;
  Memory src = Memory::device;

  bool touches(Memory memory) const { return dst == memory || src == memory; }
  bool uploads() const { return on_host(src) && !on_host(dst); }
  bool downloads() const { return on_host(dst) && !on_host(src); }
};

Problem make_problem(const Copy& copy);

std::span<const KeySpec> problem_keys();
/// Throws FieldError.
Problem parse_copy(const Fields& fields);

/// The destination and the source, with elements as wide as the pitches allow.
std::vector<Operand> operands_of(const Copy& copy);

}  // namespace shapetune::impl::copy
