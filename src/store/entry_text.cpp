// Writes and reads entries. What is written reads back equal; what else is read is checked key by key.
#include "store/entry_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <climits>
#include <ctime>

#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

using Kind = YamlNode::Kind;
template <std::size_t size>
using Names = std::array<std::string_view, size>;

constexpr Names<3> search_names{"partial", "guided", "exhaustive"};
constexpr Names<2> cache_names{"cold", "warm"};
constexpr Names<2> clock_names{"gpu", "host"};

template <class Owner, class Type>
struct Member {
  std::string_view key;
  Type Owner::*pointer;
};

constexpr Member<GpuLimits, int> gpu_counts[] = {
    {"arch", &GpuLimits::arch},
    {"sm_count", &GpuLimits::sm_count},
    {"threads_per_sm", &GpuLimits::threads_per_sm},
    {"blocks_per_sm", &GpuLimits::blocks_per_sm},
    {"registers_per_sm", &GpuLimits::registers_per_sm},
    {"shared_bytes_per_sm", &GpuLimits::shared_bytes_per_sm},
    {"shared_bytes_per_block", &GpuLimits::shared_bytes_per_block}};
constexpr Member<GpuLimits, std::int64_t> gpu_sizes[] = {{"l2_bytes", &GpuLimits::l2_bytes},
                                                         {"memory_bytes", &GpuLimits::memory_bytes}};
constexpr Member<Surroundings, std::string> surroundings_texts[] = {{"driver", &Surroundings::driver},
                                                                    {"nvrtc", &Surroundings::nvrtc},
                                                                    {"cublas", &Surroundings::cublas},
                                                                    {"kernels", &Surroundings::kernels},
                                                                    {"host", &Surroundings::host}};

/// `2026-12-25T05:00:00Z`, or bare seconds outside the years 1970 to 9999.
std::string date_text(std::int64_t seconds) {
  const std::time_t time = seconds;
  std::tm utc{};
  if (seconds < 0 || gmtime_r(&time, &utc) == nullptr || utc.tm_year > 9999 - 1900)
    return fmt::format("{}", seconds);
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}Z", utc.tm_year + 1900, utc.tm_mon + 1, utc.tm_mday,
                     utc.tm_hour, utc.tm_min, utc.tm_sec);
}

std::int64_t read_date(const YamlNode& node) {
  const std::string_view text = node.text();
  if (const auto seconds = parse_integer(text)) return *seconds;
  if (text.size() == 20) {
    const auto part = [&](std::size_t at, std::size_t size) {
      return static_cast<int>(
          std::clamp<std::int64_t>(parse_integer(text.substr(at, size)).value_or(0), 0, 9999));
    };
    std::tm utc{.tm_sec = part(17, 2),
                .tm_min = part(14, 2),
                .tm_hour = part(11, 2),
                .tm_mday = part(8, 2),
                .tm_mon = part(5, 2) - 1,
                .tm_year = part(0, 4) - 1900};
    if (const std::int64_t seconds = timegm(&utc); date_text(seconds) == text) return seconds;
  }
  throw LineError(node.line,
                  fmt::format("expected a time like 2026-01-31T12:00:00Z, found {}", describe(node)));
}

std::string ranked_text(const Ranked& ranked) {
  return yaml_map(
      {{"us", ranked.timing.us}, {"spread", ranked.timing.spread}, {"choice", to_text(ranked.choice)}});
}

/// A key of an entry, with one value or a list of them.
struct Part {
  std::string_view key;
  std::vector<std::string> values;
  bool is_list = false;
};

