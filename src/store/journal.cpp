// Reads and appends journal records. A checksum on each line tells a torn write from a complete one.
#include "store/journal.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/hash.h"
#include "core/take_until.h"
#include "store/entry_text.h"

namespace shapetune::impl {
namespace {

constexpr std::size_t checksum_digits = 16;
constexpr std::size_t read_ahead = 4096;

std::string with_checksum(std::string_view yaml) { return fmt::format("{:016x} {}\n", hash64(yaml), yaml); }

/// The YAML of a line, given without its end; nothing if its checksum is wrong.
std::optional<std::string_view> verified(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);  // a checkout on Windows
  if (line.size() <= checksum_digits) return std::nullopt;
  const std::string_view yaml = line.substr(checksum_digits + 1);
  return line.starts_with(fmt::format("{:016x} ", hash64(yaml))) ? std::optional(yaml) : std::nullopt;
}

/// Where the last valid record ends; 0 if there is none.
std::size_t valid_size(const FileLock& journal) {
  const std::size_t size = journal.size();
  for (std::size_t window = read_ahead;; window *= 4) {
    const std::size_t offset = size - std::min(size, window);
    const std::string bytes = journal.read(offset, size - offset);
    for (std::size_t end = bytes.rfind('\n'); end != std::string_view::npos;) {
      const std::size_t before = end == 0 ? std::string_view::npos : bytes.rfind('\n', end - 1);
      const std::size_t start = before == std::string_view::npos ? 0 : before + 1;
      if (verified(std::string_view(bytes).substr(start, end - start))) return offset + end + 1;
      end = before;
    }
    if (offset == 0) return 0;
  }
}

}  // namespace

std::optional<Journal> parse_journal(std::string_view bytes, const std::string& file_name,
                                     const Registry& operations) {
  return naming_file(file_name, ErrorCode::file, [&] {
    std::optional<Journal> journal;
    int first_damaged = 0;
    for (int number = 1; bytes.find('\n') != std::string_view::npos; ++number) {
      const auto yaml = verified(take_until(bytes, '\n'));
      if (!yaml && number == 1) {
        throw LineError(
            1, "the journal is damaged or in a newer format; delete it to use the database without it");
      }
      if (!yaml && first_damaged == 0) first_damaged = number;
      if (!yaml) continue;
      if (first_damaged != 0)
        throw LineError(first_damaged, "the record is damaged; delete this line to keep the others");
      try {
        const YamlTree tree = database_tree(*yaml);
        if (number == 1) {
          journal = Journal{.gpu = read_header(tree.root())};
        } else {
          journal->entries.push_back(read_entry(tree.root(), operations));
        }
      } catch (const LineError& error) {
        throw LineError(number, error.what());
      }
    }
    return journal;
  });
}

Database applied(Journal journal, Database earlier) {
  earlier.gpu = std::move(journal.gpu);
  for (Entry& entry : journal.entries) apply_later(earlier, std::move(entry));
  return earlier;
}

std::optional<GpuLimits> journal_gpu(const FileLock& journal) {
  for (std::size_t window = read_ahead;; window *= 4) {
    const std::string bytes = journal.read(0, window);
    if (const std::size_t end = bytes.find('\n'); end != std::string_view::npos) {
      return parse_journal(std::string_view(bytes).substr(0, end + 1), journal.path().string())->gpu;
    }
    if (bytes.size() < window) return std::nullopt;
  }
}

std::string journal_record(const Entry& entry) {
  const std::string yaml = entry_line(entry);
  try {
    read_entry(database_tree(yaml).root(), {});
  } catch (const LineError& error) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("cannot store the entry for {}: {}", to_text(entry.problem), error.what()));
  }
  return with_checksum(yaml);
}

void append_record(FileLock& journal, const GpuLimits& gpu, const std::string& record) {
  const std::size_t end = valid_size(journal);
  if (end + record.size() > max_database_bytes) {
    throw Error(ErrorCode::file, fmt::format("{}: the journal is at its limit of {} MiB",
                                             journal.path().string(), max_database_bytes >> 20));
  }
  const std::string header =
      end > 0 ? "" : with_checksum(fmt::format("{{format: {}, gpu: {}}}", database_format, gpu_line(gpu)));
  journal.write_tail(end, header + record);
}

}  // namespace shapetune::impl
