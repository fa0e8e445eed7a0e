// The subcommands of `autotune`, and the parser of their flags. Boost.Program_options is slow to compile, so
// only command_line.cpp includes it.
#pragma once

#include <string>
#include <variant>
#include <vector>

namespace shapetune::impl::cli {

enum ExitStatus : int { exit_done = 0, exit_failed = 1, exit_bad_input = 2, exit_no_gpu = 3 };

using Arguments = std::vector<std::string>;

/// Each takes the words after its name.
ExitStatus tune_command(const Arguments& arguments);
ExitStatus refresh_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);
ExitStatus doctor_command(const Arguments& arguments);
ExitStatus merge_command(const Arguments& arguments);
ExitStatus bench_command(const Arguments& arguments);
ExitStatus show_command(const Arguments& arguments);
ExitStatus report_command(const Arguments& arguments);
ExitStatus pack_command(const Arguments& arguments);
ExitStatus run_command(const Arguments& arguments);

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
  /// `--db PATH`, for the commands that read what a dispatcher would.
  CommandLine& database(std::string& target);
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

}  // namespace shapetune::impl::cli
