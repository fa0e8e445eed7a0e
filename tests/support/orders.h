// Checks that Choices which claim one Order are right and give the same bits, on any Machine.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "core/operation.h"
#include "measure/machine.h"

namespace shapetune::impl {

/// The quick Choices that are ours; up to `prebuilt` others of each prebuilt family; and for each Order among
/// all those, up to `compiled` of each other family.
std::vector<Choice> choices_of_each_order(const Problem& problem, const GpuLimits& gpu, std::size_t prebuilt,
                                          std::size_t compiled, std::mt19937& random);

using RunChoice = std::function<void(const Choice&, const Buffers&)>;

/// Verifies each as the tuner would, and compares its output with that of the first of its Order.
testing::AssertionResult orders_hold(const Problem& problem, const std::vector<Choice>& choices,
                                     Machine& machine, const RunChoice& run);

}  // namespace shapetune::impl
