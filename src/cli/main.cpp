// autotune: picks the subcommand, and turns an Error into a message and an exit status.
#include <csignal>
#include <cstdio>

#include "cli/command_line.h"
#include "cli/output.h"
#include "core/names.h"

namespace shapetune::impl::cli {
namespace {

struct Command {
  std::string_view name;
  ExitStatus (*run)(const Arguments&);
  std::string_view summary;
};

constexpr Command commands[] = {
    {"tune", tune_command, "tune the shapes that a database lacks (the default command)"},
    {"check", check_command, "validate a config, and print its shapes in canonical form"},
    {"bench", bench_command, "time what the dispatcher runs, beside the vendor and the floor"},
    {"show", show_command, "print the choice for each shape, and why"},
    {"report", report_command, "draw a database, a program's gain or a comparison as one HTML page"},
    {"pack", pack_command, "compile the choices into one file, for running with no compiler"},
    {"run", run_command, "start a program with its batched cuBLAS products going through shapetune"},
    {"refresh", refresh_command, "re-time the leaders of stale entries after an upgrade"},
    {"merge", merge_command, "join databases"},
    {"doctor", doctor_command, "say what was found on this machine, and how to cure each lack"},
};

ExitStatus print_help() {
  print_out("autotune finds the fastest GPU kernel for each shape, and stores it for shapetune to run.\n\n");
  print_out("Commands (each takes --help):\n");
  for (const Command& command : commands) print_out("  {:<10}{}\n", command.name, command.summary);
  print_out("  {:<10}{}\n\n", "--version", "print the version");
  print_out("Exit status: 0 done, 1 some work failed, 2 bad input, 3 no usable GPU.\n\n");
  return tune_command({"--help"});
}

ExitStatus run(const Arguments& arguments) {
  if (arguments.empty()) {
    throw Error(ErrorCode::invalid_argument, "nothing to do; try `autotune --config FILE`, or --help");
  }
  const std::string& first = arguments.front();
  if (first == "help" && arguments.size() > 1 && arguments[1] != "help") return run({arguments[1], "--help"});
  if (first == "--help" || first == "-h" || first == "help") return print_help();
  if (first == "--version") {
    print_out("autotune (shapetune) {}\n", SHAPETUNE_VERSION);
    return exit_done;
  }
  // A config without its flag gets the usage of tuning, rather than a list of commands.
  if (first.starts_with('-') || first.find_first_of("./") != std::string::npos)
    return tune_command(arguments);

  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == first) return command.run({arguments.begin() + 1, arguments.end()});
    names.push_back(command.name);
  }
  throw Error(ErrorCode::invalid_argument,
              fmt::format("unknown command \"{}\"{}; see --help", first, suggestion(first, names)));
}

ExitStatus status_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalid_argument:
    case ErrorCode::file: return exit_bad_input;
    case ErrorCode::no_device: return exit_no_gpu;
    default: return exit_failed;
  }
}

int complain(const char* message, ExitStatus status) {
  print_err("autotune: {}\n", message);
  return status;
}

}  // namespace
}  // namespace shapetune::impl::cli

int main(int argc, char** argv) {
  using namespace shapetune::impl::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file size gives an error, as a full disk does
  try {
    const ExitStatus status = run({argv + 1, argv + argc});
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return printed ? status : complain("cannot write to standard output", exit_failed);
  } catch (const shapetune::Error& error) {
    return complain(error.what(), status_for(error.code()));
  } catch (const std::exception& error) {
    return complain(error.what(), exit_failed);
  }
}
