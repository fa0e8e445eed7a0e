// One call in canonical form, and the way from a caller's pointers to its operands.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "common/buffers.h"
#include "core/fields.h"

namespace shapetune::impl {

class Operation;
using kernels::Buffers;

/// Immutable and cheap to copy. Its Operation keeps a typed struct inside; the other layers see only fields.
class Problem {
 public:
  /// `fields` must be canonical: equal for equivalent calls, in a fixed order, with defaults left out and
  /// without `op`, which is put first here. `unstored` holds what is needed to rebuild the Problem but must
  /// stay out of a database, such as the text of a user's expression.
  template <class Detail>
  Problem(const Operation& operation, Detail detail, const Fields& fields, const Fields& unstored = {})
      : Problem(operation, fields, unstored, std::make_shared<const Detail>(std::move(detail))) {}

  const Operation& operation() const { return *state_->operation; }
  /// What a database stores.
  const Fields& fields() const { return state_->fields; }
  /// `fields` as text: the Problem's identity.
  const std::string& key() const { return state_->key; }
  /// `fields` and the unstored ones: a config row that gives this Problem back.
  Fields config_fields() const;

  template <class Detail>
  const Detail& as() const {
    return *static_cast<const Detail*>(state_->detail.get());
  }

  bool operator==(const Problem& other) const { return key() == other.key(); }

 private:
  struct State {
    const Operation* operation;
    Fields fields;
    Fields unstored;
    std::string key;
    std::shared_ptr<const void> detail;
  };
  Problem(const Operation& operation, const Fields& fields, const Fields& unstored,
          std::shared_ptr<const void> detail);

  std::shared_ptr<const State> state_;
};

/// Every Operation numbers its operands alike. A copy's source is `slot_a`.
enum Slot : int { slot_out, slot_a, slot_b, slot_indices, slot_count };
using Pointers = std::array<void*, slot_count>;

inline Buffers buffers_of(const Pointers& pointers) {
  return {pointers[slot_out], pointers[slot_a], pointers[slot_b], pointers[slot_indices], nullptr, 1, 0};
}

/// The swaps and offsets that made a call canonical, reapplied to the caller's pointers at each launch.
struct Binding {
  std::array<int, slot_count> source{slot_out, slot_a, slot_b, slot_indices};
  std::array<std::int64_t, slot_count> byte_offset{};

  Pointers apply(const Pointers& callers) const {
    Pointers canonical{};
    for (int slot = 0; slot < slot_count; ++slot) {
      const auto address = reinterpret_cast<std::uintptr_t>(callers[source[slot]]);
      canonical[slot] = reinterpret_cast<void*>(address + byte_offset[slot]);
    }
    return canonical;
  }
};

struct Call {
  std::optional<Problem> problem;  // none when the output is empty
  Binding binding;
};

}  // namespace shapetune::impl
