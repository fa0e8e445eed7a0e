// Reads and writes the config keys of the sums and gradients. Each is left out where it has its default.
#include <fmt/core.h>

#include <deque>

#include "core/names.h"
#include "ops/sums/operation.h"

namespace shapetune::impl::sums {
namespace {

using Kind = KeySpec::Kind;
using pairwise::key_of, pairwise::refuse_key;

bool takes_f(Form form) { return is_fused(form) && !has_bias(form); }

std::string type_key(Form form, int slot) {
  if (slot == slot_a || slot == slot_b) return "dtype";
  return fmt::format("{}_dtype", slot == slot_indices ? "index" : operand_specs(form)[slot].name);
}

/// The key that says whether an optional operand is there. For weights that is their number of channels.
std::string presence_key(Form form, int slot) {
  if (slot == slot_weights && takes_f(form)) return "channels";
  return fmt::format("{}{}", slot >= slot_grad_a ? "" : "has_", operand_specs(form)[slot].name);
}

bool is_there_by_default(const Summation& sum, int slot) {
  return slot == slot_grad_a || slot == slot_grad_b ||
         (slot == slot_out && reads_distances(sum.metric, sum.input()));
}

DType default_type(const Summation& sum, int slot) { return slot == slot_indices ? i64 : sum.input(); }

/// No kernel gains from alignment, so there is no key for it.
std::vector<KeySpec> operand_keys(Form form, int slot) {
  static auto& names = *new std::deque<std::string>;  // a KeySpec only views its name
  std::vector<KeySpec> keys;
  if (slot != slot_a && slot != slot_b)
    keys.push_back({names.emplace_back(type_key(form, slot)), Kind::word});
  for (const auto& [property, kind] : pairwise::placement_keys) {
    const bool is_idle =
        property == "align" || (property == "layout" && (slot == slot_scale || slot == slot_grad_scale));
    if (!is_idle)
      keys.push_back({names.emplace_back(key_of(property, operand_specs(form)[slot].name)), kind});
  }
  if (use_of(form, slot) == Use::optional) {
    const std::string& key = names.emplace_back(presence_key(form, slot));
    keys.push_back({key, key == "channels" ? Kind::integer : Kind::flag});
  }
  return keys;
}

std::vector<KeySpec> keys_of(Form form) {
  std::vector<KeySpec> keys(pairwise::metric_keys().begin(), pairwise::metric_keys().end());
  keys.insert(keys.end(), {{"dtype", Kind::word},
                           {"batch", Kind::integer},
                           {"batch_dims", Kind::integers},
                           {"m", Kind::integer},
                           {"n", Kind::integer},
                           {"k", Kind::integer}});
  if (takes_f(form)) keys.insert(keys.end(), {{"f", Kind::text}, {"f_hash", Kind::word}});
  if (form == Form::nearest_backward) keys.push_back({"count", Kind::integer});
  for (int slot = 0; slot < operand_count; ++slot) {
    if (use_of(form, slot) != Use::none)
      std::ranges::copy(operand_keys(form, slot), std::back_inserter(keys));
  }
  return keys;
}

void read_operand(const Fields& fields, Summation& sum, int slot) {
  const std::string_view name = operand_specs(sum.form)[slot].name;
  const std::string presence = presence_key(sum.form, slot), type = type_key(sum.form, slot);
  if (use_of(sum.form, slot) == Use::required ||
      (presence == "channels" ? fields.has(presence)
                              : fields.flag(presence, is_there_by_default(sum, slot)))) {
    if (slot == slot_indices) {
      sum.types[slot] = dtype_named(fields.string(type, "i64"));
      if (sum.types[slot] != i32 && sum.types[slot] != i64) refuse_key(type, "must be i32 or i64");
    } else {
      sum.types[slot] = read_dtype(fields, type, sum.input());
    }
    sum.places[slot] = pairwise::read_placement(fields, name, sum.extents(slot));
    return;
  }
  for (const std::string& key :
       {type, key_of("layout", name), key_of("strides", name), key_of("memory", name)}) {
    if (fields.has(key)) refuse_key(key, fmt::format("goes only with \"{}\"", presence));
  }
}

void write_operand(Fields& fields, const Summation& sum, int slot) {
  if (use_of(sum.form, slot) == Use::optional && sum.has(slot) != is_there_by_default(sum, slot)) {
    const std::string key = presence_key(sum.form, slot);
    fields.set(key, key == "channels" ? Value(sum.channels) : Value(sum.has(slot)));
  }
  if (!sum.has(slot)) return;
  if (sum.types[slot] != default_type(sum, slot))
    fields.set(type_key(sum.form, slot), name_of(sum.types[slot].value_or(f32)));
  pairwise::write_placement(fields, operand_specs(sum.form)[slot].name, sum.extents(slot), sum.places[slot]);
}

void canonicalise(Summation& sum) {
  if (sum.form == Form::pairwise_backward && !reads_distances(sum.metric, sum.types[slot_out].value_or(f16)))
    sum.types[slot_out].reset();
  const auto reset_what_is_idle = [&] {
    for (int slot = 0; slot < operand_count; ++slot) {
      sum.places[slot].alignment = max_alignment;
      if (sum.has(slot)) reset_idle_strides(sum.places[slot], sum.extents(slot));
      if (!sum.has(slot)) sum.places[slot] = {};
    }
  };
  reset_what_is_idle();
  pairwise::set_batch(sum.batch, sum.places, pairwise::merged_batch(sum.batch, sum.places, sum.leader()));
  reset_what_is_idle();
}

}  // namespace

std::span<const KeySpec> problem_keys(Form form) {
  static const auto& keys = *new auto([] {
    std::array<std::vector<KeySpec>, forms.size()> all;
    for (const Form each : forms) all.at(static_cast<int>(each)) = keys_of(each);
    return all;
  }());
  return keys.at(static_cast<int>(form));
}

Problem parse_keys(Form form, const Fields& fields) {
  Summation sum{form, pairwise::read_metric(fields, is_fused(form) ? "sq_l2" : "l2"), Function::read(fields)};
  sum.types[slot_a] = read_dtype(fields, "dtype", f32);
  sum.batch = pairwise::read_batch(fields);
  sum.m = fields.size("m"), sum.n = fields.size("n"), sum.k = fields.size("k");
  sum.channels = fields.size("channels", 1);
  if (form == Form::nearest_backward && fields.size("count") > 0)
    sum.count = pairwise::checked_count(fields.size("count"), sum.pairing());
  bool writes = false;
  for (int slot = 0; slot < operand_count; ++slot) {
    if (use_of(form, slot) != Use::none) read_operand(fields, sum, slot);
    writes |= sum.writes(slot);
  }
  if (!writes) throw FieldError("m", "every output is empty or left out, which leaves nothing to compute");
  check(sum);
  return problem_of(sum);
}

Problem problem_of(Summation sum) {
  canonicalise(sum);
  Fields fields, unstored;
  pairwise::write_metric(fields, unstored, sum.metric);
  sum.f.write(fields, unstored);
  if (sum.input() != f32) fields.set("dtype", name_of(sum.input()));
  pairwise::write_batch(fields, sum.batch);
  fields.set("m", sum.m), fields.set("n", sum.n), fields.set("k", sum.k);
  if (sum.form == Form::nearest_backward) fields.set("count", std::int64_t{sum.count});
  for (int slot = 0; slot < operand_count; ++slot) write_operand(fields, sum, slot);
  const Operation& owner = operation(sum.form);
  return {owner, std::move(sum), fields, unstored};
}

}  // namespace shapetune::impl::sums
