// The Problem of a fused sum or of a gradient, and the ways to it from a call and from a config row.
#pragma once

#include "ops/pairwise/problem.h"
#include "ops/sums/function.h"
#include "sums/layout.h"

namespace shapetune::impl::sums {

using kernels::pairwise::MetricKind;
using kernels::sums::Form;
using kernels::sums::operand_count, kernels::sums::slot_weights, kernels::sums::slot_scale,
    kernels::sums::slot_grad_out, kernels::sums::slot_grad_a, kernels::sums::slot_grad_b,
    kernels::sums::slot_grad_weights, kernels::sums::slot_grad_scale;
using pairwise::Extents, pairwise::Placement;

inline constexpr int slot_out = pairwise::slot_out;
inline constexpr int slot_a = pairwise::slot_a;
inline constexpr int slot_b = pairwise::slot_b;
inline constexpr int slot_indices = pairwise::slot_indices;

/// Every Form has the same slots. This view stands in those that it does not use, or that a call leaves out.
inline ConstTensorView absent_view() { return ConstTensorView(nullptr, opaque(1), {0}).in(Memory::device); }
inline bool is_absent(const ConstTensorView& view) {
  return view.dtype() == opaque(1) && view.extents() == Dims{0};
}

enum class Use { none, optional, required };
Use use_of(Form form, int slot);

/// As the public calls and the config keys name them.
std::span<const OperandSpec> operand_specs(Form form);

struct Summation {
  Form form;
  pairwise::Definition metric;
  Function f;
  Dims batch;
  std::int64_t m = 0;
  std::int64_t n = 0;
  std::int64_t k = 0;
  std::int64_t channels = 1;  // the columns of the weights
  int count = 0;              // of a search's neighbours
  /// By slot. An operand that is absent has no type.
  std::array<std::optional<DType>, operand_count> types;
  std::array<Placement, operand_count> places;

  bool has(int slot) const { return types[slot].has_value(); }
  DType input() const { return types[slot_a].value_or(f32); }
  DType accumulator() const { return input() == f64 ? f64 : f32; }
  bool is_custom() const { return metric.is_custom() || f.is_custom(); }
  /// Whether an output has elements.
  bool writes(int slot) const;
  /// The operand whose leading dimensions are the batch.
  int leader() const { return is_backward(form) ? slot_grad_out : slot_out; }

  /// How many dimensions follow the batch in an operand's view: 2, 1 for a vector, or 0 for a scale.
  int own_rank(int slot) const;
  /// Those that a view lacks are 1.
  Extents extents(int slot) const;
  double bytes(int slot) const;
  /// Of the pairs that are visited.
  double pairs() const;

  /// The matrix of distances that it is about.
  pairwise::Pairing pairing() const;
};

/// Whether a gradient is quicker for being given the matrix, in this type.
bool reads_distances(const pairwise::Definition& metric, DType type);

std::vector<Operand> operands_of(const Summation& sum);

/// What a call and a config row must both satisfy. Throws FieldError, naming the operand.
void check(const Summation& sum);

// keys.cpp

std::span<const KeySpec> problem_keys(Form form);
/// Throws FieldError.
Problem parse_keys(Form form, const Fields& fields);
/// Merges batch dimensions, and resets what never counts.
Problem problem_of(Summation sum);
inline const Summation& summation_of(const Problem& problem) { return problem.as<Summation>(); }

// call.cpp

/// Throws Error, naming the argument.
Call canonical_call(Form form, std::span<const ConstTensorView> views, const Fields& attributes);

// reference.cpp

Fill fill_for(const Summation& sum, int slot);
Reference reference_for(const Summation& sum, Pattern pattern);

}  // namespace shapetune::impl::sums
