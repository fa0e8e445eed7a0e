// Refuses types, counts and layouts that no kernel could serve.
#include "ops/pairwise/checks.h"

#include <fmt/core.h>

#include "core/names.h"
#include "core/overlap.h"
#include "pairwise/nearest.h"

namespace shapetune::impl::pairwise {

std::string_view name_of_operand(int slot, bool searches) {
  constexpr std::array<std::string_view, slot_count> names{"out", "a", "b", "indices"};
  return slot == slot_out && searches ? "distances" : names[slot];
}

std::string key_of(std::string_view property, int slot) {
  return fmt::format("{}_{}", property, name_of_operand(slot, false));
}

void check_types(const Pairing& p, bool searches) {
  if (!is_floating(p.input)) {
    throw FieldError("dtype",
                     fmt::format("a and b are {}, but must be f16, bf16, f32 or f64", name_of(p.input)));
  }
  const bool may_widen = p.input.bytes < f32.bytes;
  if (p.output != p.input && !(may_widen && p.output == f32)) {
    throw FieldError("out_dtype", fmt::format("{0} is {1}, but must be {2}{3} when a and b are {2}",
                                              name_of_operand(slot_out, searches), name_of(p.output),
                                              name_of(p.input), may_widen ? " or f32" : ""));
  }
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
    throw FieldError("count",
                     fmt::format("distances asks for {} neighbours, but b has only {} rows", count, p.n));
  }
  if (p.index == i32 && p.n - 1 > INT32_MAX) {
    throw FieldError("index_dtype", fmt::format("indices is i32, which cannot number the {} rows of b", p.n));
  }
  return static_cast<int>(count);
}

void check_placements(const Pairing& p) {
  // Past this no card would ever finish, and below it no count of tiles or bytes can overflow.
  if (p.pairs() > 0x1p54 || p.pairs() * static_cast<double>(p.k) > 0x1p60) {
    throw FieldError("m", "a and b are too large: batch x m x n must be at most 2^54, and 2^60 with k");
  }
  for (const Operand& operand : operands_of(p)) {
    const auto refuse = [&](std::string_view property, std::string_view why) {
      throw FieldError(key_of(property, operand.slot),
                       fmt::format("{} {}", name_of_operand(operand.slot, p.searches()), why));
    };
    if (p.columns(operand.slot) == 0) continue;
    if (operand.memory == Memory::pageable) {
      refuse("memory",
             "is in pageable host memory, which a kernel cannot reach; use device, pinned or managed memory");
    }
    if (operand.alignment < static_cast<int>(operand.dtype.bytes))
      refuse("align", "is not aligned to its element size");
    try {
      span_of(operand.extents, operand.strides, operand.dtype.bytes);
    } catch (const Error&) {
      refuse("layout", "spans more than 2^62 bytes");
    }
    if (operand.is_output() && overlaps_itself(operand.extents, operand.strides)) {
      refuse("layout", fmt::format("overlaps itself: its extents are {} and its strides {}",
                                   to_text(operand.extents), to_text(operand.strides)));
    }
  }
}

}  // namespace shapetune::impl::pairwise
