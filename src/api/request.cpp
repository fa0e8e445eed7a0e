// Checks where a call's operands are.
#include "api/request.h"

#include <fmt/core.h>

#include "core/operand.h"
#include "cuda/device.h"

namespace shapetune::impl {

Pointers Request::pointers() const {
  Pointers all{};
  for (std::size_t slot = 0; slot < views.size(); ++slot) all[slot] = const_cast<void*>(views[slot].data());
  return all;
}

void Request::refuse(int slot, std::string_view complaint) const {
  throw Error(ErrorCode::invalid_argument,
              fmt::format("{} {}", operation->signature(views.size())[slot].name, complaint));
}

std::uint64_t aliases_of(const Pointers& pointers, std::size_t count) {
  std::uint64_t aliases = 0;
  for (std::size_t slot = 0; slot < count; ++slot)
    aliases = aliases << 4 | (std::ranges::find(pointers, pointers[slot]) - pointers.begin());
  return aliases;
}

void locate_operands(const Request& request, int device) {
  for (int slot = 0; slot < std::ssize(request.views); ++slot) {
    ConstTensorView& view = request.views[slot];
    if (view.memory() != Memory::unknown) continue;
    const bool is_empty = element_count(view.extents()) == 0;
    if (!is_empty && view.data() == nullptr) request.refuse(slot, "is a null pointer");
    const Location location = is_empty ? Location{Memory::device, device} : locate(view);
    if (location.memory == Memory::device && location.device != device)
      request.refuse(slot, fmt::format("is on device {}, but device {} is current", location.device, device));
    view = view.in(location.memory);
  }
}

ConstTensorView moved_to(const ConstTensorView& view, const void* data) {
  return Operand{{}, view.dtype(), view.extents(), view.strides(), view.memory(), 0, view.is_pointer_batch()}
      .view_at(data);
}

PointerCheck::PointerCheck(const Request& request) {
  const std::span<const OperandSpec> specs = request.operation->signature(request.views.size());
  for (int slot = 0; slot < std::ssize(request.views); ++slot) {
    const ConstTensorView& view = request.views[slot];
    if (element_count(view.extents()) == 0) continue;
    operands_.push_back({slot, specs[slot].role != Role::input, span_of(view)});
  }
}

void PointerCheck::operator()(const Request& layouts, const Pointers& pointers) const {
  for (const Checked& operand : operands_) {
    if (pointers[operand.slot] == nullptr) layouts.refuse(operand.slot, "is a null pointer");
  }
  for (const Checked& output : operands_) {
    if (!output.is_written) continue;
    for (const Checked& other : operands_) {
      const auto gap = static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(pointers[other.slot]) -
                                                 reinterpret_cast<std::uintptr_t>(pointers[output.slot]));
      if (&other == &output || gap + other.span.end <= output.span.begin ||
          output.span.end <= gap + other.span.begin)
        continue;
      const ConstTensorView &x = layouts.views[output.slot], &y = layouts.views[other.slot];
      const bool is_shared =
          x.is_pointer_batch() || y.is_pointer_batch()
              ? gap == 0
              : overlap(moved_to(x, pointers[output.slot]), moved_to(y, pointers[other.slot]));
      if (!is_shared) continue;
      const std::string_view name = layouts.operation->signature(layouts.views.size())[other.slot].name;
      layouts.refuse(output.slot, fmt::format("shares an element with {}", name));
    }
  }
}

}  // namespace shapetune::impl
