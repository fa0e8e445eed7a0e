// Runs a program to its end, with no shell.
#pragma once

#include <string>
#include <vector>

namespace shapetune::impl {

struct Finished {
  int status;  // 128 plus the signal, if one ended it
  std::string output;
  std::string errors;
};

/// `variables` are `NAME=value`, and override this process's.
Finished run_program(const std::vector<std::string>& command, const std::vector<std::string>& variables = {});

}  // namespace shapetune::impl
