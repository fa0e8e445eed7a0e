// Any bytes are a journal whose entries can be stored again, or are refused with an Error.
#include <fmt/core.h>

#include <algorithm>

#include "core/hash.h"
#include "store/journal.h"

namespace {

using namespace shapetune::impl;

// Mutation alone would never get past a checksum.
std::string with_right_checksums(std::string_view bytes) {
  std::string journal;
  for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
    const std::string_view yaml = bytes.substr(0, end).substr(std::min<std::size_t>(end, 17));
    journal += fmt::format("{:016x} {}\n", hash64(yaml), yaml);
    bytes.remove_prefix(end + 1);
  }
  return journal;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  for (const std::string& bytes : {std::string(data, size), with_right_checksums({data, size})}) {
    Database database;
    try {
      database = applied(parse_journal(bytes, "fuzz.journal").value_or(Journal()));
    } catch (const shapetune::Error&) {
      continue;
    }
    for (const auto& [key, entry] : database.entries) journal_record(entry);  // throws unless it reads back
  }
  return 0;
}
