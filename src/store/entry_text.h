// The parts of database format 1 that a file and its journal share, to and from YAML.
#pragma once

#include <string>

#include "core/operation.h"
#include "store/database.h"
#include "store/yaml_tree.h"

namespace shapetune::impl {

inline constexpr int database_format = 1;
inline constexpr std::size_t max_database_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_database_entries = 200'000;

std::string_view search_name(Search search);
std::string gpu_line(const GpuLimits& gpu);
/// One map on one line, for the journal.
std::string entry_line(const Entry& entry);
/// An item of the file's `entries`, with its indentation and its last line end.
std::string entry_block(const Entry& entry);

/// These throw LineError.
YamlTree database_tree(std::string_view bytes);
/// Checks the `format` of a file or of a journal's header, and reads its `gpu`.
GpuLimits read_header(const YamlNode& root);
/// A `problem` that one of `operations` accepts is put in canonical form. Any other is kept as written.
Entry read_entry(const YamlNode& node, const Registry& operations);

}  // namespace shapetune::impl
