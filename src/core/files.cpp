// Reads, replaces and locks files with POSIX calls, so that every error can name its cause.
#include "core/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <random>
#include <utility>

#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view action, const fs::path& path, int error = errno) {
  throw Error(ErrorCode::file,
              fmt::format("cannot {} {}: {}", action, path.string(), std::generic_category().message(error)));
}

fs::path folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

void create_folder_of(const fs::path& path) {
  std::error_code error;
  fs::create_directories(folder_of(path), error);
  if (error) fail("create the folder", folder_of(path), error.value());
}

// Failure is ignored, since some file systems cannot sync a folder.
void sync_folder_of(const fs::path& path) { fsync(FileDescriptor(folder_of(path), O_RDONLY | O_DIRECTORY)); }

struct stat status_of(int file, const fs::path& path) {
  struct stat status {};
  if (fstat(file, &status) != 0) fail("read", path);
  return status;
}

/// Reads from the current offset to the end of the file, or until it has `most` bytes or more. With the right
/// `expected` size it allocates once.
std::string read_from(const FileDescriptor& file, const fs::path& path, std::size_t expected,
                      std::size_t most) try {
  constexpr std::size_t least_room = 4096;
  std::string content;
  std::size_t size = 0;
  bool has_waited = false;
  for (ssize_t count = -1; count != 0 && size < most;) {
    if (size == content.size()) content.resize(std::max(expected, 2 * size) + least_room);
    count = TEMP_FAILURE_RETRY(read(file, content.data() + size, content.size() - size));
    if (count >= 0) {
      size += count;
    } else if (errno == EACCES && !std::exchange(has_waited, true)) {
      file.lock(LOCK_SH);  // SMB refuses reads while a writer holds its lock
    } else {
      fail("read", path);
    }
  }
  content.resize(std::min(size, most));
  return content;
} catch (const std::bad_alloc&) {
  fail("read", path, ENOMEM);
}

bool write_all(int file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(write(file, content.data(), content.size()));
    if (written < 0) return false;
    content.remove_prefix(written);
  }
  return true;
}

/// False if the previous holder removed or replaced the file, so that the lock excludes nobody.
bool acquire(const FileDescriptor& file, const fs::path& path, const std::function<void()>& wait) {
  const struct stat locked = status_of(file, path);
  if (!S_ISREG(locked.st_mode)) {
    throw Error(ErrorCode::file, fmt::format("cannot write {}: it is not a regular file", path.string()));
  }
  while (!file.lock(wait ? LOCK_EX | LOCK_NB : LOCK_EX)) {
    if (errno == ESTALE) return false;
    if (errno != EWOULDBLOCK || !wait) fail("lock", path);
    wait();
  }
  // On NFS, `stat` may answer from a cache, but `open` asks the server.
  const FileDescriptor current(path, O_RDONLY);
  if (current < 0 && errno != ENOENT && errno != ESTALE) fail("open", path);
  struct stat named {};
  return fstat(current, &named) == 0 && named.st_dev == locked.st_dev && named.st_ino == locked.st_ino;
}

std::optional<fs::path> user_folder(const char* variable, const char* under_home) {
  // The XDG specification has a relative value ignored.
  if (const fs::path base = environment(variable).value_or(""); base.is_absolute()) return base / "shapetune";
  if (const auto home = environment("HOME")) return fs::path(*home) / under_home / "shapetune";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
  const FileDescriptor file(path, O_RDONLY);
  if (file < 0 && errno == ENOENT) return std::nullopt;
  if (file < 0) fail("read", path);
  const struct stat status = status_of(file, path);
  if (const std::size_t size = S_ISREG(status.st_mode) ? status.st_size : 0; size <= max_bytes) {
    // One byte more shows that a pipe, or a file that grew meanwhile, is past the limit.
    std::string content = read_from(file, path, size, std::max(max_bytes, max_bytes + 1));
    if (content.size() <= max_bytes) return content;
  }
  const bool in_mib = max_bytes % (1 << 20) == 0;
  throw Error(ErrorCode::file, fmt::format("{} is larger than the limit of {} {}", path.string(),
                                           in_mib ? max_bytes >> 20 : max_bytes, in_mib ? "MiB" : "bytes"));
}

