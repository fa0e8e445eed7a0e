// The Problem of a mixed batch, and the ways to it from a call and from a config row.
#pragma once

#include <mutex>

#include "core/operation.h"
#include "ops/mixed/schedule.h"

namespace shapetune::impl::mixed {

/// It holds no table. The tuner draws one that has the same Summary.
struct Mixture {
  Summary summary;
  DType input = f32;
  DType output = f32;
  bool trans_a = false;
  bool trans_b = false;
  bool reads_out = false;

  /// Made at the first call, which takes milliseconds.
  const Schedule& example() const;

  double mean_size() const;
  /// About so many, in the example.
  double tasks() const;

  struct Example {
    std::once_flag is_made;
    std::unique_ptr<Schedule> schedule;
  };
  std::shared_ptr<Example> lazy_example = std::make_shared<Example>();
};

inline const Mixture& mixture_of(const Problem& problem) { return problem.as<Mixture>(); }

/// All but the types, which a call takes from its views.
Fields attributes_of(const Summary& summary, bool trans_a, bool trans_b, bool reads_out);

std::span<const KeySpec> problem_keys();
/// Throws FieldError.
Problem parse_keys(const Fields& fields);

std::span<const OperandSpec> operand_specs();
/// Throws Error, naming the argument.
Call canonical_call(std::span<const ConstTensorView> views, const Fields& attributes);

const Operation& operation();

/// Whether the f64 tensor cores take this type, and are the faster way.
bool suits_mma(DType input, const GpuLimits& gpu);
/// How a launch is told its products.
enum class Listing { table, groups };
KernelSource kernel_of(Listing listing, DType input, bool uses_mma);
/// `kib` is each warp's shared memory.
kernels::mixed::Settings settings_of(DType input, DType output, int kib);

}  // namespace shapetune::impl::mixed
