// The typed inside of a pairwise Problem.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/operand.h"
#include "ops/pairwise/definition.h"

namespace shapetune::impl::pairwise {

/// Where one operand's elements lie. Strides are in elements.
struct Placement {
  Dims batch;
  std::int64_t row = 0;
  std::int64_t column = 0;
  int alignment = max_alignment;
  Memory memory = Memory::device;

  bool operator==(const Placement&) const = default;
};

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
  std::array<Placement, slot_count> places;  // by Slot

  bool searches() const { return count > 0; }
  /// The operands are the Slots below this.
  int slots() const { return searches() ? slot_count : slot_indices; }
  std::int64_t rows(int slot) const { return slot == slot_b ? n : m; }
  std::int64_t columns(int slot) const {
    return slot == slot_a || slot == slot_b ? k : searches() ? count : n;
  }
  DType dtype(int slot) const { return slot == slot_out ? output : slot == slot_indices ? index : input; }

  std::int64_t entries() const { return element_count(batch); }
  double pairs() const {
    return static_cast<double>(entries()) * static_cast<double>(m) * static_cast<double>(n);
  }
  /// The coordinates that each pair walks through: none for diff_sum.
  std::int64_t depth() const { return kernels::pairwise::reads_coordinates(metric.kind) ? k : 0; }
  /// Of an operand's distinct elements.
  double bytes(int slot) const;
  /// Whether an operand's rows lie closer together than its columns.
  bool is_column_major(int slot) const;
};

/// The batch strides of matrices that follow one another with the row and column strides of `place`.
Dims packed_batch(const Dims& batch, std::int64_t rows, std::int64_t columns, const Placement& place);

/// Drops, merges and folds dimensions, and resets strides that never count. It may exchange `a` and `b`.
Binding canonicalise(Pairing& pairing);

std::vector<Operand> operands_of(const Pairing& pairing);

}  // namespace shapetune::impl::pairwise
