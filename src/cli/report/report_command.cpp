// `autotune report`: one HTML page, with the facts that page/model.js describes. Beside what is stored they
// hold what only the operations know: each entry's least work, its validity and its staleness.
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "bench/rows.h"
#include "cli/command_line.h"
#include "cli/database_set.h"
#include "cli/output.h"
#include "core/embedded_file.h"
#include "core/files.h"
#include "core/user_kernel.h"
#include "dispatch/staleness.h"
#include "ops/registry.h"
#include "store/entry_text.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
std::span<const EmbeddedFile> report_files();
}

namespace shapetune::impl::cli {
namespace {

using namespace bench;
using Json = nlohmann::json;
using StoredEntry = DatabaseSet::StoredEntry;

void make_valid_utf8(Json& json) {
  if (json.is_string()) json = valid_utf8(json.get_ref<const std::string&>());
  if (!json.is_structured()) return;
  for (Json& item : json) make_valid_utf8(item);
}

/// A database may hold a time of zero or infinity, which no ratio can use.
bool is_time(const Timing& timing) { return timing.us > 0 && std::isfinite(timing.us); }

Json ranked_facts(const Ranked& ranked) {
  return {{"choice", to_text(ranked.choice)},
          {"us", is_time(ranked.timing) ? Json(ranked.timing.us) : Json()},
          {"spread", ranked.timing.spread}};
}

const char* name_of(Work::Unit unit) {
  switch (unit) {
    case Work::Unit::f32: return "f32";
    case Work::Unit::f64: return "f64";
    case Work::Unit::tensor_f64: return "f64 tensor";
    case Work::Unit::tensor_tf32: return "TF32 tensor";
    default: return "16-bit tensor";
  }
}

const char* name_of(Change::Direction direction) {
  switch (direction) {
    case Change::Direction::faster: return "faster";
    case Change::Direction::slower: return "slower";
    default: return "same";
  }
}

/// The parts that have a value, as pairs of a name and the value.
Json provenance_facts(const Provenance& provenance) {
  const std::pair<const char*, const std::string&> parts[] = {{"kernel sources", provenance.kernels},
                                                              {"NVRTC", provenance.nvrtc},
                                                              {"cuBLAS", provenance.cublas},
                                                              {"driver", provenance.driver},
                                                              {"host", provenance.host}};
  Json list = Json::array();
  for (const auto& [name, value] : parts) {
    if (!value.empty()) list.push_back(Json::array({name, value}));
  }
  return list;
}

Json stored_facts(const StoredEntry& stored) {
  const Entry& entry = *stored.entry;
  Json facts{{"name", stored.name()},
             {"problem", stored.key},
             {"file", stored.file},
             {"fields", Json::array()},
             {"leaders", Json::array()},
             {"vendor", entry.vendor ? ranked_facts(*entry.vendor) : Json()},
             {"failures", Json::array()},
             {"search", search_name(entry.search)},
             {"warm", entry.cache == CacheState::warm},
             {"hostClock", entry.host_clock},
             {"measuredAt", entry.measured_at},
             {"surroundings", provenance_facts(entry.provenance)}};
  for (const Field& field : entry.problem) {
    const auto* integer = std::get_if<std::int64_t>(&field.value);
    facts["fields"].push_back(
        Json::array({field.key, integer ? Json(*integer) : Json(to_text(field.value))}));
  }
  for (const Ranked& leader : entry.leaders) facts["leaders"].push_back(ranked_facts(leader));
  for (const Failure& failure : entry.failures)
    facts["failures"].push_back({{"choice", to_text(failure.choice)}, {"reason", failure.reason}});
  return facts;
}

void add_judgement(Json& facts, const Entry& entry, const Problem& problem, const GpuLimits& gpu) {
  const Work work = problem.operation().work(problem);
  const Provenance here = comparable_provenance(entry, problem, gpu);
  facts["op"] = problem.operation().name();
  // A user's kernel is only a name here, so neither its work nor its families are known.
  const bool is_known = !is_custom(problem.operation());
  if (is_known) {
    facts["work"] = {{"device", work.device_bytes},
                     {"upload", work.upload_bytes},
                     {"download", work.download_bytes},
                     {"flops", work.flops},
                     {"unit", name_of(work.unit)}};
  }
  facts["stale"] = what_changed(entry.provenance, here);
  facts["here"] = provenance_facts(here);
  for (std::size_t i = 0; i < entry.leaders.size(); ++i) {
    const Choice& choice = entry.leaders[i].choice;
    Json& leader = facts["leaders"][i];
    if (!is_known || problem.operation().family(choice.family) != nullptr) leader["family"] = choice.family;
    if (const auto objection = why_invalid(problem, choice, gpu); objection && is_known)
      leader["invalid"] = *objection;
  }
}

Json entry_facts(const StoredEntry& stored, const GpuLimits& gpu, const Entry* earlier) {
  Json facts = stored_facts(stored);
  bool on_host = stored.entry->host_clock;
  try {
    const Problem problem = parse_problem(registry(), stored.entry->problem);
    add_judgement(facts, *stored.entry, problem, gpu);
    on_host = host_takes_part(problem);
  } catch (const Error& error) {
    facts["unreadable"] = error.what();
  }
  if (earlier == nullptr) return facts;

  const Timing &before = earlier->leaders.front().timing, &after = stored.entry->leaders.front().timing;
  facts["before"] = ranked_facts(earlier->leaders.front());
  if (is_time(before) && is_time(after) && earlier->cache == stored.entry->cache) {
    const Change change = change_between(before, after, on_host);
    facts["change"] = {
        {"verdict", name_of(change.direction)}, {"ratio", change.ratio}, {"noise", change.noise}};
  } else {
    facts["change"] = {{"verdict", "not comparable"}};
  }
  return facts;
}

Json model_facts(const GpuLimits& gpu, const DatabaseSet& databases, const DatabaseSet* earlier) {
  std::map<std::string, StoredEntry> unmatched;
  if (earlier != nullptr) {
    for (const StoredEntry& stored : earlier->entries(&gpu)) unmatched.emplace(stored.key, stored);
  }
  Json entries = Json::array();
  for (const StoredEntry& stored : databases.entries(&gpu)) {
    const auto match = unmatched.extract(stored.key);
    entries.push_back(entry_facts(stored, gpu, match ? match.mapped().entry : nullptr));
    if (earlier != nullptr && !match) entries.back()["change"] = {{"verdict", "added"}};
  }
  for (const auto& [key, stored] : unmatched) {
    entries.push_back(entry_facts(stored, gpu, nullptr));
    entries.back()["change"] = {{"verdict", "removed"}};
  }
  return {{"name", gpu.name}, {"arch", gpu.arch}, {"sms", gpu.sm_count}, {"entries", std::move(entries)}};
}

std::string report_facts(const DatabaseSet& databases, const DatabaseSet* earlier) {
  std::vector<GpuLimits> models = databases.models("");
  if (earlier != nullptr) {
    for (const GpuLimits& gpu : earlier->models("")) {
      if (std::ranges::find(models, gpu.name, &GpuLimits::name) == models.end()) models.push_back(gpu);
    }
  }
  Json facts{
      {"database", databases.path().empty() ? "the databases that a dispatcher reads" : databases.path()},
      {"earlier", earlier ? Json(earlier->path()) : Json()},
      {"leastNoise", {{"device", least_noise_on_device}, {"host", least_noise_with_host}}},
      {"models", Json::array()}};
  for (const GpuLimits& gpu : models) facts["models"].push_back(model_facts(gpu, databases, earlier));
  make_valid_utf8(facts);
  return facts.dump(-1, ' ', /*ensure_ascii=*/true);
}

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

/// Text from a database gets into the page only as JSON, which its scripts read.
std::string report_page(const DatabaseSet& databases, const DatabaseSet* earlier) {
  // Each `{{name}}` of report.html is replaced by that file, or by the facts.
  std::string page;
  std::string_view rest = file_named("report.html");
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    const std::string_view name = rest.substr(open + 2, close - open - 2);
    page += rest.substr(0, open);
    if (name == "facts") {
      append_json(page, report_facts(databases, earlier));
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

  const DatabaseSet databases(paths.empty() ? "" : paths.back());
  std::optional<DatabaseSet> earlier;
  if (paths.size() == 2) earlier.emplace(paths.front());
  replace_file(out, report_page(databases, earlier ? &*earlier : nullptr));
  for (const GpuLimits& gpu : databases.models(""))
    print_err("{}: {} for {}\n", out, count_text(databases.entries(&gpu).size(), "entry", "entries"),
              gpu.name);
  return exit_done;
}

}  // namespace shapetune::impl::cli
