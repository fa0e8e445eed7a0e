// Locks a file by flock, and makes sure that it is still the one at its path.
#include "store/locked_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "core/files.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;

Error failure(std::string_view action, const fs::path& path, int code) {
  return {ErrorCode::file,
          fmt::format("cannot {} {}: {}", action, path.string(), std::generic_category().message(code))};
}

fs::path folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

// The last holder may have removed or replaced the file. Opening asks an NFS server, where stat asks a cache.
bool is_still_at(const fs::path& path, int descriptor) {
  const int again = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (again < 0) {
    if (errno == ENOENT || errno == ESTALE) return false;
    throw failure("open", path, errno);
  }
  struct stat held {};
  struct stat named {};
  const bool is_same = fstat(descriptor, &held) == 0 && fstat(again, &named) == 0 &&
                       held.st_dev == named.st_dev && held.st_ino == named.st_ino;
  close(again);
  return is_same;
}

bool lock(const fs::path& path, int descriptor) {
  struct stat status {};
  if (fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode)) {
    throw Error(ErrorCode::file, fmt::format("cannot write {}: it is not a regular file", path.string()));
  }
  if (TEMP_FAILURE_RETRY(flock(descriptor, LOCK_EX)) == 0) return is_still_at(path, descriptor);
  if (errno == ESTALE) return false;
  throw failure("lock", path, errno);
}

// A child forked meanwhile shares the descriptor, so closing alone would not unlock.
void release(int descriptor) {
  flock(descriptor, LOCK_UN);
  close(descriptor);
}

// Some file systems cannot do this, and they do not need it.
void sync_folder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

LockedFile::LockedFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(folder_of(path_), error);
  if (error) throw failure("make the folder", folder_of(path_), error.value());
  while (true) {
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY, 0666);
    if (descriptor_ < 0) throw failure("write", path_, errno);
    try {
      if (lock(path_, descriptor_)) return;
    } catch (...) {
      release(descriptor_);
      throw;
    }
    release(descriptor_);
  }
}

LockedFile::~LockedFile() { release(descriptor_); }

std::size_t LockedFile::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) throw failure("read", path_, errno);
  return status.st_size;
}

std::string LockedFile::read(std::size_t offset, std::size_t bytes) const {
  std::string text(bytes, '\0');
  std::size_t done = 0;
  while (done < bytes) {
    const auto at = static_cast<off_t>(offset + done);
    const ssize_t count = TEMP_FAILURE_RETRY(pread(descriptor_, text.data() + done, bytes - done, at));
    if (count < 0) throw failure("read", path_, errno);
    if (count == 0) break;
    done += count;
  }
  text.resize(done);
  return text;
}

void LockedFile::write_tail(std::size_t offset, std::string_view bytes) {
  const auto cut = [&] { return ftruncate(descriptor_, static_cast<off_t>(offset)) == 0; };
  bool is_whole = size() == offset || cut();
  for (std::size_t done = 0; is_whole && done < bytes.size();) {
    const auto at = static_cast<off_t>(offset + done);
    const ssize_t count =
        TEMP_FAILURE_RETRY(pwrite(descriptor_, bytes.data() + done, bytes.size() - done, at));
    is_whole = count > 0;
    done += count;
  }
  if (!is_whole || fdatasync(descriptor_) != 0) {
    const int code = errno;
    cut();
    throw failure("write", path_, code);
  }
  if (offset == 0) sync_folder(folder_of(path_));
}

void LockedFile::remove() {
  if (unlink(path_.c_str()) != 0) throw failure("remove", path_, errno);
}

void replace_guarded_file(const fs::path& path, std::string_view content) {
  const fs::path target = link_target(path);
  require_writable(target);  // a rename alone would get past a read-only file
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
    if (faccessat(AT_FDCWD, part.c_str(), W_OK, AT_EACCESS) != 0 && errno != ENOENT) {
      throw failure("write", part, errno);
    }
  }
}

}  // namespace shapetune::impl
