// Checks a Choice the way the tuner does, on each test tier.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <utility>
#include <vector>

#include "core/operation.h"

namespace shapetune::impl {

/// Parses a config row against all the Operations: `problem_of({{"op", "gemm"}, {"m", 4}, ...})`.
Problem problem_of(const Fields& fields);

/// Up to `count` of a family's Choices for the Problem, spread evenly over its list.
std::vector<Choice> sample_choices(const Problem& problem, std::string_view family, const GpuLimits& gpu,
                                   std::size_t count);

/// Judges the Choice, checks its launches against the GPU's limits, and hands its Recipe to `test`. A reason
/// that `test` returns or throws becomes a failure that names the Problem and the Choice.
testing::AssertionResult attempt(const Problem& problem, const Choice& choice, const GpuLimits& gpu,
                                 const std::function<std::optional<std::string>(const Recipe&)>& test);

/// The architectures that the compile tier covers.
inline constexpr int compiled_archs[] = {75, 80, 89, 90, 120};

/// NVRTC builds the Choice's kernels, and its launches keep within the GPU's limits.
testing::AssertionResult compiles(const Problem& problem, const Choice& choice, const GpuLimits& gpu);

}  // namespace shapetune::impl
