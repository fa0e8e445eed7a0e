// Beside what is stored, the facts hold what only the operations and the dispatcher know: each entry's least
// work, validity and staleness, and which of a program's shapes run a stored winner.
#include "cli/report/facts.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "bench/rows.h"
#include "cli/output.h"
#include "core/user_kernel.h"
#include "dispatch/staleness.h"
#include "ops/registry.h"
#include "store/entry_text.h"
#include "store/scalar_text.h"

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
  facts["custom"] = !is_known;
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

bool runs_winner(const Problem& problem, const Entry& entry, const GpuLimits& gpu, const Advisor& advisor) {
  std::vector<std::string> passed_over;
  const Advice advice = advisor.best(problem, gpu, passed_over, Advisor::Effort::at_once);
  return advice.basis == Advice::Basis::tuned && advice.choice == entry.leaders.front().choice;
}

Json shape_facts(const Shape& shape, const GpuLimits& gpu, const DatabaseSet& databases) {
  const Problem& problem = shape.problem;
  const Entry* entry = databases.entry(problem, gpu);
  const auto calls = static_cast<double>(shape.calls);
  return {{"name", shape.name},
          {"problem", problem.key()},
          {"op", problem.operation().name()},
          {"calls", calls},
          {"warm", shape.cache == CacheState::warm},
          {"weight", calls * hardware::roofline_us(problem.operation().work(problem), gpu)},
          {"runsWinner", entry != nullptr && runs_winner(problem, *entry, gpu, databases.advisor())}};
}

Json model_facts(const GpuLimits& gpu, const DatabaseSet& databases, const DatabaseSet* earlier,
                 const Workload* workload) {
  // A program gains from the shipped entries too.
  const auto scope = workload != nullptr ? DatabaseSet::Scope::all : DatabaseSet::Scope::named;
  std::map<std::string, StoredEntry> unmatched;
  if (earlier != nullptr) {
    for (const StoredEntry& stored : earlier->entries(&gpu, scope)) unmatched.emplace(stored.key, stored);
  }
  Json entries = Json::array();
  for (const StoredEntry& stored : databases.entries(&gpu, scope)) {
    const auto match = unmatched.extract(stored.key);
    entries.push_back(entry_facts(stored, gpu, match ? match.mapped().entry : nullptr));
    if (earlier != nullptr && !match) entries.back()["change"] = {{"verdict", "added"}};
  }
  for (const auto& [key, stored] : unmatched) {
    entries.push_back(entry_facts(stored, gpu, nullptr));
    entries.back()["change"] = {{"verdict", "removed"}};
  }
  Json shapes = Json::array();
  if (workload != nullptr) {
    for (const Shape& shape : workload->shapes) shapes.push_back(shape_facts(shape, gpu, databases));
  }
  return {{"name", gpu.name},
          {"arch", gpu.arch},
          {"sms", gpu.sm_count},
          {"entries", std::move(entries)},
          {"shapes", std::move(shapes)}};
}

}  // namespace

Workload::Workload(const std::string& config) : path(config) {
  std::unordered_map<std::string, std::size_t> places;
  for (Shape& shape : read_config(config, registry())) {
    const auto [place, is_new] = places.emplace(shape.problem.key(), shapes.size());
    if (is_new) {
      shapes.push_back(std::move(shape));
    } else {
      std::int64_t& calls = shapes[place->second].calls;
      calls += std::min(shape.calls, INT64_MAX - calls);
    }
  }
}

Json report_facts(const DatabaseSet& databases, const DatabaseSet* earlier, const Workload* workload) {
  std::vector<GpuLimits> models = databases.models("");
  if (earlier != nullptr) {
    for (const GpuLimits& gpu : earlier->models("")) {
      if (std::ranges::find(models, gpu.name, &GpuLimits::name) == models.end()) models.push_back(gpu);
    }
  }
  Json facts{
      {"database", databases.path().empty() ? "the databases that a dispatcher reads" : databases.path()},
      {"earlier", earlier ? Json(earlier->path()) : Json()},
      {"config", workload ? Json(workload->path) : Json()},
      {"leastNoise", {{"device", least_noise_on_device}, {"host", least_noise_with_host}}},
      {"models", Json::array()}};
  for (const GpuLimits& gpu : models)
    facts["models"].push_back(model_facts(gpu, databases, earlier, workload));
  make_valid_utf8(facts);
  return facts;
}

}  // namespace shapetune::impl::cli