// `measured` is required and comes last, so that a file cut short inside an entry cannot pass as whole.
std::vector<Part> parts_of(const Entry& entry) {
  std::vector<Part> parts{{"problem", {yaml_map(entry.problem)}}};
  if (!entry.name.empty()) parts.push_back({"name", {yaml_string(entry.name)}});
  parts.push_back({"leaders", {}, true});
  for (const Ranked& leader : entry.leaders) parts.back().values.push_back(ranked_text(leader));
  if (entry.vendor) parts.push_back({"vendor", {ranked_text(*entry.vendor)}});
  if (!entry.failures.empty()) parts.push_back({"failures", {}, true});
  for (const Failure& failure : entry.failures) {
    parts.back().values.push_back(
        yaml_map({{"choice", to_text(failure.choice)}, {"reason", failure.reason}}));
  }
  Fields surroundings;
  for (const auto& member : surroundings_texts) {
    const std::string& text = entry.surroundings.*member.pointer;
    if (!text.empty()) surroundings.set(member.key, text);
  }
  parts.push_back({"surroundings", {yaml_map(surroundings)}});
  parts.push_back(
      {"measured",
       {fmt::format("{{at: {}, search: {}, cache: {}, clock: {}}}", date_text(entry.measured_at),
                    search_name(entry.search), cache_names.at(static_cast<std::size_t>(entry.cache)),
                    clock_names.at(entry.host_clock ? 1 : 0))}});
  return parts;
}

const YamlNode& expect(const YamlNode& node, Kind kind) {
  if (node.kind == kind) return node;
  const std::string wanted = kind == Kind::scalar ? "a value" : describe({.kind = kind});
  throw LineError(node.line, fmt::format("expected {}, found {}", wanted, describe(node)));
}

/// Hands out a map's values, and at the end refuses any that nobody asked for: a fold would lose it.
class MapReader {
 public:
  explicit MapReader(const YamlNode& map) : map_(expect(map, Kind::map)) {}

  const YamlNode* optional(std::string_view key) {
    asked_.push_back(key);
    const YamlPair* pair = map_.find(key);
    return pair == nullptr ? nullptr : &pair->value;
  }

  const YamlNode& required(std::string_view key) {
    if (const YamlNode* value = optional(key)) return *value;
    throw LineError(map_.line, fmt::format("\"{}\" is missing", key));
  }

  std::string text(std::string_view key) {
    const YamlNode* value = optional(key);
    return value == nullptr ? "" : std::string(expect(*value, Kind::scalar).text());
  }

  std::int64_t count(std::string_view key, std::int64_t most) {
    const YamlNode& value = required(key);
    if (const auto number = parse_integer(value.text()); number && *number >= 0 && *number <= most)
      return *number;
    throw LineError(value.line, fmt::format("\"{}\" must be a count, not {}", key, describe(value)));
  }

  double measure(std::string_view key) {
    const YamlNode& value = required(key);
    if (const auto number = parse_real(value.text()); number && *number >= 0) return *number;
    throw LineError(value.line,
                    fmt::format("\"{}\" must be a number from 0 up, not {}", key, describe(value)));
  }

  std::ptrdiff_t one_of(std::string_view key, std::span<const std::string_view> names) {
    const YamlNode& value = required(key);
    const auto found = std::find(names.begin(), names.end(), value.text());
    if (found != names.end()) return found - names.begin();
    throw LineError(value.line, fmt::format("\"{}\" cannot be {}", key, describe(value)));
  }

  Choice choice() {
    const std::string_view text = required("choice").text();
    return parse_choice(text).value_or(Choice{std::string(text), {}});
  }

  void finish() const {
    for (const YamlPair& pair : map_.pairs()) {
      if (std::find(asked_.begin(), asked_.end(), pair.key.text()) == asked_.end())
        throw unknown_key(pair, asked_);
    }
  }

 private:
  const YamlNode& map_;
  std::vector<std::string_view> asked_;
};

Value read_value(const YamlNode& node) {
  if (node.kind != Kind::list) {
    const std::string_view text = expect(node, Kind::scalar).text();
    return node.is_plain ? plain_value(text) : std::string(text);
  }
  Integers integers;
  for (const YamlNode& item : node.items()) {
    const auto integer = parse_integer(item.text());
    if (!integer)
      throw LineError(item.line, fmt::format("expected a whole number, found {}", describe(item)));
    integers.push_back(*integer);
  }
  return integers;
}

