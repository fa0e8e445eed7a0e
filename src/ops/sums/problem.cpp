// Each Form's operands, and what no kernel could serve.
#include "ops/sums/problem.h"

#include <fmt/core.h>

#include "core/names.h"

namespace shapetune::impl::sums {

Use use_of(Form form, int slot) {
  const auto optional_if = [](bool is_used) { return is_used ? Use::optional : Use::none; };
  const auto required_if = [](bool is_used) { return is_used ? Use::required : Use::none; };
  switch (slot) {
    case slot_out:
      if (form == Form::pairwise_backward) return Use::optional;
      return required_if(!is_backward(form) || form == Form::logsumexp_backward);
    case slot_indices: return required_if(form == Form::nearest_backward);
    case slot_weights:
    case slot_scale: return optional_if(is_fused(form));
    case slot_grad_out: return required_if(is_backward(form));
    case slot_grad_a:
    case slot_grad_b: return optional_if(is_backward(form));
    case slot_grad_weights:
    case slot_grad_scale: return optional_if(is_backward(form) && is_fused(form));
    default: return Use::required;
  }
}

std::span<const OperandSpec> operand_specs(Form form) {
  static constexpr auto specs_of = [](Form each) {
    return std::array<OperandSpec, operand_count>{
        {{"out", is_backward(each) ? Role::input : Role::output},
         {"a", Role::input},
         {"b", Role::input},
         {"indices", Role::input},
         {has_bias(each) ? "bias" : "weights", Role::input},
         {"scale", Role::input},
         {"grad_out", Role::input},
         {"grad_a", Role::output},
         {"grad_b", Role::output},
         {has_bias(each) ? "grad_bias" : "grad_weights", Role::output},
         {"grad_scale", Role::output}}};
  };
  static constexpr std::array specs{specs_of(Form::sum), specs_of(Form::logsumexp),
                                    specs_of(Form::sum_backward), specs_of(Form::logsumexp_backward)};
  return specs[static_cast<int>(is_fused(form) ? form : Form::sum_backward)];
}

bool Summation::writes(int slot) const {
  const Extents sizes = extents(slot);
  return has(slot) && operand_specs(form)[slot].role == Role::output && sizes.rows > 0 && sizes.columns > 0;
}

int Summation::own_rank(int slot) const {
  if (slot == slot_scale || slot == slot_grad_scale) return 0;
  const bool has_channels =
      slot == slot_out || slot == slot_grad_out || slot == slot_weights || slot == slot_grad_weights;
  return has_channels && is_fused(form) && (has_bias(form) || !has(slot_weights)) ? 1 : 2;
}

Extents Summation::extents(int slot) const {
  switch (slot) {
    case slot_a:
    case slot_grad_a: return {batch, m, k};
    case slot_b:
    case slot_grad_b: return {batch, n, k};
    case slot_weights:
    case slot_grad_weights: return {batch, n, channels};
    case slot_scale:
    case slot_grad_scale: return {batch, 1, 1};
    default: return {batch, m, is_fused(form) ? channels : form == Form::nearest_backward ? count : n};
  }
}

double Summation::bytes(int slot) const {
  return has(slot) ? distinct_bytes(places[slot], extents(slot), types[slot].value_or(f32)) : 0;
}

double Summation::pairs() const {
  return static_cast<double>(element_count(batch)) * static_cast<double>(m) *
         static_cast<double>(form == Form::nearest_backward ? count : n);
}

pairwise::Pairing Summation::pairing() const {
  pairwise::Pairing matrix{
      .metric = metric, .input = input(), .output = input(), .batch = batch, .m = m, .n = n, .k = k};
  for (const int slot : {slot_a, slot_b}) matrix.places[slot] = places[slot];
  return matrix;
}

bool reads_distances(const pairwise::Definition& metric, DType type) {
  return metric.kind == MetricKind::l2 && type.bytes >= f32.bytes;
}

std::vector<Operand> operands_of(const Summation& sum) {
  std::vector<Operand> operands;
  for (int slot = 0; slot < operand_count; ++slot) {
    const OperandSpec spec = operand_specs(sum.form)[slot];
    if (!sum.has(slot)) {
      operands.push_back({spec, absent_view().dtype(), absent_view().extents(), absent_view().strides()});
      continue;
    }
    const Placement& place = sum.places[slot];
    const Extents extents = sum.extents(slot);
    Operand operand{spec,           sum.types[slot].value_or(f32), sum.batch, place.batch, place.memory,
                    place.alignment};
    operand.fill = fill_for(sum, slot);
    if (sum.own_rank(slot) > 0) operand.extents.push_back(extents.rows), operand.strides.push_back(place.row);
    if (sum.own_rank(slot) > 1)
      operand.extents.push_back(extents.columns), operand.strides.push_back(place.column);
    operands.push_back(operand);
  }
  return operands;
}

void check(const Summation& sum) {
  pairwise::check_types(sum.pairing(), false);
  pairwise::check_size(sum.pairing());
  const std::span<const OperandSpec> specs = operand_specs(sum.form);
  if ((sum.has(slot_grad_a) || sum.has(slot_grad_b)) && !kernels::sums::has_gradient(sum.metric.kind))
    throw FieldError("metric", fmt::format("the metric {} has no gradient in a or b", sum.metric.name()));
  if (sum.has(slot_grad_weights) && !sum.has(slot_weights)) {
    throw FieldError(specs[slot_grad_weights].name,
                     fmt::format("{} is wanted, but the call has no {}", specs[slot_grad_weights].name,
                                 specs[slot_weights].name));
  }
  const bool may_widen = sum.input().bytes < f32.bytes;
  const std::vector<Operand> operands = operands_of(sum);
  for (int slot = 0; slot < operand_count; ++slot) {
    if (!sum.has(slot)) continue;
    const Operand& operand = operands[slot];
    const auto refuse = [&](const std::string& wanted) {
      throw FieldError(fmt::format("{}_dtype", operand.name),
                       fmt::format("{} is {}, but must be {}", operand.name, name_of(operand.dtype), wanted));
    };
    if (slot == slot_indices) {
      if (operand.dtype != i32 && operand.dtype != i64) refuse("i32 or i64");
    } else if (const bool widens = may_widen && slot != slot_b;
               operand.dtype != sum.input() && !(widens && operand.dtype == f32)) {
      refuse(fmt::format("{0}{1} when a is {0}", name_of(sum.input()), widens ? " or f32" : ""));
    }
    pairwise::check_placement(operand, operand.name);
  }
}

}  // namespace shapetune::impl::sums
