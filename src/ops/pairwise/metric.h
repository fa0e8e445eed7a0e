// What a Metric is inside: its kind, its p or its expressions, and what it costs.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "pairwise/metric_kind.h"
#include "shapetune/metric.h"

namespace shapetune {

/// A custom metric's checked expressions.
struct Metric::Text {
  std::string map;
  std::string finish;
  std::string prelude;  // source that defines custom_map and custom_finish
  int map_cost;
  int finish_cost;
};

namespace impl::pairwise {

using kernels::pairwise::MetricKind;

struct Definition {
  using Text = Metric::Text;

  MetricKind kind = MetricKind::l2;
  double p = 0;            // of the minkowski kinds
  std::uint64_t hash = 0;  // of a custom metric's expressions
  /// Null for a built-in metric, and for a custom one read from a database, which holds only the hash.
  std::shared_ptr<const Text> text;

  /// Equal for metrics that compute the same function.
  static std::uint64_t id_of(const Metric& metric) { return metric.id_; }

  static Definition of(const Metric& metric);
  static Definition named(std::string_view name);
  static Definition minkowski(double p);
  static Definition custom(std::string_view map, Reduction reduction, std::string_view finish);

  /// These two throw Error if a custom metric's text is not at hand.
  Metric metric() const;
  std::string prelude() const;

  /// As a config spells it.
  std::string_view name() const;
  bool is_custom() const { return kernels::pairwise::is_custom(kind); }
  /// Whether exchanging `a` and `b` only transposes the result, bit for bit.
  bool is_symmetric() const;

  /// Roughly, the instructions for each pair and coordinate, and for each result.
  int map_cost() const;
  int finish_cost() const;
};

MetricKind custom_kind(Reduction reduction);

}  // namespace impl::pairwise
}  // namespace shapetune
