// Any bytes are a kernel file whose listed settings meet its conditions, or are refused with the line.
#include <cstdlib>

#include "ops/custom/space.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace shapetune::impl;
  try {
    const custom::KernelFile file = custom::parse_kernel_file({data, size}, "fuzz.yaml");
    if (file.parameters.size() > 5) return 0;  // a large space is slow to list under the sanitizers
    custom::Variables variables;
    variables.fill(100);
    for (const Family::Values& setting : custom::valid_settings(file, variables, typical_gpu(90), 8)) {
      std::ranges::copy(setting, variables.begin() + file.size_count);
      if (custom::broken_condition(file, variables) != nullptr) std::abort();
    }
  } catch (const shapetune::Error& error) {
    if (!std::string_view(error.what()).starts_with("fuzz.yaml:")) std::abort();
  }
  return 0;
}
