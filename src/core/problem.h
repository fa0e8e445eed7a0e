// One call in canonical form, and the way from a caller's pointers to its operands.
#pragma once

#include <array>
#include <memory>
#include <numeric>
#include <optional>
#include <string>

#include "common/buffers.h"
#include "core/fields.h"

namespace shapetune::impl {

class Operation;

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

/// A call's operands, by slot.
using Pointers = std::array<void*, kernels::max_operands>;

/// The swaps and offsets that made a call canonical, reapplied to the caller's pointers at each launch.
class Binding {
 public:
  Binding() { std::iota(source_.begin(), source_.end(), 0); }

  void swap(int x, int y) { std::swap(source_[x], source_[y]); }
  void set_offset(int slot, std::int64_t bytes) { offsets_[slot] = bytes; }
  std::int64_t offset(int slot) const { return offsets_[slot]; }

  /// The canonical operand in this slot.
  void* apply(const Pointers& callers, int slot) const {
    return reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(callers[source_[slot]]) + offsets_[slot]);
  }

 private:
  std::array<int, kernels::max_operands> source_;
  std::array<std::int64_t, kernels::max_operands> offsets_{};
};

struct Call {
  std::optional<Problem> problem;  // none when the output is empty
  Binding binding;
};

}  // namespace shapetune::impl
