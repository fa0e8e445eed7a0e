// Checks a call's arguments, and hands them to their operation.
#include "api/request.h"

#include <fmt/core.h>

#include <optional>

#include "core/names.h"
#include "core/overlap.h"
#include "cuda/device.h"
#include "ops/copy/call.h"
#include "ops/copy/peer.h"
#include "ops/gemm/call.h"
#include "ops/pairwise/call.h"

namespace shapetune::impl {
namespace {

[[noreturn]] void refuse(Verb verb, int slot, std::string_view complaint) {
  throw Error(ErrorCode::invalid_argument, fmt::format("{} {}", argument_name(verb, slot), complaint));
}

}  // namespace

Pointers Request::pointers() const {
  Pointers all{};
  for (int slot = 0; slot < slot_count; ++slot) {
    if (views[slot] != nullptr) all[slot] = const_cast<void*>(views[slot]->data());
  }
  return all;
}

const char* argument_name(Verb verb, int slot) {
  if (verb == Verb::copy) return slot == slot_out ? "dst" : "src";
  if (verb == Verb::nearest && slot == slot_out) return "distances";
  return std::array{"out", "a", "b", "indices"}[slot];
}

Memories locate_operands(const Request& request, int device) {
  Memories memories{};
  for (int slot = 0; slot < slot_count; ++slot) {
    const ConstTensorView* view = request.views[slot];
    if (view == nullptr) continue;
    memories[slot] = view->memory();
    if (memories[slot] != Memory::unknown) continue;
    if (element_count(view->extents()) == 0) {
      memories[slot] = Memory::device;
      continue;
    }
    if (view->data() == nullptr) refuse(request.verb, slot, "is a null pointer");
    const Location location = locate(view->data());
    if (location.memory == Memory::device && location.device != device) {
      if (request.verb != Verb::copy) {
        refuse(request.verb, slot,
               fmt::format("is on device {}, but device {} is current", location.device, device));
      }
      if (!copy::reach_peer(view->data(), location.device)) continue;
    }
    memories[slot] = location.memory;
  }
  return memories;
}

Call canonical_call(const Request& request, const Memories& memories) {
  const auto view = [&](Slot slot) {
    const ConstTensorView& given = *request.views[slot];
    const std::size_t alignment =
        given.is_pointer_batch() ? sizeof(void*) : alignment_of(given.dtype().bytes);
    if (request.verb != Verb::copy && reinterpret_cast<std::uintptr_t>(given.data()) % alignment != 0) {
      refuse(request.verb, slot, fmt::format("is not aligned to its {}-byte elements", alignment));
    }
    return given.in(memories[slot]);
  };
  switch (request.verb) {
    case Verb::matmul:
      return gemm::canonical_call(view(slot_out), view(slot_a), view(slot_b), request.options);
    case Verb::pairwise:
      return pairwise::canonical_call(view(slot_out), view(slot_a), view(slot_b), *request.metric);
    case Verb::nearest:
      return pairwise::canonical_nearest_call(view(slot_out), view(slot_indices), view(slot_a), view(slot_b),
                                              *request.metric);
    default: return copy::canonical_call(view(slot_out), view(slot_a));
  }
}

ConstTensorView moved_to(const ConstTensorView& view, const void* data) {
  if (!view.is_pointer_batch())
    return ConstTensorView(data, view.dtype(), view.extents(), view.strides()).in(view.memory());
  return ConstTensorView::pointer_batch(static_cast<const void* const*>(data), view.dtype(), view.extents(),
                                        {view.stride(1), view.stride(2)})
      .in(view.memory());
}

PointerCheck::PointerCheck(const Request& request) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const ConstTensorView* view = request.views[slot];
    if (view == nullptr || element_count(view->extents()) == 0) continue;
    // Where a batch's pointers lead is known only to the GPU, so only the array itself can be checked.
    spans_[slot] = view->is_pointer_batch() ? span_of({view->extent(0)}, {1}, sizeof(void*))
                                            : span_of(view->extents(), view->strides(), view->dtype().bytes);
  }
}

void PointerCheck::operator()(const Request& layouts, const Pointers& pointers) const {
  for (int slot = 0; slot < slot_count; ++slot) {
    if (spans_[slot].size() > 0 && pointers[slot] == nullptr) refuse(layouts.verb, slot, "is a null pointer");
  }
  for (const int output : {slot_out, slot_indices}) {
    for (int other = slot_a; other < slot_count; ++other) {
      if (other == output || spans_[output].size() == 0 || spans_[other].size() == 0) continue;
      const auto gap = static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(pointers[other]) -
                                                 reinterpret_cast<std::uintptr_t>(pointers[output]));
      if (gap + spans_[other].end <= spans_[output].begin || spans_[output].end <= gap + spans_[other].begin)
        continue;
      const ConstTensorView &x = *layouts.views[output], &y = *layouts.views[other];
      const bool shared = x.is_pointer_batch() || y.is_pointer_batch()
                              ? gap == 0
                              : overlap(moved_to(x, pointers[output]), moved_to(y, pointers[other]));
      if (shared)
        refuse(layouts.verb, output,
               fmt::format("shares an element with {}", argument_name(layouts.verb, other)));
    }
  }
}

}  // namespace shapetune::impl
