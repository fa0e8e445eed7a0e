// Opens packs and databases, parsing YAML only when it has changed.
#include "dispatch/catalog.h"
#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>
#include <sys/stat.h>
#include <algorithm>
#include <span>
#include "core/hash.h"
#include "jit/sources.h"
#include "store/database_file.h"

namespace shapetune::impl {
namespace {

int find_own_note(dl_phdr_info* object, std::size_t, void* id) {
  const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
  const auto here = reinterpret_cast<std::uintptr_t>(&find_own_note) - object->dlpi_addr;
  const auto holds_this_code = [&](const auto& segment) {
    return segment.p_type == PT_LOAD && here - segment.p_vaddr < segment.p_memsz;
  };
  if (std::none_of(segments.begin(), segments.end(), holds_this_code)) return 0;

  const auto padded = [](std::size_t bytes) { return (bytes + 3) / 4 * 4; };
  for (const auto& segment : segments) {
    if (segment.p_type != PT_NOTE) continue;
    const auto* at = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
    for (const char* end = at + segment.p_memsz; at + sizeof(ElfW(Nhdr)) <= end;) {
      const auto& note = *reinterpret_cast<const ElfW(Nhdr)*>(at);
      const char *owner = at + sizeof note, *content = owner + padded(note.n_namesz);
      at = content + padded(note.n_descsz);
      if (at <= end && note.n_type == NT_GNU_BUILD_ID &&
          std::string_view(owner, note.n_namesz).starts_with("GNU"))
        *static_cast<std::string_view*>(id) = {content, note.n_descsz};
    }
  }
  return 1;
}

namespace fs = std::filesystem;

/// Changes whenever the file does: a writer renames a new one into place, or appends.
std::string stamp_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "none";
  return fmt::format("{} {} {} {}.{}", status.st_dev, status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

}  // namespace

// The build puts it in the folder of the library, which is `../lib` to a program that has the code itself.
std::optional<fs::path> shipped_pack_path() {
  std::error_code error;
  std::vector<fs::path> folders;
  if (Dl_info self{}; dladdr(reinterpret_cast<void*>(&shipped_pack_path), &self) != 0) {
    folders.push_back(fs::path(self.dli_fname).parent_path());
  }
  folders.push_back(fs::read_symlink("/proc/self/exe", error).parent_path() / "../lib");
  for (const fs::path& folder : folders) {
    if (!folder.empty() && fs::exists(folder / "shapetune.pack", error)) return folder / "shapetune.pack";
  }
  return std::nullopt;
}

std::vector<Database> parse_shipped_databases() {
  std::vector<Database> shipped;
  for (const EmbeddedFile& file : shipped_databases()) {
    shipped.push_back(parse_database(file.content, std::string(file.name)));
  }
  return shipped;
}

std::string_view build_id() {
  std::string_view id;
  dl_iterate_phdr(find_own_note, &id);
  return id;
}

std::string packed_index_name(const std::string& label) {
  return std::string(CubinCache::index_prefix) + label;
}

std::string shipped_label(std::string_view yaml) { return hash_text(yaml); }

Catalog::Catalog(const Settings& settings, const Registry& operations)
    : log_(settings.log), cache_(std::make_shared<CubinCache>(settings.cache)) {
  for (const std::string_view bytes : settings.packs) {
    leniently([&] { add_pack(Pack(bytes, "in memory")); });
  }
  for (const fs::path& path : settings.databases) {
    leniently([&] {
      if (Pack::is_pack(path)) return add_pack(Pack::open(path));
      std::error_code error;
      if (!fs::exists(path, error) && !fs::exists(journal_of(path), error)) {
        if (!settings.databases_were_named) return;
        throw Error(ErrorCode::file, "there is no database at " + path.string());
      }
      for (const fs::path& file : database_files(path)) leniently([&] { add_database(file, operations); });
    });
  }
  add_shipped();
}

void Catalog::leniently(const std::function<void()>& step) {
  try {
    step();
  } catch (const std::runtime_error& error) {
    log_("warning: " + warnings_.emplace_back(error.what()));
  }
}

void Catalog::add_pack(Pack pack) {
  for (const std::string& name : pack.names_starting(CubinCache::index_prefix)) {
    indexes_.emplace_back(std::string(*pack.find(name)), "the pack " + pack.name());
  }
  packs_.push_back(std::move(pack));
}

void Catalog::add_cached(const std::string& identity, const std::string& file,
                         const std::function<std::string()>& load) {
  const std::string key = std::string(CubinCache::index_prefix) + hash_text(identity);
  std::optional<std::string> text = cache_->find(key);
  if (!text) {
    text = load();
    cache_->store(key, *text);
  }
  indexes_.emplace_back(std::move(*text), file);
}

void Catalog::add_database(const fs::path& file, const Registry& operations) {
  // It is not copied to the cache, whose first write lists all its files and would hold up the first call.
  if (std::optional<std::string> text = stored_index(file, operations)) {
    indexes_.emplace_back(std::move(*text), file);
    return;
  }
  const std::string identity = fmt::format("{} {} {} {}", Index::edition(operations), file.string(),
                                           stamp_of(file), stamp_of(journal_of(file)));
  add_cached(identity, file,
             [&] { return Index::text_of(load_database(file, operations).value_or(Database{})); });
}

void Catalog::add_shipped() {
  const Pack* pack = nullptr;
  if (const auto path = shipped_pack_path())
    leniently([&] { pack = &packs_.emplace_back(Pack::open(*path)); });
  for (const EmbeddedFile& database : shipped_databases()) {
    const std::string label = shipped_label(database.content),
                      file = "the shipped " + std::string(database.name);
    std::optional<std::string_view> packed;
    if (pack != nullptr) leniently([&] { packed = pack->find(packed_index_name(label)); });
    if (packed) {
      indexes_.emplace_back(std::string(*packed), file);
    } else {
      leniently([&] {
        add_cached(Index::edition({}) + label, file,
                   [&] { return Index::text_of(parse_database(database.content, file)); });
      });
    }
  }
}

std::string Catalog::identity() const {
  std::string parts = SHAPETUNE_VERSION;
  if (const std::string_view id = build_id(); !id.empty()) {
    parts += id;  // which covers the kernel sources, and the cost models too
  } else {
    for (const EmbeddedFile& file : kernel_files()) parts += hash_text(file.content);
  }
  for (const Index& index : indexes_) parts += hash_text(index.text()) + hash_text(index.file());
  return hash_text(parts);
}

std::optional<std::string> Catalog::find_cubin(const std::string& key) const {
  for (const Pack& pack : packs_) {
    try {
      if (std::optional<std::string> cubin = pack.find_cubin(key)) return cubin;
    } catch (const Error& error) {
      log_(std::string("warning: ") + error.what());
    }
  }
  return cache_->find(key);
}

std::optional<std::string_view> Catalog::find_packed(std::string_view part) const {
  for (const Pack& pack : packs_) {
    try {
      if (const std::optional<std::string_view> bytes = pack.find(part)) return bytes;
    } catch (const Error& error) {
      log_(std::string("warning: ") + error.what());
    }
  }
  return std::nullopt;
}

bool Catalog::is_packed(const std::string& cubin_key) const {
  return std::any_of(packs_.begin(), packs_.end(),
                     [&](const Pack& pack) { return !pack.names_starting(cubin_key).empty(); });
}

}  // namespace shapetune::impl