void replace_file(const fs::path& path, std::string_view content, Durability durability) {
  std::error_code error;
  const fs::path target = replaced_path(path, error);
  if (error) fail("write", path, error.value());
  create_folder_of(target);

  struct stat old {};
  const bool replaces = stat(target.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) {
    // A terminal, a pipe or /dev/null is written to, never replaced.
    const FileDescriptor stream(path, O_WRONLY);
    if (stream < 0 || !write_all(stream, content)) fail("write", path);
    return;
  }

  // Random, since a process id may be in use on another machine that shares the folder.
  const fs::path temporary =
      folder_of(target) / fmt::format(".{}.{:08x}.tmp", target.filename().string(), std::random_device()());
  const FileDescriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
  if (file < 0) fail("write", path);
  if (replaces) fchmod(file, old.st_mode & 0777);
  const bool syncs = durability == Durability::power_loss;
  if (!write_all(file, content) || (syncs && fsync(file) != 0) ||
      rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    fail("write", path, cause);
  }
  if (syncs) sync_folder_of(target);
}

void replace_guarded_file(const fs::path& path, std::string_view content) {
  const fs::path target = link_target(path);
  require_writable(target);  // a rename would succeed over a read-only file
  const std::string prefix = '.' + target.filename().string() + '.';
  constexpr std::string_view suffix = "01234567.tmp";
  std::error_code error;
  for (fs::directory_iterator item(folder_of(target), error), end; !error && item != end;
       item.increment(error)) {
    const std::string name = item->path().filename();
    if (name.size() == prefix.size() + suffix.size() && name.starts_with(prefix) && name.ends_with(".tmp")) {
      unlink(item->path().c_str());
    }
  }
  replace_file(target, content);
}

fs::path replaced_path(const fs::path& path, std::error_code& error) {
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

fs::path link_target(fs::path path) {
  constexpr int most_links = 40;  // the system reports a longer chain as a loop when it is opened
  std::error_code not_a_link;
  for (int links = 0; links < most_links; ++links) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

void require_writable(const fs::path& path) {
  for (const fs::path& part : {folder_of(path), path}) {
    if (faccessat(AT_FDCWD, part.c_str(), W_OK, AT_EACCESS) != 0 && errno != ENOENT) fail("write", part);
  }
}

FileDescriptor::FileDescriptor(const fs::path& path, int flags)
    : number_(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666)) {}

FileDescriptor::~FileDescriptor() {
  if (is_locked_) flock(number_, LOCK_UN);  // a forked child may share the descriptor, and keep it open
  if (number_ >= 0) close(number_);
}

bool FileDescriptor::lock(int operation) const {
  return is_locked_ = TEMP_FAILURE_RETRY(flock(number_, operation)) == 0;
}

FileLock::FileLock(fs::path path, const std::function<void()>& wait) : path_(std::move(path)) {
  create_folder_of(path_);
  do {
    if (file_.emplace(path_, O_RDWR | O_CREAT) >= 0) continue;
    const int cause = errno;
    if (file_.emplace(path_, O_RDONLY) < 0) fail("write", path_, cause);  // another user's can be locked too
  } while (!acquire(*file_, path_, wait));
}

std::size_t FileLock::size() const { return status_of(*file_, path_).st_size; }

std::string FileLock::read(std::size_t offset, std::size_t bytes) const {
  if (lseek(*file_, static_cast<off_t>(offset), SEEK_SET) < 0) fail("read", path_);
  return read_from(*file_, path_, std::min(bytes, size()), bytes);
}

void FileLock::write_tail(std::size_t offset, std::string_view bytes) {
  const auto start = static_cast<off_t>(offset);
  const auto truncate = [&] { return ftruncate(*file_, start) == 0; };
  if ((size() != offset && !truncate()) || lseek(*file_, start, SEEK_SET) < 0 || !write_all(*file_, bytes) ||
      fdatasync(*file_) != 0) {
    const int cause = errno;
    truncate();
    fail("write", path_, cause);
  }
  if (offset == 0) sync_folder_of(path_);
}

void FileLock::remove() {
  if (unlink(path_.c_str()) != 0) fail("remove", path_);
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::optional<fs::path> user_database_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::optional<fs::path> user_cache_folder() {
  if (const auto folder = environment("SHAPETUNE_CACHE")) return *folder;
  return user_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace shapetune::impl
