// Any bytes are an expression whose two ways of evaluation agree, or are refused with the origin.
#include <cstdlib>

#include "ops/custom/expression.h"
#include "shapetune/error.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using shapetune::impl::custom::Expression;
  const std::string names[] = {"a", "b", "n", "x", "y"};
  const std::int64_t values[] = {INT64_MIN, INT64_MAX, 37, -1, 0};
  std::optional<std::int64_t> tried;
  try {
    const Expression expression({data, size}, names, "fuzz.yaml:1");
    tried = expression.try_evaluate(values);
    if (expression(values) != tried) std::abort();
  } catch (const shapetune::Error& error) {
    if (tried || !std::string_view(error.what()).starts_with("fuzz.yaml:1: ")) std::abort();
  }
  return 0;
}
