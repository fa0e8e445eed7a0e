// One call of the public interface, whichever operation it is, and the checks of its pointers.
#pragma once

#include <functional>

#include "core/operation.h"

namespace shapetune::impl {

/// Borrows the caller's arguments.
struct Request {
  const Operation* operation;
  std::span<ConstTensorView> views;  // by slot
  /// See Operation::canonicalise. Only the first call of a Problem asks for them.
  std::function<Fields()> attributes = [] { return Fields{}; };
  std::uint64_t attributes_id = 0;  // equal where the attributes give the same Problem
  Scalars scalars{};
  bool is_offer = false;  // see Engine::offer

  Pointers pointers() const;
  [[noreturn]] void refuse(int slot, std::string_view complaint) const;
};

/// Four bits for each operand, which hold the first slot with the same pointer.
std::uint64_t aliases_of(const Pointers& pointers, std::size_t count);

/// Asks CUDA for each memory kind that a view does not state. Throws Error for a null pointer, or one that
/// `device` cannot use.
void locate_operands(const Request& request, int device);

/// The same layout at another address.
ConstTensorView moved_to(const ConstTensorView& view, const void* data);

/// The checks that depend on where the operands are, and so are made at every launch.
class PointerCheck {
 public:
  PointerCheck() = default;
  explicit PointerCheck(const Request& request);

  /// Throws Error for a null pointer, or an output that shares an element with another operand.
  void operator()(const Request& layouts, const Pointers& pointers) const;

 private:
  struct Checked {
    int slot;
    bool is_written;
    ByteSpan span;
  };

  std::vector<Checked> operands_;  // those that have elements
};

}  // namespace shapetune::impl