Fields read_problem(const YamlNode& node) {
  constexpr std::size_t max_keys = 256;  // Fields searches its keys one by one
  if (expect(node, Kind::map).pairs().size() > max_keys) {
    throw LineError(node.line, fmt::format("a problem goes past the limit of {} keys", max_keys));
  }
  Fields fields;
  for (const YamlPair& pair : node.pairs()) fields.set(pair.key.text(), read_value(pair.value));
  return fields;
}

Ranked read_ranked(const YamlNode& node) {
  MapReader map(node);
  Ranked ranked{map.choice(), {map.measure("us"), map.measure("spread")}};
  map.finish();
  return ranked;
}

Failure read_failure(const YamlNode& node) {
  MapReader map(node);
  Failure failure{map.choice(), map.text("reason")};
  map.finish();
  return failure;
}

}  // namespace

std::string_view search_name(Search search) { return search_names.at(static_cast<std::size_t>(search)); }

std::string gpu_line(const GpuLimits& gpu) {
  Fields fields{{"name", gpu.name}};
  for (const auto& member : gpu_counts) fields.set(member.key, std::int64_t{gpu.*member.pointer});
  for (const auto& member : gpu_sizes) fields.set(member.key, gpu.*member.pointer);
  return yaml_map(fields);
}

std::string entry_line(const Entry& entry) {
  std::string text;
  for (const Part& part : parts_of(entry)) {
    text += fmt::format("{}{}: {}", text.empty() ? "{" : ", ", part.key, part.is_list ? "[" : "");
    for (const std::string& value : part.values) text += (&value == part.values.data() ? "" : ", ") + value;
    if (part.is_list) text += ']';
  }
  return text + '}';
}

std::string entry_block(const Entry& entry) {
  std::string text;
  for (const Part& part : parts_of(entry)) {
    text += fmt::format("  {} {}:", text.empty() ? '-' : ' ', part.key);
    for (const std::string& value : part.values) text += (part.is_list ? "\n      - " : " ") + value;
    text += '\n';
  }
  return text;
}

void require_known_format(const YamlNode& format) {
  const std::int64_t number = parse_integer(format.text()).value_or(0);
  if (number > database_format) {
    throw LineError(format.line, fmt::format("format {} is newer than the format {} that this version of "
                                             "shapetune reads; upgrade it, or use another database",
                                             number, database_format));
  }
  if (number < 1) throw LineError(format.line, fmt::format("{} is not a format number", describe(format)));
}

GpuLimits read_gpu(const YamlNode& node) {
  MapReader map(node);
  GpuLimits gpu{.name = std::string(expect(map.required("name"), Kind::scalar).text())};
  for (const auto& member : gpu_counts)
    gpu.*member.pointer = static_cast<int>(map.count(member.key, INT_MAX));
  for (const auto& member : gpu_sizes) gpu.*member.pointer = map.count(member.key, INT64_MAX);
  map.finish();
  return gpu;
}

Entry read_entry(const YamlNode& node) {
  MapReader map(node);
  Entry entry{.problem = read_problem(map.required("problem")), .name = map.text("name")};
  const YamlNode& leaders = map.required("leaders");
  for (const YamlNode& leader : leaders.items()) entry.leaders.push_back(read_ranked(leader));
  if (entry.leaders.empty()) throw LineError(leaders.line, "\"leaders\" must list at least the winner");
  if (const YamlNode* vendor = map.optional("vendor")) entry.vendor = read_ranked(*vendor);
  if (const YamlNode* failures = map.optional("failures")) {
    for (const YamlNode& failure : expect(*failures, Kind::list).items()) {
      entry.failures.push_back(read_failure(failure));
    }
  }

  MapReader surroundings(map.required("surroundings"));
  for (const auto& member : surroundings_texts)
    entry.surroundings.*member.pointer = surroundings.text(member.key);
  surroundings.finish();

  MapReader measured(map.required("measured"));
  entry.measured_at = read_date(measured.required("at"));
  entry.search = static_cast<Search>(measured.one_of("search", search_names));
  entry.cache = static_cast<CacheState>(measured.one_of("cache", cache_names));
  entry.host_clock = measured.one_of("clock", clock_names) == 1;
  measured.finish();
  map.finish();
  return entry;
}

}  // namespace shapetune::impl
