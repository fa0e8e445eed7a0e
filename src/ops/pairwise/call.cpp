// Checks that a call's views fit together, and reads a Pairing off them.
#include "ops/pairwise/problem.h"

#include <fmt/core.h>

#include "core/names.h"
#include "ops/pairwise/operation.h"

namespace shapetune::impl::pairwise {
namespace {

[[noreturn]] void refuse(const std::string& why) { throw Error(ErrorCode::invalid_argument, why); }

void check_extents(std::span<const ConstTensorView> views) {
  const ConstTensorView &out = views[slot_out], &a = views[slot_a], &b = views[slot_b];
  const bool searches = views.size() == slot_count;
  const auto describe = [&](int slot) {
    return fmt::format("{} is {}", operand_specs(searches)[slot].name, to_text(views[slot].extents()));
  };
  for (int slot = 0; slot < std::ssize(views); ++slot) {
    if (views[slot].rank() < 2) refuse(describe(slot) + ", but needs at least two dimensions");
    if (views[slot].is_pointer_batch()) {
      refuse(
          fmt::format("{} is a pointer batch, which only matmul takes", operand_specs(searches)[slot].name));
    }
  }
  if (a.extent(-1) != b.extent(-1)) {
    refuse(fmt::format("{} and {}: their rows must be equally long", describe(slot_a), describe(slot_b)));
  }
  if (out.extent(-2) != a.extent(-2) || (!searches && out.extent(-1) != b.extent(-2))) {
    refuse(fmt::format("{}, but must end in [{}, {}], as {} and {}", describe(slot_out), a.extent(-2),
                       searches ? "count" : std::to_string(b.extent(-2)), describe(slot_a),
                       describe(slot_b)));
  }
  if (searches && views[slot_indices].extents() != out.extents()) {
    refuse(fmt::format("{} and {}: they must be equal", describe(slot_indices), describe(slot_out)));
  }
  for (const int slot : {slot_a, slot_b}) {
    if (broadcasts_to(views[slot], {out.extents().begin(), out.extents().end() - 2})) continue;
    refuse(fmt::format("{} and {}: the leading dimensions do not broadcast", describe(slot),
                       describe(slot_out)));
  }
}

}  // namespace

Call canonical_call(std::span<const ConstTensorView> views, const Fields& attributes) {
  check_extents(views);
  const ConstTensorView &out = views[slot_out], &a = views[slot_a], &b = views[slot_b];
  const ConstTensorView* indices = views.size() == slot_count ? &views[slot_indices] : nullptr;
  if (a.dtype() != b.dtype()) {
    refuse(
        fmt::format("a is {} and b is {}: they must have one type", name_of(a.dtype()), name_of(b.dtype())));
  }
  Pairing p{.metric = read_metric(attributes),
            .input = a.dtype(),
            .output = out.dtype(),
            .index = indices != nullptr ? indices->dtype() : i64,
            .batch = Dims(out.extents().begin(), out.extents().end() - 2),
            .m = a.extent(-2),
            .n = b.extent(-2),
            .k = a.extent(-1),
            .b_is_a = a.data() == b.data(),
            .largest = attributes.flag("largest")};
  check_types(p, indices != nullptr);
  if (element_count(out.extents()) == 0) return {};
  if (indices != nullptr) p.count = checked_count(out.extent(-1), p);
  for (int slot = 0; slot < p.slots(); ++slot) p.places[slot] = placement_of(views[slot], p.batch.size());
  check_placements(p);
  const Binding binding = canonicalise(p);
  return {problem_of(p), binding};
}

}  // namespace shapetune::impl::pairwise
