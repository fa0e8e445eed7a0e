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
constexpr std::array<KeySpec, 4> operand_properties{{{"layout", Kind::integers},
                                                     {"strides", Kind::integers},
                                                     {"align", Kind::integer},
                                                     {"memory", Kind::word}}};

[[noreturn]] void refuse(std::string_view key, std::string_view why) {
  throw FieldError(key, fmt::format("\"{}\" {}", key, why));
}

std::string hash_field(std::uint64_t hash) { return fmt::format("h{:016x}", hash); }

Definition read_custom(const Fields& fields) {
  const auto* found = std::find(reductions.begin(), reductions.end(), fields.string("reduce", "sum"));
  if (found == reductions.end()) refuse("reduce", "must be sum, min or max");
  const auto reduction = static_cast<Reduction>(found - reductions.begin());
  const std::string stated = fields.string("hash", "");
  if (fields.has("map") || fields.has("finish") || stated.empty()) {
    Definition custom = Definition::custom(fields.string("map"), reduction, fields.string("finish", "x"));
    if (!stated.empty() && stated != hash_field(custom.hash))
      refuse("hash", "belongs to other expressions; leave it out");
    return custom;
  }
  Definition custom{custom_kind(reduction)};
  std::from_chars(stated.data() + 1, stated.data() + stated.size(), custom.hash, 16);
  if (stated != hash_field(custom.hash)) refuse("hash", "must be h and 16 hexadecimal digits");
  return custom;
}

DType read_index_dtype(const Fields& fields) {
  if (fields.has("index_dtype") && !fields.has("count")) refuse("index_dtype", "goes only with \"count\"");
  const std::optional<DType> dtype = dtype_named(fields.string("index_dtype", "i64"));
  if (dtype != i32 && dtype != i64) refuse("index_dtype", "must be i32 or i64");
  return dtype == i32 ? i32 : i64;
}

int64_t read_extent(const Fields& fields, std::string_view key) {
  const int64_t extent = fields.size(key);
  if (extent == 0) refuse(key, "is 0, which leaves nothing to compute");
  return extent;
}

Dims read_batch(const Fields& fields) {
  if (!fields.has("batch_dims")) return fields.has("batch") ? Dims{read_extent(fields, "batch")} : Dims{};
  if (fields.has("batch")) refuse("batch_dims", "cannot be given with \"batch\"");
  const Integers extents = fields.integers("batch_dims");
  if (extents.size() > kernels::pairwise::max_batch_rank) refuse("batch_dims", "has more than 6 extents");
  for (const int64_t extent : extents) {
    if (extent < 1) refuse("batch_dims", "must hold positive extents");
  }
  return {extents.begin(), extents.end()};
}

Dims read_strides(const Fields& fields, const std::string& key, int count, std::string_view what) {
  const Integers strides = fields.integers(key);
  if (std::ssize(strides) != count) refuse(key, fmt::format("must hold {}", what));
  for (const int64_t stride : strides) {
    if (stride == INT64_MIN) refuse(key, "is too large");
  }
  return {strides.begin(), strides.end()};
}

Placement read_placement(const Fields& fields, const Pairing& p, int slot) {
  Placement place{.row = std::max<int64_t>(p.columns(slot), 1), .column = 1};
  if (const std::string key = key_of("layout", slot); fields.has(key)) {
    const Dims layout = read_strides(fields, key, 2, "the row stride and the column stride");
    place.row = layout[0], place.column = layout[1];
  }
  const std::string strides = key_of("strides", slot), align = key_of("align", slot);
  place.batch = fields.has(strides)
                    ? read_strides(fields, strides, p.batch.size(), "one stride for each batch dimension")
                    : packed_batch(p.batch, p.rows(slot), p.columns(slot), place);
  const int64_t alignment = fields.size(align, max_alignment);
  if (alignment == 0 || (alignment & (alignment - 1)) != 0) refuse(align, "must be a power of two");
  place.alignment = alignment_of(alignment);
  place.memory = read_memory(fields, key_of("memory", slot), Memory::device);
  return place;
}

