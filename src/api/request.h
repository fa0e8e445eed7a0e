// One call of the public interface, whichever operation it is.
#pragma once

#include <array>

#include "core/operand.h"
#include "shapetune/metric.h"
#include "shapetune/options.h"

namespace shapetune::impl {

enum class Verb { matmul, pairwise, nearest, copy };

/// Borrows the caller's arguments.
struct Request {
  Verb verb;
  std::array<const ConstTensorView*, slot_count> views;  // null where the verb has no such operand
  MatmulOptions options = {};
  const Metric* metric = nullptr;
  bool is_offer = false;  // see Engine::offer

  Pointers pointers() const;
};

/// As the public function's declaration names it.
const char* argument_name(Verb verb, int slot);

using Memories = std::array<Memory, slot_count>;

/// Asks CUDA where a view does not say. Throws Error for a null pointer, or one that `device` cannot use;
/// but a copy's operand on a GPU without peer access is left `unknown`.
Memories locate_operands(const Request& request, int device);

/// Throws Error, naming the argument, if the views do not make a call.
Call canonical_call(const Request& request, const Memories& memories);

/// The same layout at another address.
ConstTensorView moved_to(const ConstTensorView& view, const void* data);

/// The checks that depend on where the operands are, and so are made at every launch.
class PointerCheck {
 public:
  explicit PointerCheck(const Request& request);

  /// Throws Error for a null pointer, or an output that shares an element with another operand.
  void operator()(const Request& layouts, const Pointers& pointers) const;

 private:
  std::array<ByteSpan, slot_count> spans_{};
};

}  // namespace shapetune::impl
