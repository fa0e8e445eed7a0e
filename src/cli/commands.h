// The subcommands of `autotune`. Each takes the words after its name and returns the exit status.
#pragma once

#include <string>
#include <vector>

namespace shapetune::impl {

enum ExitStatus : int { exit_done = 0, exit_failed = 1, exit_bad_input = 2, exit_no_gpu = 3 };

using Arguments = std::vector<std::string>;

ExitStatus tune_command(const Arguments& arguments);
ExitStatus refresh_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);
ExitStatus merge_command(const Arguments& arguments);
ExitStatus bench_command(const Arguments& arguments);
ExitStatus show_command(const Arguments& arguments);
ExitStatus report_command(const Arguments& arguments);
ExitStatus pack_command(const Arguments& arguments);
ExitStatus run_command(const Arguments& arguments);

}  // namespace shapetune::impl
