// A copy of a kernel's source and of the user's files that it includes. The compiler reads only the copy, so
// a later edit cannot put another kernel's code under this one's hash.
#pragma once

#include <map>

#include "ops/custom/kernel_file.h"

namespace shapetune::impl::custom {

/// The headers that define and undefine the parameters' macros, which the caller supplies. A macro such as
/// BLOCK_THREADS would break the toolkit's headers, so each of those is included between the two.
inline constexpr std::string_view define_header = "shapetune/define", undefine_header = "shapetune/undefine";

struct SourceFiles {
  std::vector<std::filesystem::path> paths;    // the source first
  std::map<std::string, std::string> headers;  // as UserCode has them; a file's name is its path
  std::string hash;                            // of the files' contents, wherever they lie
};

/// Nothing if the source does not exist. Throws Error if a file cannot be read.
std::optional<SourceFiles> read_source_files(const KernelFile& file);

}  // namespace shapetune::impl::custom
