// An array that Python passed, as a view with what a call must know beside it.
#pragma once

#include <nanobind/nanobind.h>

#include <string>

#include "shapetune/tensor_view.h"

namespace shapetune::python {

namespace nb = nanobind;

/// The device number of an array in host memory.
inline constexpr int host = -1;

struct Operand {
  /// `type` is the element's name as NumPy spells it. `strides` count elements, and may be empty if packed.
  Operand(nb::str name, nb::object owner, std::uintptr_t address, nb::str type, std::uint32_t element_bytes,
          nb::tuple shape, const nb::tuple& strides, int device);

  nb::str name;
  nb::object owner;  // keeps the memory alive
  nb::str type;
  nb::tuple shape;
  TensorView view;
  int device;
  /// Whether the owner's framework orders its own work, and the reuse of its memory, by the call's stream.
  bool follows_stream = true;
};

/// The GPU that holds both. Throws Error, naming the operand, if there is none.
int shared_gpu(const Operand& x, const Operand& y);

/// Adds Operand, and the two ways of DLPack.
void bind_operands(nb::module_& module);

}  // namespace shapetune::python
