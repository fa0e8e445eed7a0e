// `autotune` and `autotune refresh`: their flags, their progress and table, and a clean stop on Ctrl-C.
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <csignal>
#include <map>

#include "cli/command_line.h"
#include "cli/output.h"
#include "tune/context.h"

namespace shapetune::impl::cli {
namespace {

using tuning::now_seconds;
using Status = TuneResult::Status;

[[noreturn]] void refuse(std::string_view flag, std::string_view text, std::string_view wanted) {
  throw Error(ErrorCode::invalid_argument, fmt::format("--{} takes {}, not \"{}\"", flag, wanted, text));
}

std::optional<int> whole_number(std::string_view text) {
  int number = -1;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  return parsed.ptr == text.data() + text.size() && number >= 0 ? std::optional(number) : std::nullopt;
}

void read_seconds(std::string_view flag, std::string_view text, double& seconds) {
  if (text.empty()) return;
  constexpr std::pair<std::string_view, double> units[] = {{"", 1},   {"ms", 1e-3}, {"s", 1},
                                                           {"m", 60}, {"min", 60},  {"h", 3600}};
  double number = 0;
  const char* const end = text.data() + text.size();
  const std::string_view suffix(std::from_chars(text.data(), end, number).ptr, end);
  for (const auto& [unit, scale] : units) {
    if (suffix != unit || !std::isfinite(number) || number <= 0) continue;
    seconds = number * scale;
    return;
  }
  refuse(flag, text, "a time above zero, such as 90, 2.5s, 10m or 1h");
}

void read_devices(std::string_view text, TuneOptions& options) {
  options.all_devices = text == "all";
  if (text.empty() || options.all_devices) return;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    const std::optional<int> device = whole_number(text.substr(begin, end - begin));
    if (!device) refuse("devices", text, "`all` or a list such as 0,2");
    options.devices.push_back(*device);
    begin = end + 1;
  }
}

void read_shard(std::string_view text, TuneOptions& options) {
  if (text.empty()) return;
  const std::size_t slash = text.find('/');
  const auto index = whole_number(text.substr(0, slash));
  const auto count = slash == text.npos ? std::nullopt : whole_number(text.substr(slash + 1));
  if (!index || !count || *index >= *count) refuse("shard", text, "I/N with I from 0 to N-1");
  options.shard_index = *index;
  options.shard_count = *count;
}

/// The flags that both commands take, as typed.
struct Flags {
  std::string database, search = "guided", only, budget, shape_budget, time_limit, devices, shard, jobs,
                        timings;
  bool retune = false;

  void declare(CommandLine& line) {
    line.option("db", "PATH", database,
                "a .yaml file, or a folder with a file per GPU model (SHAPETUNE_DB, or your own)")
        .option("search", "DEPTH", search, "guided (the default) or exhaustive")
        .flag("retune", retune, "measure again what the database has already")
        .option("only", "GLOB,...", only, "take only the shapes with such a name")
        .option("budget", "TIME", budget, "a cap for the run, such as 90, 10m or 1h")
        .option("shape-budget", "TIME", shape_budget, "a cap for each shape")
        .option("time-limit", "TIME", time_limit, "how late a candidate must be to count as hung (5s)")
        .option("devices", "LIST", devices, "`all`, or ordinals such as 0,2 (0, or the rank's own)")
        .option("shard", "I/N", shard, "take every N-th shape from the I-th, counting from 0")
        .option("jobs", "N", jobs, "compiling processes (all usable cores but one or two)")
        .option("timings", "FILE", timings, "append a line of JSON for each measurement");
  }

  TuneOptions options() const {
    TuneOptions options{
        .exhaustive = search == "exhaustive", .retune = retune, .only = only, .timings = timings};
    if (!options.exhaustive && search != "guided") refuse("search", search, "guided or exhaustive");
    read_seconds("budget", budget, options.budget_seconds);
    read_seconds("shape-budget", shape_budget, options.shape_budget_seconds);
    read_seconds("time-limit", time_limit, options.time_limit_seconds);
    read_devices(devices, options);
    read_shard(shard, options);
    options.jobs = whole_number(jobs).value_or(0);
    if (!jobs.empty() && options.jobs == 0) refuse("jobs", jobs, "a number above zero");
    return options;
  }
};

std::string speed_up_text(const TuneResult& result) {
  return result.vendor_us > 0 && result.us > 0 ? times_text(result.vendor_us / result.us) : "-";
}

std::string outcome_text(const TuneResult& result) {
  const std::string note = result.note.substr(0, result.note.find(":\n"));  // without a compiler's log
  switch (result.status) {
    case Status::tuned: return result.winner + (note.empty() ? "" : "  [" + note + "]");
    case Status::kept: return result.winner + "  [stored" + (note.empty() ? "" : "; " + note) + "]";
    case Status::skipped: return "skipped: " + note;
    default: return "FAILED: " + note;
  }
}

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// Prints progress on standard error, and the closing table on standard output.
class TuneConsole {
 public:
  /// Sets the callbacks of `options`, which must not be used once this is destroyed.
  explicit TuneConsole(TuneOptions& options) {
    options.on_progress = [this](const TuneProgress& progress) { show_progress(progress); };
    options.on_result = [this](const TuneResult& result) { show_result(result); };
    options.on_warning = [this](const std::string& message) {
      clear_status();
      print_err("warning: {}\n", message);
    };
  }

  ~TuneConsole() { clear_status(); }

