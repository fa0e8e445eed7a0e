// Writes entries so that they read back equal, and reads them as any YAML tool may have saved them.
#include "store/entry_text.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <ctime>

#include "core/user_kernel.h"
#include "store/config_value.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

using Kind = YamlNode::Kind;

constexpr std::array<std::string_view, 3> search_names{"partial", "guided", "exhaustive"};
constexpr std::array<std::string_view, 2> cache_names{"cold", "warm"}, clock_names{"gpu", "host"};

/// Calls `visit(key, number, least, most)`. The ranges hold any real card with room to spare, and keep the
/// cost models from dividing by zero or overflowing.
template <class Gpu, class Visit>
void for_each_number(Gpu& gpu, const Visit& visit) {
  visit("arch", gpu.arch, 50, 9999);
  visit("sm_count", gpu.sm_count, 1, 1 << 14);
  visit("threads_per_sm", gpu.threads_per_sm, 1024, 1 << 14);
  visit("blocks_per_sm", gpu.blocks_per_sm, 8, 1 << 9);
  visit("registers_per_sm", gpu.registers_per_sm, 1 << 16, 1 << 22);
  visit("shared_bytes_per_sm", gpu.shared_bytes_per_sm, 64 << 10, 1 << 24);
  visit("shared_bytes_per_block", gpu.shared_bytes_per_block, 48 << 10, gpu.shared_bytes_per_sm);
  visit("l2_bytes", gpu.l2_bytes, 1 << 16, std::int64_t{1} << 40);
  visit("memory_bytes", gpu.memory_bytes, 1 << 26, std::int64_t{1} << 50);
}

constexpr std::array<std::string_view, 5> provenance_keys{"driver", "nvrtc", "cublas", "kernels", "host"};
constexpr std::array provenance_members{&Provenance::driver, &Provenance::nvrtc, &Provenance::cublas,
                                        &Provenance::kernels, &Provenance::host};

/// `2026-12-25T05:00:00Z`, or bare seconds outside the years 1970 to 9999.
std::string timestamp_text(std::int64_t seconds) {
  constexpr std::int64_t year_10000 = 253'402'300'800;
  if (seconds < 0 || seconds >= year_10000) return std::to_string(seconds);
  return fmt::format("{:%FT%T}Z", fmt::gmtime(seconds));
}

std::string item_text(const Ranked& ranked) {
  return yaml_map(
      {{"us", ranked.timing.us}, {"spread", ranked.timing.spread}, {"choice", to_text(ranked.choice)}});
}

std::string item_text(const Failure& failure) {
  return yaml_map({{"choice", to_text(failure.choice)}, {"reason", failure.reason}});
}

/// The `key: value` pairs of an entry. `measured` is required and comes last, so that a file that ends within
/// an entry is refused.
std::vector<std::string> pairs_of(const Entry& entry, bool on_one_line) {
  const auto list = [&](const auto& items) {
    std::string text;
    for (const auto& item : items) text += (on_one_line ? ", " : "\n      - ") + item_text(item);
    return on_one_line ? " [" + text.erase(0, 2) + ']' : text;
  };
  Fields provenance;
  for (std::size_t i = 0; i < provenance_keys.size(); ++i) {
    const std::string& text = entry.provenance.*provenance_members[i];
    if (!text.empty()) provenance.set(provenance_keys[i], text);
  }
  std::vector<std::string> pairs{"problem: " + yaml_map(entry.problem)};
  if (!entry.name.empty()) pairs.push_back("name: " + yaml_string(entry.name));
  pairs.push_back("leaders:" + list(entry.leaders));
  if (entry.vendor) pairs.push_back("vendor: " + item_text(*entry.vendor));
  if (!entry.failures.empty()) pairs.push_back("failures:" + list(entry.failures));
  pairs.push_back("surroundings: " + yaml_map(provenance));
  pairs.push_back(fmt::format("measured: {{at: {}, search: {}, cache: {}, clock: {}}}",
                              timestamp_text(entry.measured_at), search_name(entry.search),
                              cache_names.at(static_cast<std::size_t>(entry.cache)),
                              clock_names.at(entry.host_clock ? 1 : 0)));
  return pairs;
}

/// A null passes for an empty value of any kind.
const YamlNode& expect(const YamlNode& node, Kind kind) {
  if (node.kind == kind || node.kind == Kind::null) return node;
  const std::string wanted = kind == Kind::scalar ? "a value" : describe({.kind = kind});
  throw LineError(node.line, fmt::format("expected {}, found {}", wanted, describe(node)));
}

