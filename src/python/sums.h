// The fused sums and the backward calls.
#pragma once

#include <nanobind/nanobind.h>

namespace shapetune::python {

void bind_sums(nanobind::module_& module);

}  // namespace shapetune::python
