// `autotune check`: a config's expanded Problems, and nothing else.
#include <fmt/core.h>

#include "cli/command_line.h"
#include "ops/operations.h"
#include "store/config.h"

namespace shapetune::impl {

ExitStatus check_command(const Arguments& arguments) {
  std::string config;
  CommandLine line(
      "Usage: autotune check --config FILE\n"
      "Prints the canonical problem of each shape, one a line. Needs no GPU.");
  line.required("config", "FILE", config, "the shapes");
  if (!line.parse(arguments)) return exit_done;

  for (const Shape& shape : read_config(config, all_operations())) fmt::print("{}\n", shape.problem.key());
  return exit_done;
}

}  // namespace shapetune::impl