/// An unknown key is refused, since the next write would lose it.
void expect_map(const YamlNode& node, std::initializer_list<std::string_view> keys) {
  refuse_unknown_keys(expect(node, Kind::map), keys);
}

YamlNode optional(const YamlNode& map, std::string_view key, Kind kind) {
  const YamlPair* pair = map.find(key);
  return pair == nullptr ? YamlNode() : expect(pair->value, kind);
}

const YamlNode& required(const YamlNode& map, std::string_view key) {
  if (const YamlPair* pair = map.find(key)) return pair->value;
  throw LineError(map.line, fmt::format("\"{}\" is missing", key));
}

LineError bad_value(const YamlNode& map, std::string_view key, std::string_view wanted) {
  const YamlNode& value = required(map, key);
  return {value.line, fmt::format("\"{}\" must be {}, not {}", key, wanted, describe(value))};
}

double read_non_negative(const YamlNode& map, std::string_view key) {
  if (const auto number = parse_real(required(map, key).text()); number && *number >= 0) return *number;
  throw bad_value(map, key, "a number from 0 up");
}

std::ptrdiff_t read_one_of(const YamlNode& map, std::string_view key,
                           std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, required(map, key).text());
  if (found != names.end()) return found - names.begin();
  throw bad_value(map, key, fmt::format("one of {}", fmt::join(names, ", ")));
}

/// Seconds since 1970, or a YAML timestamp: a date, then optionally a time, a fraction and a zone.
std::int64_t read_timestamp(const YamlNode& node) {
  if (const auto seconds = parse_integer(node.text())) return *seconds;
  const std::string text = lower_case(node.text());
  const char* rest = text.c_str();
  std::tm time{};
  const auto take = [&](const char* format) {
    const char* const end = strptime(rest, format, &time);
    return end != nullptr && (rest = end) != nullptr;
  };
  const bool has_date = take("%Y-%m-%d");
  const bool has_time = take("t%T") || take(" %T");
  if (has_time && take(".")) rest += std::strspn(rest, "0123456789");
  const bool has_zone = has_time && (take(" z") || take(" utc") || take("%z"));
  const std::int64_t offset = has_zone ? time.tm_gmtoff : 0;
  const int day = time.tm_mday;
  const std::int64_t seconds = timegm(&time);  // which moves a 30th of February into March
  if (has_date && rest == text.c_str() + text.size() && time.tm_mday == day) return seconds - offset;
  throw LineError(node.line,
                  fmt::format("expected a time like 2026-01-31T12:00:00Z, found {}", describe(node)));
}

Choice read_choice(const YamlNode& map) {
  const std::string_view text = required(map, "choice").text();
  return parse_choice(text).value_or(Choice{std::string(text), {}});
}

Ranked read_ranked(const YamlNode& map) {
  expect_map(map, {"us", "spread", "choice"});
  return {read_choice(map), {read_non_negative(map, "us"), read_non_negative(map, "spread")}};
}

/// Reads a `problem` as a config's row is read, so that the order and spelling of its keys do not matter.
/// Nothing if its op, a key or a value is unknown here, as one from a later version may be.
std::optional<Fields> canonical_problem(const YamlNode& map, const Registry& operations) try {
  const YamlPair* op = map.find("op");
  const Operation& operation = operations.find(lower_case(op ? op->value.text() : ""));
  Fields fields;
  for (const YamlPair& pair : map.pairs()) {
    if (&pair == op) continue;
    // Some YAML 1.1 tools load the key `n` as a flag, and save it as `false`.
    const std::string name = pair.key.text() == "false" ? "n" : lower_case(pair.key.text());
    const std::optional<KeySpec> key = stored_key(operation, name);
    if (!key || fields.has(name)) return std::nullopt;
    if (pair.value.kind != Kind::null) fields.set(name, config_value(*key, pair.value));
  }
  return operation.parse(fields).fields();
} catch (const std::runtime_error&) {  // a LineError or an Error
  return std::nullopt;
}

Fields problem_as_written(const YamlNode& map) {
  constexpr std::size_t max_keys = 256;  // Fields searches its keys one by one
  if (map.pairs().size() > max_keys) {
    throw LineError(map.line, fmt::format("a problem goes past the limit of {} keys", max_keys));
  }
  Fields fields;
  for (const auto& [key, value] : map.pairs()) {
    if (value.kind == Kind::scalar) {
      fields.set(key.text(), value.is_string ? std::string(value.text()) : plain_value(value.text()));
      continue;
    }
    if (value.kind != Kind::list) throw bad_value(map, key.text(), "a value or a list");
    Integers integers;
    for (const YamlNode& item : value.items()) {
      const auto integer = parse_integer(item.text());
      if (!integer)
        throw LineError(item.line, fmt::format("expected a whole number, found {}", describe(item)));
      integers.push_back(*integer);
    }
    fields.set(key.text(), integers);
  }
  return fields;
}

}  // namespace

