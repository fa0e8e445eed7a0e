// The base of every test that needs a GPU.
#pragma once

#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "measure/harness.h"
#include "support/candidates.h"

namespace shapetune::impl {

using Candidate = std::pair<Problem, Choice>;

/// Reports the test as skipped where there is no GPU.
class GpuTest : public testing::Test {
 protected:
  void SetUp() override;

  static GpuMachine& machine();
  static Planner& planner() { return machine().planner(); }
  static Resources& resources() { return planner().resources(); }
  static const GpuLimits& gpu() { return resources().gpu(); }

  /// In parallel. Errors are left for the test that needs the kernel to report.
  static void compile_all(const std::vector<Candidate>& candidates);

  /// Compiles them all, then verifies each as the tuner would, adding a failure for each that
  /// is wrong. One long list is much quicker than many short ones.
  static void expect_right(const std::vector<Candidate>& candidates);
};

}  // namespace shapetune::impl
