// What the tuner, the store and the dispatcher may know of an operation.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/family.h"
#include "core/operand.h"

namespace shapetune::impl {

/// The least that a Problem asks of the hardware; with measured rates it gives the floor.
struct Work {
  enum class Unit { f32, f64, tensor_f64, tensor_tf32, tensor_f16 };
  double device_bytes = 0;    // read plus written
  double upload_bytes = 0;    // across the bus
  double download_bytes = 0;  // across the bus
  double flops = 0;           // any one instruction counts 2, as a multiply-add does
  Unit unit = Unit::f32;
};

/// The inputs that a candidate is checked on.
enum class Pattern : int { integers, random };

/// How to tell a right output from a wrong one.
struct Reference {
  /// Writes a `kernels::Expected` (measure/expected.h) for each output element, packed in row-major order,
  /// to the start of its workspace: first those of `slot_out`, then those of `slot_indices`. It reads the
  /// operands and writes none of them. Without launches, the output must equal `slot_a` byte for byte.
  Recipe recipe;
  /// Inputs are drawn evenly from this range: whole numbers for Pattern::integers.
  double low = -1;
  double high = 1;
  /// The output is an input too, so it is filled rather than poisoned, and beta is not zero.
  bool reads_output = false;
};

class Operation {
 public:
  virtual ~Operation() = default;
  /// The value of `op`, and its folder in kernels_jit/.
  virtual std::string_view name() const = 0;

  /// Without `op`, `name` and the other keys that every row takes.
  virtual std::span<const KeySpec> keys() const = 0;
  /// Reads a config row or a stored Problem, and gives what the equivalent call would. Throws FieldError.
  virtual Problem parse(const Fields& fields) const = 0;

  virtual std::vector<Operand> operands(const Problem& problem) const = 0;
  virtual Work work(const Problem& problem) const = 0;
  virtual Reference reference(const Problem& problem, Pattern pattern) const = 0;

  virtual std::span<const Family* const> families() const = 0;
  /// Valid for every Problem, and needs neither NVRTC (but for a user's expression) nor cuBLAS.
  virtual Choice general_choice(const Problem& problem) const = 0;

  /// How badly one Problem's winner may suit the other: 0 for twins, about 1 for each doubling of a size
  /// that matters, infinite where nothing carries over.
  virtual double distance(const Problem& x, const Problem& y) const = 0;

  /// Null if there is none of that name.
  const Family* family(std::string_view name) const;
};

using Operations = std::span<const Operation* const>;

/// Throws FieldError, listing the known names, if there is none of this one.
const Operation& find_operation(Operations operations, std::string_view name);
/// Parses fields that include `op`.
Problem parse_problem(Operations operations, const Fields& fields);

/// Why a Choice from anywhere cannot run this Problem; nothing if it can.
std::optional<std::string> judge(const Problem& problem, const Choice& choice, const GpuLimits& gpu);

/// These need a Choice that passed `judge`.
const Family& family_of(const Problem& problem, const Choice& choice);
double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu);
Recipe recipe_of(const Problem& problem, const Choice& choice, const GpuLimits& gpu);

/// The Choices of every family, lowest estimate first.
std::vector<Choice> ranked_choices(const Problem& problem, const GpuLimits& gpu);

/// The Choice that the same family lists for this Problem and that is most like one tuned for another.
std::optional<Choice> refit(const Problem& problem, const Choice& choice, const GpuLimits& gpu);
/// The same, where this Problem's Choices are `listed` already.
std::optional<Choice> refit(const Problem& problem, const Choice& choice, const GpuLimits& gpu,
                            const std::vector<Choice>& listed);

}  // namespace shapetune::impl
