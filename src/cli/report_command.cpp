// `autotune report`: a database, or the difference between two, as one HTML page.
#include <fmt/core.h>

#include "cli/command_line.h"
#include "cli/figures.h"
#include "cli/report/facts.h"
#include "cli/report/page.h"
#include "core/files.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

/// A slip such as `--out db.yaml` must not cost hours of tuning.
void refuse_to_overwrite(const std::filesystem::path& out) {
  std::error_code ignored;
  const std::filesystem::path target = replaced_path(out, ignored);
  const std::string ending = lower_case(target.extension().string());
  if (ending != ".html" && ending != ".htm" && is_regular_file(target, ignored) &&
      !is_empty(target, ignored)) {
    throw Error(ErrorCode::invalid_argument,
                out.string() + " exists and is not an .html file, so it is left alone");
  }
}

}  // namespace

ExitStatus report_command(const Arguments& arguments) {
  Arguments paths;
  std::string out;
  CommandLine line(
      "Usage: autotune report [--db PATH] --out FILE\n"
      "       autotune report --db OLD --db NEW --out FILE\n"
      "Writes one self-contained HTML page: speed-ups, a roofline, the winning families and every entry.\n"
      "Given two databases, it also shows what got faster or slower. Needs no GPU.");
  line.repeated("db", "PATH", paths, "a database or a folder of them (default: what a dispatcher reads)")
      .required("out", "FILE", out, "the page");
  if (!line.parse(arguments)) return exit_done;
  if (paths.size() > 2) {
    throw Error(
        ErrorCode::invalid_argument,
        fmt::format("--db is given {} times, but a report compares two at most: the old, then the new",
                    paths.size()));
  }
  refuse_to_overwrite(out);

  const Holdings holdings(paths.empty() ? "" : paths.back());
  const ReportedDatabase database{paths.empty() ? "the databases that a dispatcher reads" : paths.back(),
                                  holdings};
  if (paths.size() < 2) {
    replace_file(out, report_page(report_facts(database, nullptr)));
  } else {
    const Holdings old(paths.front());
    const ReportedDatabase earlier{paths.front(), old};
    replace_file(out, report_page(report_facts(database, &earlier)));
  }
  for (const GpuLimits& gpu : holdings.models(""))
    fmt::print(stderr, "{}: {} for {}\n", out, count_text(holdings.entries(&gpu).size(), "entry", "entries"),
               gpu.name);
  return exit_done;
}

}  // namespace shapetune::impl
