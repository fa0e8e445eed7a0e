// Checks that a call's views fit together, and reads a Summation off them.
#include <fmt/core.h>

#include "core/names.h"
#include "ops/sums/problem.h"

namespace shapetune::impl::sums {
namespace {

class Views {
 public:
  Views(const Summation& sum, std::span<const ConstTensorView> views) : sum_(sum), views_(views) {}

  /// With an extent of 1 for each of the last two dimensions that the operand lacks.
  ConstTensorView matrices(int slot) const {
    const ConstTensorView& view = views_[slot];
    const int rank = sum_.own_rank(slot);
    if (view.is_pointer_batch()) refuse(slot, "a pointer batch, which only matmul takes");
    if (view.rank() < rank)
      refuse(slot, fmt::format("but needs at least {}", rank == 2 ? "two dimensions" : "one dimension"));
    if (view.rank() - rank > kernels::pairwise::max_batch_rank)
      refuse(slot, "but may have at most 6 batch dimensions");
    Dims extents = view.extents(), strides = view.strides();
    for (int dim = rank; dim < 2; ++dim) extents.push_back(1), strides.push_back(1);
    return ConstTensorView(view.data(), view.dtype(), extents, strides).in(view.memory());
  }

  /// An output has the whole batch, and an input broadcasts to it.
  Placement placement(int slot) const {
    const ConstTensorView view = matrices(slot);
    const Extents wanted = sum_.extents(slot);
    Dims all = sum_.batch;
    all.push_back(wanted.rows), all.push_back(wanted.columns);
    const bool is_input = operand_specs(sum_.form)[slot].role == Role::input;
    const bool fits = view.extent(-2) == wanted.rows && view.extent(-1) == wanted.columns &&
                      (is_input ? pairwise::broadcasts_to(view, sum_.batch) : view.extents() == all);
    if (fits) return pairwise::placement_of(view, sum_.batch.size());
    refuse(slot, fmt::format("but must be {}{}, as {}, {} and {}",
                             to_text(Dims(all.begin(), all.end() - 2 + sum_.own_rank(slot))),
                             is_input && !sum_.batch.empty() ? " or broadcast to that" : "", describe(slot_a),
                             describe(slot_b),
                             describe(slot == sum_.leader() && sum_.has(slot_weights) ? slot_weights
                                                                                      : sum_.leader())));
  }

 private:
  std::string describe(int slot) const {
    return fmt::format("{} is {}", operand_specs(sum_.form)[slot].name, to_text(views_[slot].extents()));
  }
  [[noreturn]] void refuse(int slot, std::string_view why) const {
    throw Error(ErrorCode::invalid_argument, fmt::format("{}, {}", describe(slot), why));
  }

  const Summation& sum_;
  std::span<const ConstTensorView> views_;
};

}  // namespace

Call canonical_call(Form form, std::span<const ConstTensorView> all, const Fields& attributes) {
  Summation sum{form, pairwise::read_metric(attributes), Function::read(attributes)};
  for (int slot = 0; slot < operand_count; ++slot) {
    if (use_of(form, slot) == Use::required || !is_absent(all[slot])) sum.types[slot] = all[slot].dtype();
  }
  const Views views(sum, all);
  const ConstTensorView leader = views.matrices(sum.leader()), a = views.matrices(slot_a);
  sum.batch = Dims(leader.extents().begin(), leader.extents().end() - 2);
  sum.m = a.extent(-2), sum.n = views.matrices(slot_b).extent(-2), sum.k = a.extent(-1);
  if (sum.has(slot_weights)) sum.channels = views.matrices(slot_weights).extent(-1);
  if (form == Form::nearest_backward && leader.extent(-1) > 0)
    sum.count = pairwise::checked_count(leader.extent(-1), sum.pairing());
  for (int slot = 0; slot < operand_count; ++slot) {
    if (sum.has(slot)) sum.places[slot] = views.placement(slot);
  }
  check(sum);
  for (int slot = 0; slot < operand_count; ++slot) {
    if (sum.writes(slot) && element_count(sum.batch) > 0) return {problem_of(sum)};
  }
  return {};
}

}  // namespace shapetune::impl::sums
