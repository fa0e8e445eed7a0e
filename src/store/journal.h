// The journal beside a database: a header, then one checksummed entry a line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "core/operation.h"
#include "store/database.h"

namespace shapetune::impl {

struct Journal {
  GpuLimits gpu;
  std::vector<Entry> entries;  // in the order that they were stored
};

/// Nothing if not even the header was written whole. What follows the last valid record is a torn write, and
/// is ignored. Throws Error (file) for damage before it, or a newer format.
std::optional<Journal> parse_journal(std::string_view bytes, const std::string& file_name,
                                     const Registry& operations = {});

/// Each entry is added by `apply_later`.
Database applied(Journal journal, Database earlier = {});

/// Reads only the header.
std::optional<GpuLimits> journal_gpu(const FileLock& journal);

/// Throws Error (invalid_argument) for an entry that would not read back.
std::string journal_record(const Entry& entry);

/// Cuts off a torn write first, and gives an empty journal its header. Reads only the journal's end.
void append_record(FileLock& journal, const GpuLimits& gpu, const std::string& record);

}  // namespace shapetune::impl