void read_placements(const Fields& fields, Pairing& p) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const bool copied = slot == slot_b && p.b_is_a;
    if (slot < p.slots()) p.places[slot] = copied ? p.places[slot_a] : read_placement(fields, p, slot);
    for (const KeySpec& property : operand_properties) {
      const std::string key = key_of(property.name, slot);
      if (copied && fields.has(key)) refuse(key, "cannot be given with \"b_is_a\"");
      if (slot >= p.slots() && fields.has(key)) refuse(key, "goes only with \"count\"");
    }
  }
}

void write_placement(Fields& fields, const Pairing& p, int slot) {
  const Placement& place = p.places[slot];
  if (place.row != std::max<int64_t>(p.columns(slot), 1) || place.column != 1) {
    fields.set(key_of("layout", slot), Integers{place.row, place.column});
  }
  if (place.batch != packed_batch(p.batch, p.rows(slot), p.columns(slot), place)) {
    fields.set(key_of("strides", slot), Integers(place.batch.begin(), place.batch.end()));
  }
  if (place.alignment != max_alignment && slot != slot_indices)
    fields.set(key_of("align", slot), int64_t{place.alignment});
  if (place.memory != Memory::device) fields.set(key_of("memory", slot), std::string(name_of(place.memory)));
}

}  // namespace

Definition read_metric(const Fields& fields) {
  const std::string name = fields.string("metric", fields.has("map") ? "custom" : "l2");
  // First, so that a misspelt name is blamed rather than the keys that go with it.
  Definition metric = name == "custom"      ? read_custom(fields)
                      : name == "minkowski" ? Definition::minkowski(fields.real("p", 2))
                                            : Definition::named(name);
  if (fields.has("p") && name != "minkowski") refuse("p", "goes only with the metric minkowski");
  for (const std::string_view key : {"map", "reduce", "finish", "hash"}) {
    if (fields.has(key) && name != "custom") refuse(key, "goes only with the metric custom");
  }
  return metric;
}

std::span<const KeySpec> problem_keys() {
  static std::array<std::string, slot_count * operand_properties.size()> names;
  static const std::vector<KeySpec> keys = [] {
    std::vector<KeySpec> list{{"metric", Kind::word},
                              {"p", Kind::real},
                              {"map", Kind::text},
                              {"reduce", Kind::word},
                              {"finish", Kind::text},
                              {"hash", Kind::word},
                              {"dtype", Kind::word},
                              {"out_dtype", Kind::word},
                              {"index_dtype", Kind::word},
                              {"batch", Kind::integer},
                              {"batch_dims", Kind::integers},
                              {"m", Kind::integer},
                              {"n", Kind::integer},
                              {"k", Kind::integer},
                              {"count", Kind::integer},
                              {"b_is_a", Kind::flag}};
    auto* name = names.begin();
    for (int slot = 0; slot < slot_count; ++slot) {
      for (const KeySpec& property : operand_properties)
        list.push_back({* name++ = key_of(property.name, slot), property.kind});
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
  if (p.b_is_a && p.n != p.m) refuse("b_is_a", "needs n to equal m");
  p.k = fields.size("k");
  if (fields.has("count")) p.count = checked_count(fields.integer("count"), p);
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

Problem problem_of(const Pairing& p) {
  // No database may hold a custom metric's text.
  Fields fields, unstored;
  for (const Field& field : attributes_of(p.metric))
    (field.key == "map" || field.key == "finish" ? unstored : fields).set(field.key, field.value);
  if (p.input != f32) fields.set("dtype", name_of(p.input));
  if (p.output != p.input) fields.set("out_dtype", name_of(p.output));
  if (p.batch.size() == 1) fields.set("batch", p.batch[0]);
  if (p.batch.size() > 1) fields.set("batch_dims", Integers(p.batch.begin(), p.batch.end()));
  fields.set("m", p.m), fields.set("n", p.n), fields.set("k", p.k);
  if (p.searches()) fields.set("count", int64_t{p.count});
  if (p.index != i64) fields.set("index_dtype", std::string("i32"));
  if (p.b_is_a) fields.set("b_is_a", true);
  for (const int slot : {slot_a, slot_b, slot_out, slot_indices}) {
    if (slot < p.slots() && !(slot == slot_b && p.b_is_a)) write_placement(fields, p, slot);
  }
  return {operation(), p, fields, unstored};
}

}  // namespace shapetune::impl::pairwise
