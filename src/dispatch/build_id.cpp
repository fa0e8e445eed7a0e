// Reads the ELF notes of the loaded object that this function is in.
#include "dispatch/build_id.h"

#include <link.h>

#include <algorithm>
#include <span>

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

}  // namespace

std::string_view build_id() {
  std::string_view id;
  dl_iterate_phdr(find_own_note, &id);
  return id;
}

}  // namespace shapetune::impl
