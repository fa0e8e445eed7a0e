// Any bytes are a database that survives being written again, or are refused with an Error.
#include <cstdlib>

#include "store/database_file.h"
#include "store/fake_operations.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace shapetune::impl;
  std::string written;
  try {
    written = to_yaml(parse_database({data, size}, "fuzz.yaml", keys_only_operations()));
  } catch (const shapetune::Error&) {
    return 0;
  }
  if (to_yaml(parse_database(written, "written.yaml", keys_only_operations())) != written) std::abort();
  return 0;
}