  void print_table(const std::vector<TuneResult>& results) {
    clear_status();
    std::size_t width = 5;
    for (const TuneResult& result : results) width = std::max(width, printable(result.name).size());
    const auto print_row = [&](std::string_view shape, std::string_view us, std::string_view vendor_us,
                               std::string_view speed_up, std::string_view winner) {
      print_out("{:<{}}  {:>10}  {:>10}  {:>8}  {}\n", shape, width, us, vendor_us, speed_up, winner);
    };

    std::map<Status, int> counts;
    int candidates = 0;
    bool any_stale = false;
    const std::string* gpu = nullptr;
    for (const TuneResult& result : results) {
      if (!gpu || *gpu != result.gpu) {
        gpu = &result.gpu;
        print_out("\n{}\n", *gpu);
        print_row("shape", "us", "vendor us", "speed-up", "winner");
      }
      print_row(result.name, us_text(result.us), us_text(result.vendor_us), speed_up_text(result),
                outcome_text(result));
      ++counts[result.status];
      candidates += result.candidates;
      any_stale |= result.note.starts_with("stale");
    }

    const double seconds = now_seconds() - start_;
    print_out(
        "\n{} tuned, {} already stored, {} skipped, {} failed; {} candidates in {:.1f} s ({:.1f} a second)\n",
        counts[Status::tuned], counts[Status::kept], counts[Status::skipped], counts[Status::failed],
        candidates, seconds, candidates / seconds);
    if (any_stale) print_out("Stale entries are still used; `autotune refresh` renews them.\n");
  }

 private:
  void show_progress(const TuneProgress& progress) {
    constexpr double redraw_seconds = 0.1;
    shapes_ = progress.shapes;
    if (!is_terminal_ || (status_is_shown_ && now_seconds() < last_drawn_ + redraw_seconds)) return;
    const std::string status =
        safe_format("[{}/{}] {}: {} candidates, best {} us", progress.shapes_done + 1, shapes_, progress.name,
                    progress.candidates, us_text(progress.best_us));
    print_err("\r\033[K{}", status.substr(0, terminal_columns() - 1));
    status_is_shown_ = true;
    last_drawn_ = now_seconds();
  }

  void show_result(const TuneResult& result) {
    clear_status();
    ++shapes_done_;
    const std::string head =
        fmt::format("[{}/{}] {}", shapes_done_, std::max(shapes_, shapes_done_), result.name);
    if (result.status == Status::failed) return print_err("{}: FAILED: {}\n", head, result.note);
    print_err("{}: {} us, {} ({} candidates in {:.1f} s)\n", head, us_text(result.us), result.winner,
              result.candidates, result.seconds);
  }

  /// On a terminal the last line is a status, which is drawn over.
  void clear_status() {
    if (status_is_shown_) print_err("\r\033[K");
    status_is_shown_ = false;
  }

  double start_ = now_seconds();
  bool is_terminal_ = isatty(STDERR_FILENO);
  bool status_is_shown_ = false;
  double last_drawn_ = 0;
  int shapes_ = 0;
  int shapes_done_ = 0;
};

std::atomic<bool> stop_requested = false;
std::atomic<int> stopping_signal = 0;
std::atomic<double> first_signal_at = 0;

/// A shell ends its own loop only if its child died of the signal.
void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// The first signal lets the run fold its journal and print its table, and a later one ends it at once.
void on_signal(int signal) {
  constexpr double duplicate_seconds = 0.5;  // `timeout` signals both the process and its group
  if (!stop_requested) {
    first_signal_at = now_seconds();
    stopping_signal = signal;
    stop_requested = true;
  } else if (now_seconds() > first_signal_at + duplicate_seconds) {
    die_of(signal);
  }
}

void stop_on(int signal) {
  if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
}

ExitStatus run_with(const Flags& flags,
                    const std::function<std::vector<TuneResult>(const TuneOptions&)>& run) {
  TuneOptions options = flags.options();
  options.stop = &stop_requested;
  stop_on(SIGINT);
  stop_on(SIGTERM);

  TuneConsole console(options);
  const std::vector<TuneResult> results = run(options);
  console.print_table(results);
  if (stop_requested) {
    std::fflush(stdout);
    print_err("autotune: stopped; the same command resumes\n");
    die_of(stopping_signal);
  }
  return std::ranges::count(results, Status::failed, &TuneResult::status) > 0 ? exit_failed : exit_done;
}

}  // namespace

ExitStatus tune_command(const Arguments& arguments) {
  std::string config;
  Flags flags;
  CommandLine line(
      "Usage: autotune --config FILE [options]\n"
      "Tunes the shapes that the database lacks, storing each as it is finished.");
  flags.declare(line.required("config", "FILE", config, "the shapes"));
  if (!line.parse(arguments)) return exit_done;
  return run_with(flags, [&](const TuneOptions& options) { return tune(config, flags.database, options); });
}

ExitStatus refresh_command(const Arguments& arguments) {
  std::string config;
  Flags flags;
  CommandLine line(
      "Usage: autotune refresh [options]\n"
      "Verifies and re-times the stored leaders of each stale entry, and searches afresh where none is "
      "valid.");
  flags.declare(line.option("config", "FILE", config, "has the entries' custom metrics and kernel files"));
  if (!line.parse(arguments)) return exit_done;
  return run_with(flags,
                  [&](const TuneOptions& options) { return refresh(flags.database, options, config); });
}

}  // namespace shapetune::impl::cli