std::string_view search_name(Search search) { return search_names.at(static_cast<std::size_t>(search)); }

std::string gpu_line(const GpuLimits& gpu) {
  Fields fields{{"name", gpu.name}};
  for_each_number(gpu, [&](std::string_view key, std::int64_t number, auto...) { fields.set(key, number); });
  return yaml_map(fields);
}

std::string entry_line(const Entry& entry) {
  return fmt::format("{{{}}}", fmt::join(pairs_of(entry, true), ", "));
}

std::string entry_block(const Entry& entry) {
  return fmt::format("  - {}\n", fmt::join(pairs_of(entry, false), "\n    "));
}

// Only aliases can reach the limit on values, and those of a YAML tool stay far below it.
YamlTree database_tree(std::string_view bytes) {
  return {
      bytes,
      {.max_items = max_database_entries, .max_values = 2 * bytes.size() + 1'000'000, .bytes_per_value = 32}};
}

GpuLimits read_header(const YamlNode& root) {
  if (root.find("format") == nullptr) {
    throw LineError(root.line, "\"format\" is missing: this is not a shapetune database, or a damaged one");
  }
  const YamlNode& format = required(root, "format");
  const std::int64_t version = parse_integer(format.text()).value_or(0);
  if (version > database_format) {
    throw LineError(format.line, fmt::format("format {} is newer than the format {} that this version of "
                                             "shapetune reads; upgrade it, or use another database",
                                             version, database_format));
  }
  if (version < 1) throw LineError(format.line, fmt::format("{} is not a format number", describe(format)));

  const YamlNode& map = expect(required(root, "gpu"), Kind::map);
  if (required(map, "name").kind != Kind::scalar) throw bad_value(map, "name", "text");
  GpuLimits gpu{.name = std::string(required(map, "name").text())};
  std::vector<std::string_view> keys{"name"};
  for_each_number(
      gpu, [&]<class Number>(std::string_view key, Number& number, std::int64_t least, std::int64_t most) {
        const std::int64_t value = parse_integer(required(map, key).text()).value_or(-1);
        if (value < least || value > most)
          throw bad_value(map, key, fmt::format("a count from {} to {}", least, most));
        number = static_cast<Number>(value);
        keys.push_back(key);
      });
  refuse_unknown_keys(map, keys);
  return gpu;
}

Entry read_entry(const YamlNode& node, const Registry& operations) {
  expect_map(node, {"problem", "name", "leaders", "vendor", "failures", "surroundings", "measured"});
  const YamlNode& problem = required(node, "problem");
  if (problem.kind != Kind::map) throw bad_value(node, "problem", "a map");
  std::optional<Fields> canonical = canonical_problem(problem, operations);
  Entry entry{.problem = canonical ? std::move(*canonical) : problem_as_written(problem),
              .name = std::string(optional(node, "name", Kind::scalar).text())};

  const YamlNode& leaders = required(node, "leaders");
  for (const YamlNode& leader : leaders.items()) entry.leaders.push_back(read_ranked(leader));
  if (entry.leaders.empty()) throw LineError(leaders.line, "\"leaders\" must list at least the winner");
  if (const YamlNode vendor = optional(node, "vendor", Kind::map); vendor.kind != Kind::null)
    entry.vendor = read_ranked(vendor);
  for (const YamlNode& failure : optional(node, "failures", Kind::list).items()) {
    expect_map(failure, {"choice", "reason"});
    entry.failures.push_back(
        {read_choice(failure), std::string(optional(failure, "reason", Kind::scalar).text())});
  }

  const YamlNode& provenance = required(node, "surroundings");
  refuse_unknown_keys(expect(provenance, Kind::map), provenance_keys);
  for (std::size_t i = 0; i < provenance_keys.size(); ++i)
    entry.provenance.*provenance_members[i] = optional(provenance, provenance_keys[i], Kind::scalar).text();

  const YamlNode& measured = required(node, "measured");
  expect_map(measured, {"at", "search", "cache", "clock"});
  entry.measured_at = read_timestamp(required(measured, "at"));
  entry.search = static_cast<Search>(read_one_of(measured, "search", search_names));
  entry.cache = static_cast<CacheState>(read_one_of(measured, "cache", cache_names));
  entry.host_clock = read_one_of(measured, "clock", clock_names) == 1;
  return entry;
}

}  // namespace shapetune::impl
