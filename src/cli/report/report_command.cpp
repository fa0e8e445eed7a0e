// `autotune report`: one HTML page that holds its facts, its scripts and its charting library.
#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cli/command_line.h"
#include "cli/output.h"
#include "cli/report/facts.h"
#include "core/embedded_file.h"
#include "core/files.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
std::span<const EmbeddedFile> report_files();
}

namespace shapetune::impl::cli {
namespace {

std::string_view file_named(std::string_view name) {
  for (const EmbeddedFile& file : report_files()) {
    if (file.name == name) return file.content;
  }
  throw std::logic_error("the report's page lacks " + std::string(name));
}

/// Only a `<` can end a script element or start a comment in it, and JSON has one only inside a string.
void append_json(std::string& page, std::string_view json) {
  for (const char character : json) page += character == '<' ? "\\u003c" : std::string(1, character);
}

/// Text from a database or a config gets into the page only as JSON, which its scripts read.
std::string report_page(const nlohmann::json& facts) {
  // Each `{{name}}` of report.html is replaced by that file of the repository, or by the facts.
  std::string page;
  std::string_view rest = file_named("src/cli/report/page/report.html");
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    const std::string_view name = rest.substr(open + 2, close - open - 2);
    page += rest.substr(0, open);
    if (name == "facts") {
      append_json(page, facts.dump(-1, ' ', /*ensure_ascii=*/true));
    } else {
      page += file_named(name);
    }
    rest.remove_prefix(close + 2);
  }
  return page += rest;
}

/// A mistake such as `--out db.yaml` must not cost hours of tuning.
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

std::string contents_text(const DatabaseSet& databases, const GpuLimits& gpu, const Workload* workload) {
  if (workload == nullptr) return count_text(databases.entries(&gpu).size(), "entry", "entries");
  const auto stored = std::ranges::count_if(
      workload->shapes, [&](const Shape& shape) { return databases.entry(shape.problem, gpu) != nullptr; });
  return fmt::format("{} of {} tuned", stored, count_text(workload->shapes.size(), "shape", "shapes"));
}

}  // namespace

ExitStatus report_command(const Arguments& arguments) {
  Arguments paths;
  std::string config, out = "report.html";
  CommandLine line(
      "Usage: autotune report [--config FILE] [--db PATH] [--out FILE]\n"
      "       autotune report [--config FILE] --db OLD --db NEW [--out FILE]\n"
      "Writes one self-contained HTML page: speed-ups, a roofline, the winning families and every entry.\n"
      "Given a config, it shows the time that those calls save, and what to tune next.\n"
      "Given two databases, it also shows what got faster or slower. Needs no GPU.");
  line.option("config", "FILE", config, "a program's shapes and their calls (default: all that are stored)")
      .repeated("db", "PATH", paths, "a database or a folder of them (default: what a dispatcher reads)")
      .option("out", "FILE", out, "the page (default: report.html)");
  if (!line.parse(arguments)) return exit_done;
  if (paths.size() > 2) {
    throw Error(
        ErrorCode::invalid_argument,
        fmt::format("--db is given {} times, but a report compares two at most: the old, then the new",
                    paths.size()));
  }
  refuse_to_overwrite(out);

  const auto workload = config.empty() ? nullptr : std::make_unique<Workload>(config);
  const DatabaseSet databases(paths.empty() ? "" : paths.back());
  const auto earlier = paths.size() == 2 ? std::make_unique<DatabaseSet>(paths.front()) : nullptr;
  replace_file(out, report_page(report_facts(databases, earlier.get(), workload.get())));
  for (const GpuLimits& gpu : databases.models(""))
    print_err("{}: {} for {}\n", out, contents_text(databases, gpu, workload.get()), gpu.name);
  return exit_done;
}

}  // namespace shapetune::impl::cli
