// Reading, replacing and locking files with the system's own calls, so that every error has its reason.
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

#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view action, const fs::path& path, int error = errno) {
  throw Error(ErrorCode::file,
              fmt::format("cannot {} {}: {}", action, path.string(), std::generic_category().message(error)));
}

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  operator int() const { return number_; }

 private:
  int number_;
};

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = write(descriptor, content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(written);
  }
  return true;
}

std::optional<fs::path> user_folder(const char* variable, const char* under_home) {
  if (const auto base = environment(variable)) return fs::path(*base) / "shapetune";
  if (const auto home = environment("HOME")) return fs::path(*home) / under_home / "shapetune";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(path, O_RDONLY);
  if (file < 0 && errno == ENOENT) return std::nullopt;
  if (file < 0) fail("read", path);
  // A regular file takes one read and one allocation. A pipe has no size, and a file may grow.
  struct stat status {};
  const std::size_t expected = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  constexpr std::size_t least_room = 4096;
  std::string content;
  for (std::size_t size = 0;;) {
    if (std::max(size, expected) > max_bytes) {
      throw Error(ErrorCode::file,
                  fmt::format("{} is larger than the limit of {} bytes", path.string(), max_bytes));
    }
    if (size == content.size()) content.resize(std::max(expected, 2 * size) + least_room);
    const ssize_t count = read(file, content.data() + size, content.size() - size);
    if (count < 0 && errno != EINTR) fail("read", path);
    if (count > 0) size += count;
    if (count == 0) {
      content.resize(size);
      return content;
    }
  }
}

fs::path replaced_path(const fs::path& path, std::error_code& error) {
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

void replace_file(const fs::path& path, std::string_view content, Durability durability) {
  std::error_code error;
  fs::path target = replaced_path(path, error);
  if (error) fail("write", path, error.value());
  const fs::path folder = target.parent_path();
  fs::create_directories(folder, error);
  if (error) fail("create the folder", folder, error.value());

  struct stat old {};
  const bool replaces = stat(target.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) {
    // A terminal, a pipe or /dev/null is written to, never replaced.
    const Descriptor stream(path, O_WRONLY);
    if (stream < 0 || !write_all(stream, content)) fail("write", path);
    return;
  }

  // Random, since a process id may be in use on another machine that shares the folder.
  const fs::path temporary =
      folder / fmt::format(".{}.{:08x}.tmp", target.filename().string(), std::random_device()());
  const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
  if (file < 0) fail("write", path);
  if (replaces) fchmod(file, old.st_mode & 0777);
  const bool lasting = durability == Durability::power_loss;
  if (!write_all(file, content) || (lasting && fsync(file) != 0) ||
      rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    fail("write", path, cause);
  }
  if (lasting) fsync(Descriptor(folder, O_RDONLY | O_DIRECTORY));
}

FileLock::FileLock(const fs::path& path, const std::function<void()>& wait)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) {
    // Another user's lock file can still be locked.
    const int cause = errno;
    descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail("create the lock", path, cause);
  }
  try {
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK && errno != EINTR) fail("lock", path);
      wait();
    }
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

FileLock::~FileLock() {
  flock(descriptor_, LOCK_UN);  // a forked child may still hold the descriptor
  close(descriptor_);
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
