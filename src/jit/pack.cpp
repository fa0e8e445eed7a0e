// The format: `shapetune-pack VERSION`, a line `SIZE HASH NAME` for each part, an empty line, the hash of
// all that, then the parts' bytes in order.
#include "jit/pack.h"

#include <cuda_runtime_api.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <charconv>

#include "core/hash.h"
#include "core/take_until.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

constexpr std::string_view magic = "shapetune-pack ";

std::string version() { return fmt::format("{}+cuda{}", SHAPETUNE_VERSION, CUDART_VERSION); }

[[noreturn]] void refuse(const std::string& name, std::string_view reason) {
  throw Error(ErrorCode::file, fmt::format("the pack {} {}", name, reason));
}

}  // namespace

std::string Pack::build(const std::map<std::string, std::string>& parts) {
  std::string bytes = std::string(magic) + version() + '\n';
  for (const auto& [name, part] : parts)
    bytes += fmt::format("{} {} {}\n", part.size(), hash_text(part), name);
  bytes += '\n';
  bytes += hash_text(bytes) + '\n';
  for (const auto& part : parts) bytes += part.second;
  return bytes;
}

Pack::Pack(std::string_view bytes, std::string name) : name_(std::move(name)) {
  if (bytes.empty()) refuse(name_, "is empty");
  if (!bytes.starts_with(magic)) refuse(name_, "is damaged at its start, or is not a shapetune pack");
  const std::size_t table_end = bytes.find("\n\n");
  if (table_end == std::string_view::npos) refuse(name_, "is damaged: it ends within its table");
  std::string_view table = bytes.substr(0, table_end + 2), body = bytes.substr(table.size());
  if (take_until(body, '\n') != hash_text(table)) refuse(name_, "is damaged: its table fails its checksum");
  const std::string_view made_by = take_until(table, '\n').substr(magic.size());
  if (made_by != version()) {
    refuse(name_, fmt::format("was made by version {}, and this is {}; run `autotune pack` again", made_by,
                              version()));
  }

  for (std::string_view line; !(line = take_until(table, '\n')).empty();) {
    const std::string_view digits = take_until(line, ' '), hash = take_until(line, ' ');
    std::size_t size = SIZE_MAX;
    std::from_chars(digits.data(), digits.data() + digits.size(), size);
    if (size > body.size()) refuse(name_, "is damaged: it is cut short");
    parts_[line] = {body.substr(0, size), hash};
    body.remove_prefix(size);
  }
}

Pack Pack::open(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat status {};
  void* data = MAP_FAILED;
  if (descriptor >= 0 && fstat(descriptor, &status) == 0) {
    data =
        status.st_size == 0 ? nullptr : mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  }
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  if (data == MAP_FAILED) refuse(path, "cannot be read: " + std::generic_category().message(cause));
  if (data == nullptr) refuse(path, "is empty");

  const auto size = static_cast<std::size_t>(status.st_size);
  std::shared_ptr<const void> mapping(data, [size](void* mapped) { munmap(mapped, size); });
  Pack pack({static_cast<const char*>(data), size}, path);
  pack.mapping_ = std::move(mapping);
  return pack;
}

bool Pack::is_pack(const std::filesystem::path& path) {
  std::error_code ignored;
  if (path.native().ends_with(".pack")) return !std::filesystem::is_directory(path, ignored);
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  std::array<char, magic.size()> start{};
  const bool whole = pread(descriptor, start.data(), start.size(), 0) == static_cast<ssize_t>(start.size());
  close(descriptor);
  return whole && std::string_view(start.data(), start.size()) == magic;
}

std::vector<std::string> Pack::names_starting(std::string_view prefix) const {
  std::vector<std::string> names;
  for (auto part = parts_.lower_bound(prefix); part != parts_.end() && part->first.starts_with(prefix);
       ++part) {
    names.emplace_back(part->first);
  }
  return names;
}

std::optional<std::string_view> Pack::find(std::string_view part) const {
  const auto found = parts_.find(part);
  if (found == parts_.end()) return std::nullopt;
  if (hash_text(found->second.bytes) != found->second.hash) {
    refuse(name_, fmt::format("is damaged: {} fails its checksum", part));
  }
  return found->second.bytes;
}

}  // namespace shapetune::impl
