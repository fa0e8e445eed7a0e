// The parts of database format 1, which a file and its journal share, to and from YAML.
#pragma once

#include <string>

#include "store/database.h"
#include "store/yaml_tree.h"

namespace shapetune::impl {

inline constexpr int database_format = 1;
inline constexpr std::size_t max_database_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_database_entries = 200'000;
inline constexpr YamlRules database_rules{.max_list_items = max_database_entries,
                                          .max_nodes = SIZE_MAX,
                                          .allows_aliases = false,
                                          .lowers_keys = false};

std::string_view search_name(Search search);
std::string gpu_line(const GpuLimits& gpu);
/// One map on one line, for the journal.
std::string entry_line(const Entry& entry);
/// An item of the file's `entries`, with its indentation and its last line end.
std::string entry_block(const Entry& entry);

/// These throw LineError.
void require_known_format(const YamlNode& format);
GpuLimits read_gpu(const YamlNode& node);
Entry read_entry(const YamlNode& node);

}  // namespace shapetune::impl
