// Any bytes are a config with unique names, or are refused with an Error.
#include <cstdlib>
#include <set>

#include "store/config.h"
#include "store/fake_operations.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace shapetune::impl;
  try {
    std::set<std::string> names;
    for (const Shape& shape : parse_config({data, size}, "fuzz.yaml", keys_only_operations())) {
      if (!names.insert(shape.name).second) std::abort();
    }
  } catch (const shapetune::Error& error) {
    if (!std::string_view(error.what()).starts_with("fuzz.yaml:")) std::abort();
  }
  return 0;
}
