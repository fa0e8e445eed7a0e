// Any bytes are a database that survives being written again, or are refused with an Error.
#include <cstdlib>

#include "store/database_file.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace shapetune::impl;
  std::string written;
  try {
    written = to_yaml(parse_database({data, size}, "fuzz.yaml"));
  } catch (const shapetune::Error&) {
    return 0;
  }
  if (to_yaml(parse_database(written, "written.yaml")) != written) std::abort();
  return 0;
}
