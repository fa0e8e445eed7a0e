// The format: `shapetune-pack VERSION`, a line `SIZE HASH NAME` for each part, an empty line, the hash of
// all that, then the parts' bytes in order. A part whose name ends in `.zst` is one Zstandard frame.
#include "jit/pack.h"

#include <cuda_runtime_api.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include <array>
#include <charconv>

#include "core/hash.h"
#include "core/take_until.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

constexpr std::string_view magic = "shapetune-pack ";
constexpr const char* compressed_suffix = ".zst";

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

std::pair<std::string, std::string> Pack::cubin_part(const std::string& key, std::string_view cubin) {
  constexpr int level = 9;
  std::string frame(ZSTD_compressBound(cubin.size()), '\0');
  const std::size_t size = ZSTD_compress(frame.data(), frame.size(), cubin.data(), cubin.size(), level);
  if (ZSTD_isError(size) != 0) throw Error(ErrorCode::out_of_memory, ZSTD_getErrorName(size));
  frame.resize(size);
  return {key + compressed_suffix, frame};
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

std::optional<std::string> Pack::find_cubin(const std::string& key) const {
  constexpr std::size_t largest = std::size_t{1} << 30;  // below the codes for a frame that states no size
  const std::optional<std::string_view> frame = find(key + compressed_suffix);
  if (!frame) return std::optional<std::string>(find(key));
  const std::size_t size = ZSTD_getFrameContentSize(frame->data(), frame->size());
  std::string cubin(size <= largest ? size : 0, '\0');
  if (size > largest || ZSTD_decompress(cubin.data(), size, frame->data(), frame->size()) != size)
    refuse(name_, fmt::format("is damaged: {} does not decompress", key));
  return cubin;
}

}  // namespace shapetune::impl
