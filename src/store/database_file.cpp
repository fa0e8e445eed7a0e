// Finds, loads and updates database files. Writers take turns on the journal's lock; readers take none.
#include "store/database_file.h"

#include <fmt/core.h>

#include <fstream>
#include <set>

#include "core/files.h"
#include "store/entry_text.h"
#include "store/journal.h"
#include "store/merge.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_ending = ".journal";

bool has_yaml_ending(const fs::path& path) {
  const std::string ending = lower_case(path.extension().string());
  return ending == ".yaml" || ending == ".yml";
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return true;
  return !has_yaml_ending(path) && !is_there(path) && !is_there(journal_of(path));
}

std::string file_stem(const std::string& gpu_name) {
  std::string stem;
  for (const char c : lower_case(gpu_name)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      stem += c;
    } else if (!stem.empty() && stem.back() != '_') {
      stem += '_';
    }
  }
  if (stem.ends_with('_')) stem.pop_back();
  return stem.empty() ? "gpu" : stem;
}

void require_model(const fs::path& file, const GpuLimits& found, const GpuLimits& wanted) {
  if (found.name == wanted.name) return;
  throw Error(
      ErrorCode::file,
      fmt::format("{}: it holds results for {}, not {}; name a folder, which keeps a file for each model",
                  file.string(), quote(found.name), quote(wanted.name)));
}

// Goes by the size first, since reading up to the limit would itself take that much memory.
std::optional<std::string> read_within_limit(const fs::path& file) {
  std::error_code error;
  if (const std::uintmax_t size = fs::file_size(file, error); !error && size > max_database_bytes) {
    throw Error(ErrorCode::file, fmt::format("{}: the file is past the limit of {} MiB for a database",
                                             file.string(), max_database_bytes >> 20));
  }
  return read_file(file, max_database_bytes);
}

// An empty file, as mktemp makes one, holds nothing that could be lost.
std::optional<Database> load_file(const fs::path& file) {
  const auto bytes = read_within_limit(file);
  if (!bytes || bytes->empty()) return std::nullopt;
  return parse_database(*bytes, file.string());
}

/// Parses only what comes before the entries, if the file is laid out as `to_yaml` does it.
std::optional<GpuLimits> file_gpu(const fs::path& file) {
  std::string head(4096, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), static_cast<std::streamsize>(head.size()));
  const std::size_t end = head.find("\nentries:");
  if (end != std::string::npos && head.find("\nformat:") < end && head.find("\ngpu:") < end) {
    return parse_database(head.substr(0, end) + "\nentries: []", file.string()).gpu;
  }
  const auto database = load_file(file);
  return database ? std::optional(database->gpu) : std::nullopt;
}

// A read that overlaps the mending of a torn write can look damaged. True damage reads the same twice.
std::optional<Journal> load_journal(const fs::path& journal) {
  auto bytes = read_within_limit(journal);
  while (bytes) {
    try {
      return parse_journal(*bytes, journal.string());
    } catch (const Error&) {
      auto again = read_within_limit(journal);
      if (again && again->starts_with(*bytes)) throw;
      bytes = std::move(again);
    }
  }
  return std::nullopt;
}

/// Holds the writers' lock, and leaves no empty journal behind.
class Turn {
 public:
  explicit Turn(const fs::path& file) : journal_(journal_of(file)) {}
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    try {
      if (!is_over_ && journal_.size() == 0) journal_.remove();
    } catch (const Error&) {  // an empty journal does no harm
    }
  }

  LockedFile& journal() { return journal_; }

  /// A crash between these two steps leaves a journal that changes nothing when it is applied again.
  void publish(const fs::path& file, const Database& database) {
    const std::string text = to_yaml(database);
    if (text.size() > max_database_bytes || database.entries.size() > max_database_entries) {
      throw Error(ErrorCode::file,
                  fmt::format("{}: the database would go past its limit of {} entries or {} MiB",
                              file.string(), max_database_entries, max_database_bytes >> 20));
    }
    replace_guarded_file(file, text);
    is_over_ = true;
    journal_.remove();
  }

 private:
  LockedFile journal_;
  bool is_over_ = false;
};

}  // namespace

fs::path database_file(const fs::path& path, const std::string& gpu_name) {
  return is_folder(path) ? path / (file_stem(gpu_name) + ".yaml") : path;
}

std::vector<fs::path> database_files(const fs::path& path) {
  if (!is_folder(path))
    return is_there(path) || is_there(journal_of(path)) ? std::vector{path} : std::vector<fs::path>();
  std::set<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator item(path, error), end; !error && item != end; item.increment(error)) {
    fs::path file = item->path();
    if (file.extension() == journal_ending) file.replace_extension();
    std::error_code ignored;
    const bool is_hidden = file.filename().string().starts_with('.');
    if (has_yaml_ending(file) && !is_hidden && !item->is_directory(ignored)) files.insert(file);
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    throw Error(ErrorCode::file, fmt::format("cannot list {}: {}", path.string(), error.message()));
  }
  return {files.begin(), files.end()};
}

// Beside the file itself, so that every link to it leads to one lock.
fs::path journal_of(const fs::path& file) { return link_target(file) += journal_ending; }

std::optional<Database> load_database(const fs::path& file) {
  // The journal first: a fold removes it only after the file has all its entries.
  std::optional<Journal> recent = load_journal(journal_of(file));
  std::optional<Database> folded = load_file(file);
  if (!recent) return folded;
  if (folded) require_model(journal_of(file), recent->gpu, folded->gpu);
  return applied(std::move(*recent), std::move(folded).value_or(Database{}));
}

DatabaseWriter::DatabaseWriter(fs::path file, GpuLimits gpu) : file_(std::move(file)), gpu_(std::move(gpu)) {
  if (const auto database = load_database(file_)) require_model(file_, database->gpu, gpu_);
  require_writable(link_target(file_));
  const Turn trial(file_);
}

void DatabaseWriter::store(const Entry& entry) {
  const std::string record = journal_record(entry);
  Turn turn(file_);
  // Another model or version may have claimed the file since. Whoever began this journal has checked it.
  std::optional<GpuLimits> owner = journal_gpu(turn.journal());
  if (!owner) owner = file_gpu(file_);
  if (owner) require_model(file_, *owner, gpu_);
  append_record(turn.journal(), gpu_, record);
}

void DatabaseWriter::fold() {
  if (!is_there(journal_of(file_))) return;
  Turn turn(file_);
  if (!journal_gpu(turn.journal())) return turn.journal().write_tail(0, "");
  const Database database = load_database(file_).value();
  require_model(file_, database.gpu, gpu_);
  turn.publish(file_, database);
}

void DatabaseWriter::merge_in(Database other) {
  require_model(file_, gpu_, other.gpu);
  fold();  // so that a crash cannot leave a journal that would undo the merge
  Turn turn(file_);
  std::vector<Database> parts;
  parts.push_back(std::move(other));
  if (auto database = load_database(file_)) {
    require_model(file_, database->gpu, gpu_);
    parts.push_back(std::move(*database));
  }
  turn.publish(file_, merge(std::move(parts)).front());
}

}  // namespace shapetune::impl
