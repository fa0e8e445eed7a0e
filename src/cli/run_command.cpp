// `autotune run`: executes another program, with the cuBLAS stand-in preloaded.
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "cli/command_line.h"
#include "core/files.h"
#include "shapetune/error.h"

namespace shapetune::impl::cli {
namespace {

namespace fs = std::filesystem;

void prepend(const char* variable, const std::string& item) {
  const auto before = environment(variable);
  setenv(variable, (before ? item + ":" + *before : item).c_str(), 1);
}

void preload_stand_in() {
  const fs::path file =
      fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "lib/libshapetune_cublas.so";
  if (!fs::exists(file)) throw Error(ErrorCode::file, file.string() + " is missing");
  if (file.string().find(':') != std::string::npos) {
    throw Error(ErrorCode::file, "the loader cannot preload from a path with a colon: " + file.string());
  }
  // LD_PRELOAD is split at spaces too, and has no way to quote one.
  const bool has_space = file.string().find(' ') != std::string::npos;
  if (has_space) prepend("LD_LIBRARY_PATH", file.parent_path());
  // After those that are there, since a sanitizer's runtime insists on being first.
  const auto others = environment("LD_PRELOAD");
  const std::string name = has_space ? file.filename() : file;
  setenv("LD_PRELOAD", (others ? *others + ":" + name : name).c_str(), 1);
}

}  // namespace

ExitStatus run_command(const Arguments& arguments) {
  std::string database, record;
  bool log = false;
  Arguments stray;
  CommandLine line(
      "Usage: autotune run [--db PATH] [--record FILE] [--log] -- COMMAND...\n"
      "Runs a program with its batched cuBLAS products going to shapetune wherever that is expected to be\n"
      "faster. The exit status is the program's.");
  line.option("db", "PATH", database,
              "a database, a folder of them or a pack (default: the user's own folder)")
      .option("record", "FILE", record, "add the program's shapes to this config")
      .flag("log", log, "say on stderr which calls are taken, which are passed on, and why")
      .operands(stray);
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  // Without the dashes, the program's own flags would be reported as unknown options.
  const bool starts_with_program = !arguments.empty() && !arguments.front().starts_with('-');
  if (!starts_with_program && !line.parse({arguments.begin(), dashes})) return exit_done;
  if (starts_with_program || !stray.empty() || arguments.end() - dashes < 2) {
    throw Error(ErrorCode::invalid_argument,
                "give the program after two dashes: autotune run -- python train.py");
  }

  // Absolute, since the program may change its working folder before its first product.
  if (!database.empty()) {
    if (!fs::exists(database)) throw Error(ErrorCode::file, "there is no database at " + database);
    setenv("SHAPETUNE_DB", fs::absolute(database).c_str(), 1);
  }
  if (!record.empty()) setenv("SHAPETUNE_RECORD", fs::absolute(record).c_str(), 1);
  if (log) setenv("SHAPETUNE_LOG", "1", 1);
  preload_stand_in();

  Arguments command(dashes + 1, arguments.end());
  std::vector<char*> words(command.size() + 1);
  std::transform(command.begin(), command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });
  std::signal(SIGXFSZ, SIG_DFL);  // main ignores it, which the program would inherit
  execvp(words.front(), words.data());
  throw Error(ErrorCode::file, fmt::format("cannot start {}: {}", command.front(), std::strerror(errno)));
}

}  // namespace shapetune::impl::cli
