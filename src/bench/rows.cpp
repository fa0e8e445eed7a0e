// Writes the rows, and checks each key of those that it reads.
#include "bench/rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/fields.h"

namespace shapetune::impl::bench {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) { return json.dump(1, ' ', false, Json::error_handler_t::replace); }

/// Null if the key is absent.
const Json& value_of(const Json& row, const char* key) {
  static const Json null;
  const auto found = row.find(key);
  return found == row.end() ? null : *found;
}

std::optional<double> read_figure(const Json& row, const char* key) {
  const Json& value = value_of(row, key);
  if (value.is_null()) return std::nullopt;
  if (value.is_number() && value.get<double>() >= 0) return value.get<double>();
  throw FieldError(key, "must be a number from 0 up, or null");
}

BenchRow read_row(const Json& row) {
  const Json &name = value_of(row, "name"), &kernel = value_of(row, "kernel");
  const Json& correct = value_of(row, "correct");
  if (!name.is_string()) throw FieldError("name", "must be text");
  if (!kernel.is_string()) throw FieldError("kernel", "must be text");
  if (!correct.is_boolean()) throw FieldError("correct", "must be true or false");
  BenchRow read{.name = name.get<std::string>(),
                .vendor_us = read_figure(row, "vendor_us"),
                .floor_us = read_figure(row, "floor_us"),
                .kernel = kernel.get<std::string>()};
  const std::optional<double> us = read_figure(row, "us"), spread = read_figure(row, "spread");
  if (!correct.get<bool>()) {
    read.failure = "failed";
    return read;
  }
  if (!us || *us == 0) throw FieldError("us", "must be above 0 in a correct row");
  if (!spread) throw FieldError("spread", "must be a number in a correct row");
  read.timing = {*us, *spread};
  return read;
}

}  // namespace

bool all_correct(const std::vector<BenchRow>& rows) {
  return std::ranges::none_of(rows, [](const BenchRow& row) { return row.failure.has_value(); });
}

std::string to_json(const std::vector<BenchRow>& rows) {
  const auto or_null = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
  Json list = Json::array();
  for (const BenchRow& row : rows) {
    list.push_back({{"name", row.name},
                    {"us", row.timing ? Json(row.timing->us) : Json()},
                    {"spread", row.timing ? Json(row.timing->spread) : Json()},
                    {"vendor_us", or_null(row.vendor_us)},
                    {"floor_us", or_null(row.floor_us)},
                    {"kernel", row.kernel},
                    {"correct", !row.failure}});
  }
  return dump(list) + '\n';
}

std::vector<BenchRow> parse_bench_rows(std::string_view json, const std::string& file_name) {
  const auto refusal = [&](const std::string& cause) {
    return Error(ErrorCode::file, fmt::format("{}: {}", file_name, cause));
  };
  // Copying a value recurses, so a depth that no row has is refused before it can exhaust the stack.
  const auto limit_depth = [&](int depth, Json::parse_event_t, Json&) {
    constexpr int deepest = 16;
    return depth <= deepest ? true : throw refusal("is nested too deeply to be from `autotune bench --json`");
  };
  Json list;
  try {
    list = Json::parse(json, limit_depth);
  } catch (const Json::exception& error) {
    const std::string message = error.what();  // after the exception's name in brackets
    throw refusal("is not JSON: " + message.substr(message.find(' ') + 1));
  }
  if (!list.is_array()) throw refusal("is not the list of rows that `autotune bench --json` writes");

  std::vector<BenchRow> rows;
  for (const Json& row : list) {
    try {
      rows.push_back(read_row(row));
    } catch (const FieldError& error) {
      throw refusal(fmt::format("row {}: \"{}\" {}", rows.size() + 1, error.key(), error.what()));
    }
  }
  return rows;
}

std::string name_in_json(const std::string& name) { return Json::parse(dump(name)).get<std::string>(); }

}  // namespace shapetune::impl::bench
