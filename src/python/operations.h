// The four operations on Operands.
#pragma once

#include <nanobind/nanobind.h>

#include "shapetune/stream.h"

namespace shapetune::python {

/// Python's frameworks give a stream as an integer.
inline Stream stream_at(std::uintptr_t address) { return reinterpret_cast<CUstream_st*>(address); }

void bind_operations(nanobind::module_& module);

}  // namespace shapetune::python
