// Adds to each entry what only the operations know: its least work, its validity and its staleness.
#include "cli/report/facts.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/change.h"
#include "dispatch/surroundings.h"
#include "ops/operations.h"
#include "store/encoding.h"
#include "store/entry_text.h"

namespace shapetune::impl {
namespace {

using Json = nlohmann::json;
using Held = Holdings::Held;

/// Bytes that are not UTF-8 are spelt out, so that two names that differ in them still look different.
std::string readable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view before = bytes;
    if (take_character(bytes) == not_utf8) {
      text += fmt::format("\\x{:02X}", static_cast<unsigned char>(before.front()));
    } else {
      text += before.substr(0, before.size() - bytes.size());
    }
  }
  return text;
}

void make_readable(Json& json) {
  if (json.is_string()) json = readable(json.get_ref<const std::string&>());
  if (!json.is_structured()) return;
  for (Json& item : json) make_readable(item);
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

const char* name_of(Change::Verdict verdict) {
  switch (verdict) {
    case Change::Verdict::faster: return "faster";
    case Change::Verdict::slower: return "slower";
    default: return "same";
  }
}

/// The parts that have a value, as pairs of a name and the value.
Json surroundings_facts(const Surroundings& surroundings) {
  const std::pair<const char*, const std::string&> parts[] = {{"kernel sources", surroundings.kernels},
                                                              {"NVRTC", surroundings.nvrtc},
                                                              {"cuBLAS", surroundings.cublas},
                                                              {"driver", surroundings.driver},
                                                              {"host", surroundings.host}};
  Json list = Json::array();
  for (const auto& [name, value] : parts) {
    if (!value.empty()) list.push_back(Json::array({name, value}));
  }
  return list;
}

Json stored_facts(const Held& held) {
  const Entry& entry = *held.entry;
  Json facts{{"name", held.name()},
             {"problem", held.key},
             {"file", held.file},
             {"fields", Json::array()},
             {"leaders", Json::array()},
             {"vendor", entry.vendor ? ranked_facts(*entry.vendor) : Json()},
             {"failures", Json::array()},
             {"search", search_name(entry.search)},
             {"warm", entry.cache == CacheState::warm},
             {"hostClock", entry.host_clock},
             {"measuredAt", entry.measured_at},
             {"surroundings", surroundings_facts(entry.surroundings)}};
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
  const Surroundings here = comparable_surroundings(problem);
  facts["op"] = problem.operation().name();
  facts["work"] = {{"device", work.device_bytes},
                   {"upload", work.upload_bytes},
                   {"download", work.download_bytes},
                   {"flops", work.flops},
                   {"unit", name_of(work.unit)}};
  facts["stale"] = what_changed(entry.surroundings, here);
  facts["here"] = surroundings_facts(here);
  for (std::size_t i = 0; i < entry.leaders.size(); ++i) {
    const Choice& choice = entry.leaders[i].choice;
    Json& leader = facts["leaders"][i];
    if (problem.operation().family(choice.family) != nullptr) leader["family"] = choice.family;
    if (const auto objection = judge(problem, choice, gpu)) leader["invalid"] = *objection;
  }
}

Json entry_facts(const Held& held, const GpuLimits& gpu, const Entry* earlier) {
  Json facts = stored_facts(held);
  bool on_host = held.entry->host_clock;
  try {
    const Problem problem = parse_problem(all_operations(), held.entry->problem);
    add_judgement(facts, *held.entry, problem, gpu);
    on_host = host_takes_part(problem);
  } catch (const Error& error) {
    facts["unreadable"] = error.what();
  }
  if (earlier == nullptr) return facts;

  const Timing &before = earlier->leaders.front().timing, &after = held.entry->leaders.front().timing;
  facts["before"] = ranked_facts(earlier->leaders.front());
  if (is_time(before) && is_time(after) && earlier->cache == held.entry->cache) {
    const Change change = change_between(before, after, on_host);
    facts["change"] = {
        {"verdict", name_of(change.verdict)}, {"ratio", change.ratio}, {"noise", change.noise}};
  } else {
    facts["change"] = {{"verdict", "not comparable"}};
  }
  return facts;
}

Json model_facts(const GpuLimits& gpu, const Holdings& holdings, const Holdings* earlier) {
  std::map<std::string, Held> unmatched;
  if (earlier != nullptr) {
    for (const Held& held : earlier->entries(&gpu)) unmatched.emplace(held.key, held);
  }
  Json entries = Json::array();
  for (const Held& held : holdings.entries(&gpu)) {
    const auto match = unmatched.extract(held.key);
    entries.push_back(entry_facts(held, gpu, match ? match.mapped().entry : nullptr));
    if (earlier != nullptr && !match) entries.back()["change"] = {{"verdict", "added"}};
  }
  for (const auto& [key, held] : unmatched) {
    entries.push_back(entry_facts(held, gpu, nullptr));
    entries.back()["change"] = {{"verdict", "removed"}};
  }
  return {{"name", gpu.name}, {"arch", gpu.arch}, {"sms", gpu.sm_count}, {"entries", std::move(entries)}};
}

}  // namespace

std::string report_facts(const ReportedDatabase& database, const ReportedDatabase* earlier) {
  std::vector<GpuLimits> models = database.holdings.models("");
  if (earlier != nullptr) {
    for (const GpuLimits& gpu : earlier->holdings.models("")) {
      if (std::ranges::find(models, gpu.name, &GpuLimits::name) == models.end()) models.push_back(gpu);
    }
  }
  Json facts{{"database", database.label},
             {"earlier", earlier ? Json(earlier->label) : Json()},
             {"leastNoise", {{"device", least_noise_on_device}, {"host", least_noise_with_host}}},
             {"models", Json::array()}};
  for (const GpuLimits& gpu : models)
    facts["models"].push_back(model_facts(gpu, database.holdings, earlier ? &earlier->holdings : nullptr));
  make_readable(facts);
  return facts.dump(-1, ' ', /*ensure_ascii=*/true);
}

}  // namespace shapetune::impl
