// Tells one build of the library from another of the same version.
#pragma once

#include <string_view>

namespace shapetune::impl {

/// The linker's hash of the program or shared library that holds this code; empty if it left none.
std::string_view build_id();

}  // namespace shapetune::impl
