// Follows `#include` lines, and rewrites each in place to name one of the copies. Conditions are not
// evaluated, so a file that the compiler will skip is copied too.
#include "ops/custom/source_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.h"
#include "core/hash.h"
#include "core/take_until.h"

namespace shapetune::impl::custom {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_source_bytes = std::size_t{64} << 20;

/// The host's headers whose contents NVRTC has built in, or custom/c_library.cuh supplies.
constexpr std::string_view c_headers[] = {"assert.h", "cassert", "cfloat",   "climits",  "cmath",
                                          "cstddef",  "cstdint", "cstdio",   "cstdlib",  "cstring",
                                          "cuda.h",   "float.h", "limits.h", "math.h",   "stddef.h",
                                          "stdint.h", "stdio.h", "stdlib.h", "string.h", "stdbool.h"};
/// Those that have a twin under cuda/std/.
constexpr std::string_view cpp_headers[] = {"array",  "bit",   "complex", "concepts",   "functional",
                                            "limits", "tuple", "utility", "type_traits"};

/// What stands for a header that is not the user's.
std::string toolkit_include(std::string_view name) {
  if (std::ranges::count(c_headers, name) > 0 || name == "algorithm")
    return "#include <custom/c_library.cuh>";
  if (std::ranges::count(cpp_headers, name) > 0)
    return fmt::format("#include <cuda/std/{}>\nnamespace std {{ using namespace cuda::std; }}", name);
  return fmt::format("#include <{}>", name == "cub/cub.cuh" ? "custom/cub.cuh" : name);
}

/// The name in an `#include` line, with its quotes or brackets; empty for any other line.
std::string_view included_name(std::string_view line) {
  for (const std::string_view token : {"#", "include", ""}) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (!line.starts_with(token)) return {};
    line.remove_prefix(token.size());
  }
  if (!line.starts_with('"') && !line.starts_with('<')) return {};
  const std::size_t end = line.find(line.front() == '<' ? '>' : '"', 1);
  return end == line.npos ? std::string_view() : line.substr(0, end + 1);
}

class SourceReader {
 public:
  explicit SourceReader(const KernelFile& file) : file_(file) {}

  SourceFiles read() {
    name_of_file(file_.source);
    std::string hashes;
    for (std::size_t next = 0; next < result_.paths.size(); ++next) {
      const fs::path path = result_.paths[next];  // a copy, since the list grows
      const std::string text = read_file(path, max_source_bytes).value_or("");
      hashes += hash_text(text);
      result_.headers[path] = rewritten(text, path.parent_path());
    }
    result_.hash = hash_text(hashes);
    return std::move(result_);
  }

 private:
  std::string rewritten(std::string_view text, const fs::path& folder) {
    if (constexpr std::string_view bom = "\xef\xbb\xbf"; text.starts_with(bom))
      text.remove_prefix(bom.size());
    std::string result;
    while (!text.empty()) {
      std::string_view line = take_until(text, '\n');
      if (const std::string_view name = included_name(line); !name.empty()) {
        result += fmt::format("#include \"{}\"", copy_of(name, folder));
        line.remove_prefix(name.data() + name.size() - line.data());
      }
      (result += line) += '\n';
    }
    return result;
  }

  std::string copy_of(std::string_view delimited, const fs::path& folder) {
    const std::string_view name = delimited.substr(1, delimited.size() - 2);
    std::vector<fs::path> folders{file_.source.parent_path(), file_.path.parent_path()};
    folders.insert(folders.end(), file_.include_folders.begin(), file_.include_folders.end());
    if (delimited.starts_with('"')) folders.insert(folders.begin(), folder);
    std::error_code absent;
    for (const fs::path& each : folders) {
      if (is_regular_file(each / name, absent)) return name_of_file(each / name);
    }
    std::string wrapper = fmt::format("shapetune/toolkit/{}", name);
    result_.headers[wrapper] = fmt::format("#include <{}>\n{}\n#include <{}>\n", undefine_header,
                                           toolkit_include(name), define_header);
    return wrapper;
  }

  /// One for each file, however it is reached, so that `#pragma once` holds.
  std::string name_of_file(const fs::path& path) {
    std::error_code error;
    const fs::path whole = canonical(path, error);
    if (error || whole.native().find_first_of("\"\n") != std::string::npos) {
      throw Error(ErrorCode::invalid_argument,
                  fmt::format("{}: cannot compile {}: {}", file_.origin(file_.source_line), path.string(),
                              error ? error.message() : "its path holds a quote or a line end"));
    }
    if (result_.headers.try_emplace(whole).second) result_.paths.push_back(whole);
    return whole;
  }

  const KernelFile& file_;
  SourceFiles result_;
};

}  // namespace

std::optional<SourceFiles> read_source_files(const KernelFile& file) {
  std::error_code absent;
  if (!is_regular_file(file.source, absent)) return std::nullopt;
  return SourceReader(file).read();
}

}  // namespace shapetune::impl::custom
