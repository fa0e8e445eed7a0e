// Files that are never seen half written, locks between processes, and the user's folders.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace shapetune::impl {

/// Nothing if there is no such file. Any other failure, or a size past `max_bytes`, throws Error.
std::optional<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes = SIZE_MAX);

enum class Durability { process_crash, power_loss };

/// Writes beside `path` and renames, making folders as needed and following a link. If it throws Error, the
/// old file is whole.
void replace_file(const std::filesystem::path& path, std::string_view content,
                  Durability durability = Durability::power_loss);

/// The file that `replace_file` would write for `path`: `absent/../old.json` is `old.json`.
std::filesystem::path replaced_path(const std::filesystem::path& path, std::error_code& error);

/// An exclusive advisory lock, which the system drops if the process dies. It also excludes other threads.
class FileLock {
 public:
  /// Creates the file if need be, and calls `wait`, which may throw, for as long as another holds it. Throws
  /// Error.
  FileLock(const std::filesystem::path& path, const std::function<void()>& wait);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_;
};

/// Nothing if the variable is unset or empty.
std::optional<std::string> environment(const char* name);

/// `$XDG_DATA_HOME/shapetune`, by default under `~/.local/share`; nothing without a home folder.
std::optional<std::filesystem::path> user_database_folder();
/// `$SHAPETUNE_CACHE`, else `$XDG_CACHE_HOME/shapetune`, by default under `~/.cache`.
std::optional<std::filesystem::path> user_cache_folder();

}  // namespace shapetune::impl
