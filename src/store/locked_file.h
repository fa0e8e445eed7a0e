// A file that is its own lock, so that sharing it leaves no lock file behind.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace shapetune::impl {

/// Excludes other processes and threads, and is dropped if the process dies. Removing or replacing the file
/// ends the exclusion, so it must be the holder's last act. Everything here throws Error (file).
class LockedFile {
 public:
  /// Creates the file and its folders if need be, and waits.
  explicit LockedFile(std::filesystem::path path);
  ~LockedFile();
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::size_t size() const;
  /// Fewer bytes if the file ends first.
  std::string read(std::size_t offset, std::size_t bytes) const;
  /// Replaces all that follows `offset`, and is durable on return. On failure the file ends at `offset`.
  void write_tail(std::size_t offset, std::string_view bytes);
  void remove();

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
};

/// `replace_file`, for the holder of the lock that guards `path`: it also clears away the half-written copies
/// that killed holders left.
void replace_guarded_file(const std::filesystem::path& path, std::string_view content);

/// Where a chain of symbolic links ends, whether or not there is a file yet.
std::filesystem::path link_target(std::filesystem::path path);

/// Throws Error (file) unless this user may change `path` and make files beside it.
void require_writable(const std::filesystem::path& path);

}  // namespace shapetune::impl
