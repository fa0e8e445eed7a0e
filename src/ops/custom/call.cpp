// Solves each extent that has one unknown size for that size.
#include "ops/custom/call.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/names.h"
#include "ops/custom/problem.h"

namespace shapetune::impl::custom {
namespace {

/// By bisection, which suits any extent that does not fall as the size grows. Nothing if no size gives the
/// extent, or if several do, as they do for `ceil_div(n, 32)`.
std::optional<std::int64_t> solve(const Expression& expression, int size, std::int64_t extent,
                                  Variables& variables) {
  const auto at = [&](std::int64_t value) {
    variables[size] = value;
    return expression.try_evaluate(variables).value_or(INT64_MAX);
  };
  const auto is_the_answer = [&](std::int64_t value) {
    return at(value) == extent && at(value + 1) != extent && (value == 0 || at(value - 1) != extent);
  };
  if (is_the_answer(extent)) return extent;
  std::int64_t low = 0;
  for (std::int64_t high = std::int64_t{1} << 48; low < high;) {
    const std::int64_t middle = low + (high - low) / 2;
    at(middle) < extent ? low = middle + 1 : high = middle;
  }
  return is_the_answer(low) ? std::optional(low) : std::nullopt;
}

std::string shape_text(const ArgumentSpec& array) {
  std::vector<std::string_view> extents(array.shape.size());
  std::ranges::transform(array.shape, extents.begin(), &Expression::text);
  return fmt::format("[{}]", fmt::join(extents, ", "));
}

bool is_packed(const ConstTensorView& view) {
  std::int64_t stride = 1;
  for (int dim = view.rank() - 1; dim >= 0; stride *= view.extent(dim--)) {
    if (view.extent(dim) > 1 && view.stride(dim) != stride) return false;
  }
  return !view.is_pointer_batch();
}

}  // namespace

void refuse_argument(const KernelFile& file, const ArgumentSpec& argument, std::string_view complaint) {
  throw Error(ErrorCode::invalid_argument, fmt::format("{}: {} {}", file.name, argument.name, complaint));
}

void find_sizes(const KernelFile& file, std::span<const ConstTensorView> views, KnownSizes& sizes) {
  for (std::uint64_t before = ~sizes.known; before != sizes.known;) {
    if (std::countr_one(sizes.known) == file.size_count) return;
    before = sizes.known;
    for (const ArgumentSpec& array : file.arguments) {
      if (!array.slot || views[*array.slot].rank() != std::ssize(array.shape)) continue;
      for (int dim = 0; dim < std::ssize(array.shape); ++dim) {
        const std::uint64_t unknown = array.shape[dim].names_used() & ~sizes.known;
        if (!std::has_single_bit(unknown)) continue;
        const int size = std::countr_zero(unknown);
        if (const auto value = solve(array.shape[dim], size, views[*array.slot].extent(dim), sizes.variables))
          sizes.set(size, *value);
      }
    }
  }
  const int size = std::countr_one(sizes.known);
  std::string arrays;
  for (const ArgumentSpec& array : file.arguments) {
    const auto holds_it = [&](const Expression& extent) { return (extent.names_used() >> size & 1) != 0; };
    if (!array.slot || std::ranges::none_of(array.shape, holds_it)) continue;
    const Dims& given = views[*array.slot].extents();
    arrays += fmt::format("; {} must be {}, and is {}", array.name, shape_text(array),
                          given.empty() ? "given without extents" : to_text(given));
  }
  throw Error(ErrorCode::invalid_argument,
              fmt::format("{}: no argument settles the size {}{}", file.name, file.names[size], arrays));
}

int check_arrays(const KernelFile& file, std::span<const ConstTensorView> views, const Variables& sizes) {
  int alignment = max_alignment;
  for (const ArgumentSpec& array : file.arguments) {
    if (!array.slot) continue;
    const ConstTensorView& view = views[*array.slot];
    const auto refuse = [&](const std::string& complaint) { refuse_argument(file, array, complaint); };
    if (!array.type.accepts(view.dtype()))
      refuse(fmt::format("is {}, but must be {}", name_of(view.dtype()), array.type.name));
    if (const Dims extents = extents_of(array, sizes); view.extents() != extents) {
      refuse(fmt::format("has the extents {}, but must have {}, which here is {}", to_text(view.extents()),
                         shape_text(array), to_text(extents)));
    }
    if (element_count(view.extents()) == 0) continue;
    if (!is_packed(view)) refuse(fmt::format("is not packed: its strides are {}", to_text(view.strides())));
    if (array.is_constant) continue;
    if (view.memory() == Memory::pageable) refuse("is in pageable host memory, which a kernel cannot reach");
    if (alignment_of(view.data()) < alignment_of(array.type.part().bytes))
      refuse("is not aligned to its elements");
    alignment = std::min(alignment, alignment_of(view.data()));
  }
  return alignment;
}

}  // namespace shapetune::impl::custom
