// Reads and writes the pairwise keys. Each is left out where it has its default.
#include "ops/pairwise/problem.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/names.h"
#include "ops/pairwise/operation.h"
#include "pairwise/layout.h"

namespace shapetune::impl::pairwise {
namespace {

using Kind = KeySpec::Kind;
using std::int64_t;

constexpr std::array<std::string_view, 3> reductions{"sum", "min", "max"};  // in the order of Reduction

Definition read_custom(const Fields& fields) {
  const auto* found = std::find(reductions.begin(), reductions.end(), fields.string("reduce", "sum"));
  if (found == reductions.end()) refuse_key("reduce", "must be sum, min or max");
  const auto reduction = static_cast<Reduction>(found - reductions.begin());
  const std::string stated = fields.string("hash", "");
  if (fields.has("map") || fields.has("finish") || stated.empty()) {
    Definition custom = Definition::custom(fields.string("map"), reduction, fields.string("finish", "x"));
    if (!stated.empty() && stated != hash_field(custom.hash))
      refuse_key("hash", "belongs to other expressions; leave it out");
    return custom;
  }
  return {custom_kind(reduction), 0, read_hash(fields, "hash")};
}

DType read_index_dtype(const Fields& fields) {
  if (fields.has("index_dtype") && !fields.has("count"))
    refuse_key("index_dtype", "goes only with \"count\"");
  const std::optional<DType> dtype = dtype_named(fields.string("index_dtype", "i64"));
  if (dtype != i32 && dtype != i64) refuse_key("index_dtype", "must be i32 or i64");
  return dtype == i32 ? i32 : i64;
}

void read_placements(const Fields& fields, Pairing& p) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const bool copied = slot == slot_b && p.b_is_a;
    if (slot < p.slots())
      p.places[slot] = copied ? p.places[slot_a] : read_placement(fields, key_name(slot), p.extents(slot));
    for (const KeySpec& property : placement_keys) {
      const std::string key = key_of(property.name, key_name(slot));
      if (copied && fields.has(key)) refuse_key(key, "cannot be given with \"b_is_a\"");
      if (slot >= p.slots() && fields.has(key)) refuse_key(key, "goes only with \"count\"");
    }
  }
}

}  // namespace

std::string hash_field(std::uint64_t hash) { return fmt::format("h{:016x}", hash); }

std::uint64_t read_hash(const Fields& fields, std::string_view key) {
  const std::string stated = fields.string(key);
  std::uint64_t hash = 0;
  if (!stated.empty()) std::from_chars(stated.data() + 1, stated.data() + stated.size(), hash, 16);
  if (stated != hash_field(hash)) refuse_key(key, "must be h and 16 hexadecimal digits");
  return hash;
}

std::span<const KeySpec> metric_keys() {
  static constexpr KeySpec keys[] = {{"metric", Kind::word}, {"p", Kind::real},      {"map", Kind::text},
                                     {"reduce", Kind::word}, {"finish", Kind::text}, {"hash", Kind::word}};
  return keys;
}

Definition read_metric(const Fields& fields, std::string_view fallback) {
  const std::string name = fields.string("metric", fields.has("map") ? "custom" : fallback);
  // First, so that a misspelt name is blamed rather than the keys that go with it.
  Definition metric = name == "custom"      ? read_custom(fields)
                      : name == "minkowski" ? Definition::minkowski(fields.real("p", 2))
                                            : Definition::named(name);
  if (fields.has("p") && name != "minkowski") refuse_key("p", "goes only with the metric minkowski");
  for (const std::string_view key : {"map", "reduce", "finish", "hash"}) {
    if (fields.has(key) && name != "custom") refuse_key(key, "goes only with the metric custom");
  }
  return metric;
}

std::span<const KeySpec> problem_keys() {
  static std::array<std::string, slot_count * placement_keys.size()> names;
  static const std::vector<KeySpec> keys = [] {
    std::vector<KeySpec> list{
        {"dtype", Kind::word},    {"out_dtype", Kind::word},      {"index_dtype", Kind::word},
        {"batch", Kind::integer}, {"batch_dims", Kind::integers}, {"m", Kind::integer},
        {"n", Kind::integer},     {"k", Kind::integer},           {"count", Kind::integer},
        {"b_is_a", Kind::flag},   {"largest", Kind::flag}};
    list.insert(list.begin(), metric_keys().begin(), metric_keys().end());
    auto* name = names.begin();
    for (int slot = 0; slot < slot_count; ++slot) {
      for (const KeySpec& property : placement_keys)
        list.push_back({* name++ = key_of(property.name, key_name(slot)), property.kind});
    }
    return list;
  }();
  return keys;
}

Problem parse_keys(const Fields& fields) {
  Pairing p{.metric = read_metric(fields), .input = read_dtype(fields, "dtype", f32)};
  p.output = read_dtype(fields, "out_dtype", p.input);
  p.index = read_index_dtype(fields);
  check_types(p, fields.has("count"));

  p.batch = read_batch(fields);
  p.b_is_a = fields.flag("b_is_a");
  p.m = read_extent(fields, "m");
  p.n = p.b_is_a && !fields.has("n") ? p.m : read_extent(fields, "n");
  if (p.b_is_a && p.n != p.m) refuse_key("b_is_a", "needs n to equal m");
  p.k = fields.size("k");
  if (fields.has("count")) p.count = checked_count(fields.integer("count"), p);
  p.largest = fields.flag("largest");
  if (fields.has("largest") && !fields.has("count")) refuse_key("largest", "goes only with \"count\"");
  read_placements(fields, p);
  check_placements(p);
  canonicalise(p);
  return problem_of(p);
}

Fields attributes_of(const Definition& metric) {
  Fields fields{{"metric", std::string(metric.name())}};
  if (metric.p > 0) fields.set("p", metric.p);
  if (metric.is_custom()) {
    const int reduction = static_cast<int>(metric.kind) - static_cast<int>(MetricKind::custom_sum);
    fields.set("reduce", std::string(reductions[reduction]));
    fields.set("hash", hash_field(metric.hash));
  }
  if (metric.text) fields.set("map", metric.text->map), fields.set("finish", metric.text->finish);
  return fields;
}

void write_metric(Fields& stored, Fields& unstored, const Definition& metric) {
  // No database may hold a custom metric's text.
  for (const Field& field : attributes_of(metric))
    (field.key == "map" || field.key == "finish" ? unstored : stored).set(field.key, field.value);
}

Problem problem_of(const Pairing& p) {
  Fields fields, unstored;
  write_metric(fields, unstored, p.metric);
  if (p.input != f32) fields.set("dtype", name_of(p.input));
  if (p.output != p.input) fields.set("out_dtype", name_of(p.output));
  write_batch(fields, p.batch);
  fields.set("m", p.m), fields.set("n", p.n), fields.set("k", p.k);
  if (p.searches()) fields.set("count", int64_t{p.count});
  if (p.largest) fields.set("largest", true);
  if (p.index != i64) fields.set("index_dtype", std::string("i32"));
  if (p.b_is_a) fields.set("b_is_a", true);
  for (const int slot : {slot_a, slot_b, slot_out, slot_indices}) {
    if (slot < p.slots() && !(slot == slot_b && p.b_is_a))
      write_placement(fields, key_name(slot), p.extents(slot), p.places[slot]);
  }
  return {operation(), p, fields, unstored};
}

}  // namespace shapetune::impl::pairwise
