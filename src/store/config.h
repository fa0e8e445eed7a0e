// Reads a config: the shapes that a user wants tuned.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/operation.h"
#include "core/timing.h"

namespace shapetune::impl {

inline constexpr std::size_t max_config_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_config_shapes = 100'000;

struct Shape {
  std::string name;    // the row's, made unique where it expands; made up from the Problem if it has none
  std::string origin;  // `shapes.yaml:7`
  Problem problem;
  CacheState cache = CacheState::cold;  // the key `cache`
  std::int64_t calls = 1;               // the key `calls`: how often a recorded program ran it
};

/// In file order. Throws Error (invalid_argument) with the file, the line and the cause.
std::vector<Shape> read_config(const std::filesystem::path& path, const Registry& operations);
std::vector<Shape> parse_config(std::string_view bytes, const std::string& file_name,
                                const Registry& operations);

/// `gemm[m=4,n=4,k=4]`: the name of a row that has none. That of a user's kernel starts with its name.
std::string default_name(const Problem& problem);

}  // namespace shapetune::impl
