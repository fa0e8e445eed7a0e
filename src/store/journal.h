// The journal beside a database: a heading, then one checksummed entry a line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/database.h"
#include "store/locked_file.h"

namespace shapetune::impl {

struct Journal {
  GpuLimits gpu;
  std::vector<Entry> entries;  // in the order that they were stored
};

/// Nothing if not even the heading was written whole. What follows the last sound record is a torn write, and
/// is ignored. Throws Error (file) for damage before it, or a newer format.
std::optional<Journal> parse_journal(std::string_view bytes, const std::string& file_name);

/// Each entry is added by `apply_later` (store/merge.h).
Database applied(Journal journal, Database earlier = {});

/// Reads only the heading.
std::optional<GpuLimits> journal_gpu(const LockedFile& journal);

/// Throws Error (invalid_argument) for an entry that would not read back.
std::string journal_record(const Entry& entry);

/// Cuts off a torn write first, and gives an empty journal its heading. Reads only the journal's end.
void append_record(LockedFile& journal, const GpuLimits& gpu, const std::string& record);

}  // namespace shapetune::impl
