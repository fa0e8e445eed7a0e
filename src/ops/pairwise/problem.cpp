// Refuses what no kernel could serve, and brings equivalent calls to one form.
#include "ops/pairwise/problem.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/names.h"
#include "core/operand.h"
#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {
namespace {

using std::int64_t;

/// A batch dimension that only `a` varies along is more rows of `a`, if it continues them; likewise for `b`.
void fold_into(Pairing& p, Slot side, std::vector<Dimension>& batch) {
  int64_t& extent = side == slot_a ? p.m : p.n;
  std::array<int64_t*, slot_count> strides{};
  strides[side] = &p.places[side].row;
  strides[slot_out] = side == slot_a ? &p.places[slot_out].row : &p.places[slot_out].column;
  if (p.searches()) strides[slot_indices] = &p.places[slot_indices].row;

  for (auto outer = batch.size(); outer-- > 0;) {
    Dimension inner{extent, {}};
    for (int slot = 0; slot < slot_count; ++slot) {
      if (strides[slot] != nullptr)
        inner.strides[slot] = extent == 1 ? batch[outer].strides[slot] : *strides[slot];
    }
    if (!continues(batch[outer], inner)) continue;
    extent *= batch[outer].extent;
    for (int slot = 0; slot < slot_count; ++slot) {
      if (strides[slot] != nullptr) *strides[slot] = inner.strides[slot];
    }
    batch.erase(batch.begin() + static_cast<std::ptrdiff_t>(outer));
  }
}

void reset_idle_strides(Pairing& p) {
  for (int slot = 0; slot < p.slots(); ++slot) reset_idle_strides(p.places[slot], p.extents(slot));
}

}  // namespace

bool Pairing::is_column_major(int slot) const {
  const Placement& place = places[slot];
  return rows(slot) > 1 && columns(slot) > 1 && place.row != 0 &&
         std::abs(place.row) < std::abs(place.column);
}

Binding canonicalise(Pairing& p) {
  if (p.k == 0) reset_idle_strides(p);
  const std::span places(p.places.data(), p.slots());
  std::vector<Dimension> batch = merged_batch(p.batch, places, slot_out);
  fold_into(p, slot_a, batch);
  if (!p.searches()) fold_into(p, slot_b, batch);
  set_batch(p.batch, places, batch);

  Binding binding;
  if (!p.searches() && p.metric.is_symmetric() && (p.is_column_major(slot_out) || (p.n == 1 && p.m > 1))) {
    std::swap(p.m, p.n);
    std::swap(p.places[slot_a], p.places[slot_b]);
    std::swap(p.places[slot_out].row, p.places[slot_out].column);
    binding.swap(slot_a, slot_b);
  }
  reset_idle_strides(p);
  p.places[slot_indices].alignment = static_cast<int>(p.index.bytes);  // no kernel gains from more
  p.b_is_a = p.b_is_a && p.k > 0 && p.m == p.n && p.places[slot_a] == p.places[slot_b];
  return binding;
}

std::vector<Operand> operands_of(const Pairing& p) {
  std::vector<Operand> operands;
  for (int slot = 0; slot < p.slots(); ++slot) {
    const Placement& place = p.places[slot];
    Operand operand{operand_specs(p.searches())[slot],
                    p.dtype(slot),
                    p.batch,
                    place.batch,
                    place.memory,
                    place.alignment};
    operand.fill = fill_for(p);
    operand.extents.push_back(p.rows(slot)), operand.extents.push_back(p.columns(slot));
    operand.strides.push_back(place.row), operand.strides.push_back(place.column);
    if (slot == slot_b && p.b_is_a) operand.same_as = slot_a;
    operands.push_back(operand);
  }
  return operands;
}

std::span<const OperandSpec> operand_specs(bool searches) {
  static constexpr OperandSpec matrix[] = {{"out", Role::output}, {"a", Role::input}, {"b", Role::input}};
  static constexpr OperandSpec search[] = {
      {"distances", Role::output}, matrix[1], matrix[2], {"indices", Role::output}};
  return searches ? std::span<const OperandSpec>(search) : matrix;
}

std::string_view key_name(int slot) {
  return slot == slot_indices ? "indices" : operand_specs(false)[slot].name;
}

void check_types(const Pairing& p, bool searches) {
  check_float_types(p.input, p.output, operand_specs(searches)[slot_out].name);
  if (p.index != i32 && p.index != i64) {
    throw FieldError("index_dtype", fmt::format("indices is {}, but must be i32 or i64", name_of(p.index)));
  }
}

int checked_count(std::int64_t count, const Pairing& p) {
  constexpr int most = kernels::pairwise::max_neighbours;
  if (count < 1 || count > most) {
    throw FieldError(
        "count",
        fmt::format("distances has {} columns, but the count of neighbours must be 1 to {}", count, most));
  }
  if (count > p.n) {
    throw FieldError("count", fmt::format("{} neighbours are asked for, but b has only {} rows", count, p.n));
  }
  if (p.index == i32 && p.n - 1 > INT32_MAX) {
    throw FieldError("index_dtype", fmt::format("indices is i32, which cannot number the {} rows of b", p.n));
  }
  return static_cast<int>(count);
}

void check_size(const Pairing& p) {
  // Past this no card would ever finish, and below it no count of tiles or bytes can overflow.
  if (p.pairs() > 0x1p54 || p.pairs() * static_cast<double>(p.k) > 0x1p60) {
    throw FieldError("m", "a and b are too large: batch x m x n must be at most 2^54, and 2^60 with k");
  }
}

void check_placements(const Pairing& p) {
  check_size(p);
  const std::vector<Operand> operands = operands_of(p);
  for (int slot = 0; slot < p.slots(); ++slot) check_placement(operands[slot], key_name(slot));
}

}  // namespace shapetune::impl::pairwise
