// All that the tuner, the store and the dispatcher know of an operation, and the Registry that holds them.
#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <span>

#include "core/family.h"
#include "core/hardware.h"
#include "core/operand.h"

namespace shapetune::impl {

/// How to tell a right output from a wrong one.
struct Reference {
  enum class Kind {
    equal_bytes,  // the first output equals the first input
    kernel,       // `recipe` says what each element should be
    baseline,     // each element is within its Operand's tolerance of what `baseline` gives
  };

  Kind kind = Kind::equal_bytes;
  /// Writes a `kernels::Expected` (measure/expected.h) for each element of each output in turn, packed in
  /// row-major order, to the start of its workspace. It reads the operands and writes none of them.
  Recipe recipe;
  Choice baseline;
  Scalars scalars{};  // that the reference and the candidates are run with
};

class Operation {
 public:
  virtual ~Operation() = default;

  /// The value of `op`.
  std::string_view name() const { return name_; }
  /// A public call of another name that it serves, and that a user may take for the value of `op`.
  virtual std::string_view other_call() const { return {}; }
  /// Without `op`, `name` and the other keys that every row takes.
  std::span<const KeySpec> keys() const { return keys_; }
  std::span<const Family* const> families() const { return families_; }
  /// Null if there is none of that name.
  const Family* family(std::string_view name) const;

  /// The operands of a call that has so many, by slot.
  virtual std::span<const OperandSpec> signature(std::size_t operands) const = 0;

  /// The Problem of a call. Each view's memory kind is known. `attributes` holds what the call states besides
  /// its views, in the config's keys; any keys that follow from the views are ignored. Throws Error, naming
  /// the argument.
  virtual Call canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const = 0;

  /// Reads a config row or a stored Problem, and gives what the equivalent call would. Throws FieldError.
  virtual Problem parse(const Fields& fields) const = 0;

  /// By slot.
  virtual std::vector<Operand> operands(const Problem& problem) const = 0;
  virtual Work work(const Problem& problem) const = 0;
  virtual Reference reference(const Problem& problem, Pattern pattern) const = 0;
  virtual Scalars scalars_for_timing(const Problem&) const { return {}; }

  /// For kernels with a short cut that random values would not test. It overwrites the inputs, alike each
  /// time, with values on which the Reference for random ones still holds. Nothing if no Choice has one.
  virtual std::optional<Recipe> hard_inputs(const Problem&) const { return std::nullopt; }

  /// Source that goes before each kernel's own. Throws Error if the Problem was stored without it.
  virtual std::string prelude(const Problem&) const { return {}; }

  /// Valid for every Problem within the Operation's limits, and needs neither NVRTC (but for a user's
  /// expression) nor cuBLAS.
  virtual Choice general_choice(const Problem& problem) const = 0;

  /// What an untuned Problem runs at once, the best first: prebuilt kernels of differing Orders, and the
  /// vendor's call. It takes microseconds, and some may be invalid. The first that runs fixes the Problem's
  /// Order. An Operation that lists none has no tiers, and compiles at first use.
  virtual std::vector<Choice> quick_choices(const Problem&, const GpuLimits&) const { return {}; }

  /// Why one of its families is not for this Problem, such as a real one for complex numbers; null if it is.
  virtual const char* why_excluded(const Family&, const Problem&) const { return nullptr; }

  /// If not, all its Choices have one Order.
  virtual bool rounds() const { return true; }

  /// How badly one Problem's winner may suit the other: 0 for twins, about 1 for each doubling of a size
  /// that matters, infinite where nothing carries over.
  virtual double distance(const Problem& x, const Problem& y) const = 0;

 protected:
  Operation(std::string name, std::span<const KeySpec> keys, std::vector<const Family*> families)
      : name_(std::move(name)), keys_(keys), families_(std::move(families)) {}

 private:
  std::string name_;
  std::span<const KeySpec> keys_;
  std::vector<const Family*> families_;
};

/// Operations by name. Thread-safe, and may grow while it is in use. Reading takes no lock, which a forked
/// child could inherit from another thread.
class Registry {
 public:
  Registry(std::initializer_list<const Operation*> operations = {}) {
    for (const Operation* operation : operations) add(*operation);
  }

  /// The Operation must outlive the Registry's users. Throws Error if another has its name.
  void add(const Operation& operation);
  std::vector<const Operation*> all() const;
  /// Throws FieldError, listing the known names, if there is none of this one.
  const Operation& find(std::string_view name) const;

 private:
  std::mutex adding_;
  std::array<const Operation*, 32> operations_{};
  std::atomic<std::size_t> count_ = 0;
};

/// Parses fields that include `op`.
Problem parse_problem(const Registry& operations, const Fields& fields);

/// Takes a Choice from anywhere.
Lowering lower(const Problem& problem, const Choice& choice, const GpuLimits& gpu);

/// Why such a Choice cannot run this Problem; nothing if it can.
inline std::optional<std::string> why_invalid(const Problem& problem, const Choice& choice,
                                              const GpuLimits& gpu) {
  return lower(problem, choice, gpu).error;
}

/// These throw Error (unsupported) for an invalid Choice.
const Family& family_of(const Problem& problem, const Choice& choice);
double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu);
Recipe recipe_of(const Problem& problem, const Choice& choice, const GpuLimits& gpu);
/// The same, from a Lowering's Recipe.
Recipe with_prelude(const Problem& problem, Recipe recipe);

/// The Choices of every family, lowest estimate first. With an `order`, those that a Problem of that Order
/// may be promoted to: they have it, and are not prebuilt.
std::vector<Choice> ranked_choices(const Problem& problem, const GpuLimits& gpu,
                                   const std::optional<Order>& order = std::nullopt);

/// The Choice that the same family lists for this Problem and that is most like one tuned for another.
std::optional<Choice> refit(const Problem& problem, const Choice& choice, const GpuLimits& gpu);

/// The same among Choices that are `ranked` already.
std::optional<Choice> refit(const Choice& choice, const std::vector<Choice>& ranked);

}  // namespace shapetune::impl
