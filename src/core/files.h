// Reading files, replacing them atomically, locking them between processes, and the user's folders.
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

/// `replace_file` for a file that is only written under a FileLock. It refuses a read-only file, and removes
/// the temporary files of writers that were killed.
void replace_guarded_file(const std::filesystem::path& path, std::string_view content);

/// The file that `replace_file` would write for `path`: `absent/../old.json` is `old.json`.
std::filesystem::path replaced_path(const std::filesystem::path& path, std::error_code& error);

/// Where a chain of symbolic links ends, whether or not there is a file yet.
std::filesystem::path link_target(std::filesystem::path path);

/// Throws Error unless this user may change `path` and make files beside it.
void require_writable(const std::filesystem::path& path);

/// Owns a file descriptor, which is negative if the file could not be opened.
class FileDescriptor {
 public:
  FileDescriptor(const std::filesystem::path& path, int flags);
  ~FileDescriptor();
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  operator int() const { return number_; }

  /// `flock`, until the descriptor is closed. False, with `errno` set, if it fails.
  bool lock(int operation) const;

 private:
  int number_;
  mutable bool is_locked_ = false;
};

/// An exclusive `flock` on a file. It excludes other processes and threads, and is released if the process
/// dies. Removing or replacing the file ends the exclusion, so the holder must do that last. Everything here
/// throws Error.
class FileLock {
 public:
  /// Creates the file and its folders if need be. While another holds the lock, it calls `wait`, which may
  /// throw; without one it blocks.
  explicit FileLock(std::filesystem::path path, const std::function<void()>& wait = nullptr);

  const std::filesystem::path& path() const { return path_; }
  std::size_t size() const;
  /// Fewer bytes if the file ends first. The holder must not use `read_file` instead: on SMB, a locked file
  /// can be read only through the descriptor that locked it.
  std::string read(std::size_t offset, std::size_t bytes) const;
  /// Replaces all that follows `offset`, and is durable on return. On failure the file ends at `offset`.
  void write_tail(std::size_t offset, std::string_view bytes);
  void remove();

 private:
  std::filesystem::path path_;
  std::optional<FileDescriptor> file_;
};

/// Nothing if the variable is unset or empty.
std::optional<std::string> environment(const char* name);

/// `$XDG_DATA_HOME/shapetune`, by default under `~/.local/share`; nothing without a home folder.
std::optional<std::filesystem::path> user_database_folder();
/// `$SHAPETUNE_CACHE`, else `$XDG_CACHE_HOME/shapetune`, by default under `~/.cache`.
std::optional<std::filesystem::path> user_cache_folder();

}  // namespace shapetune::impl
