// The Problem of a pairwise reduce or a search, and the ways to it from a call and from a config row.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/operation.h"
#include "ops/pairwise/metric.h"
#include "ops/pairwise/placement.h"

namespace shapetune::impl::pairwise {

using enum kernels::pairwise::Slot;
using kernels::pairwise::Slot;

/// As the public calls name them: a search has four operands, and a matrix three.
std::span<const OperandSpec> operand_specs(bool searches);

/// out[..., i, j] = metric(a[..., i, :], b[..., j, :]), or with a `count` the smallest of each row of that.
struct Pairing {
  Definition metric;
  DType input = f32;
  DType output = f32;
  DType index = i64;
  Dims batch;
  std::int64_t m = 1;
  std::int64_t n = 1;
  std::int64_t k = 0;
  int count = 0;
  bool b_is_a = false;
  bool largest = false;                      // a search keeps these in place of the smallest
  std::array<Placement, slot_count> places;  // by Slot

  bool searches() const { return count > 0; }
  /// The operands are the Slots below this.
  int slots() const { return searches() ? slot_count : slot_indices; }
  std::int64_t rows(int slot) const { return slot == slot_b ? n : m; }
  std::int64_t columns(int slot) const {
    return slot == slot_a || slot == slot_b ? k : searches() ? count : n;
  }
  Extents extents(int slot) const { return {batch, rows(slot), columns(slot)}; }
  DType dtype(int slot) const { return slot == slot_out ? output : slot == slot_indices ? index : input; }

  std::int64_t entries() const { return element_count(batch); }
  double pairs() const {
    return static_cast<double>(entries()) * static_cast<double>(m) * static_cast<double>(n);
  }
  /// The coordinates that each pair walks through: none for diff_sum.
  std::int64_t depth() const { return kernels::pairwise::reads_coordinates(metric.kind) ? k : 0; }
  /// Of an operand's distinct elements.
  double bytes(int slot) const { return distinct_bytes(places[slot], extents(slot), dtype(slot)); }
  /// Whether an operand's rows lie closer together than its columns.
  bool is_column_major(int slot) const;
};

/// Drops, merges and folds dimensions, and resets strides that never count. It may exchange `a` and `b`.
Binding canonicalise(Pairing& pairing);

std::vector<Operand> operands_of(const Pairing& pairing);

/// An operand's name in config keys.
std::string_view key_name(int slot);

// What a call and a config row must both satisfy. Each throws FieldError, naming the operand.
void check_types(const Pairing& pairing, bool searches);
int checked_count(std::int64_t count, const Pairing& pairing);
void check_size(const Pairing& pairing);
void check_placements(const Pairing& pairing);

// keys.cpp

std::span<const KeySpec> problem_keys();
/// Throws FieldError.
Problem parse_keys(const Fields& fields);
/// Takes a canonical Pairing.
Problem problem_of(const Pairing& pairing);
inline const Pairing& pairing_of(const Problem& problem) { return problem.as<Pairing>(); }

/// The attributes of a call with this metric, and back.
Fields attributes_of(const Definition& metric);
Definition read_metric(const Fields& fields, std::string_view fallback = "l2");
void write_metric(Fields& stored, Fields& unstored, const Definition& metric);
/// The keys of those attributes.
std::span<const KeySpec> metric_keys();

/// How a Problem names an expression, whose text no database may hold; and back. Throws FieldError.
std::string hash_field(std::uint64_t hash);
std::uint64_t read_hash(const Fields& fields, std::string_view key);

// call.cpp

/// out[..., m, n] from a[..., m, k] and b[..., n, k], with the leading dimensions of a and b broadcast to
/// those of out; or distances[..., m, count] and indices[..., m, count]. Throws Error, naming the argument.
Call canonical_call(std::span<const ConstTensorView> views, const Fields& attributes);

// operation.cpp

Fill fill_for(const Pairing& pairing);
Reference reference_for(const Pairing& pairing, Pattern pattern);

}  // namespace shapetune::impl::pairwise
