// The flags of one subcommand. Boost.Program_options stays behind this header, being slow to compile.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "cli/commands.h"

namespace shapetune::impl {

class CommandLine {
 public:
  /// `usage` heads the help: the command's synopsis and what it does.
  explicit CommandLine(std::string usage) : usage_(std::move(usage)) {}

  /// `--name VALUE`, which may not be empty. `target` keeps its value if the flag is absent.
  CommandLine& option(const char* name, const char* value_name, std::string& target, const char* help);
  CommandLine& required(const char* name, const char* value_name, std::string& target, const char* help);
  /// `--name VALUE` any number of times.
  CommandLine& repeated(const char* name, const char* value_name, Arguments& target, const char* help);
  CommandLine& flag(const char* name, bool& target, const char* help);
  /// The words that belong to no flag, which are otherwise an error.
  CommandLine& operands(Arguments& target);

  /// False if it printed the help instead. Throws Error (invalid_argument).
  bool parse(const Arguments& arguments) const;

 private:
  struct Flag {
    const char* name;
    const char* value_name;
    std::variant<std::string*, Arguments*, bool*> target;
    const char* help;
    bool is_required = false;
  };

  std::string usage_;
  std::vector<Flag> flags_;
  Arguments* operands_ = nullptr;
};

}  // namespace shapetune::impl
