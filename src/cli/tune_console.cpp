// Formats a run's progress and results.
#include "cli/tune_console.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "cli/figures.h"
#include "tune/clock.h"

namespace shapetune::impl {
namespace {

using Status = TuneResult::Status;

std::string speed_up_text(const TuneResult& result) {
  return result.vendor_us > 0 && result.us > 0 ? times_text(result.vendor_us / result.us) : "-";
}

std::string outcome_text(const TuneResult& result) {
  const std::string note = result.note.substr(0, result.note.find('\n'));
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

/// Progress that cannot be written is no reason to stop tuning, so this never throws.
void write_error(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

TuneConsole::TuneConsole(TuneOptions& options) : start_(now_seconds()), is_terminal_(isatty(STDERR_FILENO)) {
  options.on_progress = [this](const TuneProgress& progress) { show_progress(progress); };
  options.on_result = [this](const TuneResult& result) { show_result(result); };
  options.on_warning = [this](const std::string& message) {
    clear_status();
    write_error("warning: " + message + "\n");
  };
}

TuneConsole::~TuneConsole() { clear_status(); }

void TuneConsole::show_progress(const TuneProgress& progress) {
  constexpr double redraw_seconds = 0.1;
  shapes_ = progress.shapes;
  if (!is_terminal_ || (status_is_shown_ && now_seconds() < last_drawn_ + redraw_seconds)) return;
  const std::string status =
      fmt::format("[{}/{}] {}: {} candidates, best {} us", progress.shapes_done + 1, shapes_, progress.name,
                  progress.candidates, us_text(progress.best_us));
  write_error("\r\033[K" + status.substr(0, terminal_columns() - 1));
  status_is_shown_ = true;
  last_drawn_ = now_seconds();
}

void TuneConsole::show_result(const TuneResult& result) {
  clear_status();
  ++shapes_done_;
  const std::string head =
      fmt::format("[{}/{}] {}", shapes_done_, std::max(shapes_, shapes_done_), result.name);
  if (result.status == Status::failed) return write_error(fmt::format("{}: FAILED: {}\n", head, result.note));
  write_error(fmt::format("{}: {} us, {} ({} candidates in {:.1f} s)\n", head, us_text(result.us),
                          result.winner, result.candidates, result.seconds));
}

void TuneConsole::clear_status() {
  if (status_is_shown_) write_error("\r\033[K");
  status_is_shown_ = false;
}

void TuneConsole::print_table(const std::vector<TuneResult>& results) {
  clear_status();
  std::size_t width = 5;
  for (const TuneResult& result : results) width = std::max(width, result.name.size());
  const auto print_row = [&](std::string_view shape, std::string_view us, std::string_view vendor_us,
                             std::string_view speed_up, std::string_view winner) {
    fmt::print("{:<{}}  {:>10}  {:>10}  {:>8}  {}\n", shape, width, us, vendor_us, speed_up, winner);
  };

  std::map<Status, int> counts;
  int candidates = 0;
  bool any_stale = false;
  const std::string* gpu = nullptr;
  for (const TuneResult& result : results) {
    if (!gpu || *gpu != result.gpu) {
      gpu = &result.gpu;
      fmt::print("\n{}\n", *gpu);
      print_row("shape", "us", "vendor us", "speed-up", "winner");
    }
    print_row(result.name, us_text(result.us), us_text(result.vendor_us), speed_up_text(result),
              outcome_text(result));
    ++counts[result.status];
    candidates += result.candidates;
    any_stale |= result.note.starts_with("stale");
  }

  const double seconds = now_seconds() - start_;
  fmt::print(
      "\n{} tuned, {} already stored, {} skipped, {} failed; {} candidates in {:.1f} s ({:.1f} a second)\n",
      counts[Status::tuned], counts[Status::kept], counts[Status::skipped], counts[Status::failed],
      candidates, seconds, candidates / seconds);
  if (any_stale) fmt::print("Stale entries are still used; `autotune refresh` renews them.\n");
}

}  // namespace shapetune::impl
