// NumPy's .npy files, which hold the values that a kernel is tuned with.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "ops/custom/value_type.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl::custom {

/// The packed elements. Throws Error (invalid_argument) unless the file has this type and these extents.
std::string read_npy(const std::filesystem::path& file, const ValueType& type, const Dims& extents);

/// What goes before the packed elements in such a file.
std::string npy_header(const ValueType& type, const Dims& extents);

}  // namespace shapetune::impl::custom
