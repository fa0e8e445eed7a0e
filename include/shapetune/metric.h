// What a pairwise reduce computes for each pair of rows.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "shapetune/export.h"

namespace shapetune {

/// A value: cheap to copy, and safe to share among threads.
class SHAPETUNE_API Metric {
 public:
  /// A built-in metric by name. An unknown name throws an Error that lists the known ones.
  static Metric named(std::string_view name);
  static Metric dot();
  static Metric diff_sum();
  static Metric l1();
  static Metric l2();
  static Metric minkowski(double p);

  /// Equal for metrics that compute the same function.
  std::uint64_t id() const { return id_; }

 private:
  std::uint64_t id_ = 0;
};

}  // namespace shapetune
